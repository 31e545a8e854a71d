// SPDX-License-Identifier: GPL-2.0-or-later
/* The card before a game. Where one game alone skips the menu, its mode is chosen here. */
#include "cabinet/widgets.h"

static bool skipped_menu(const struct cabinet *cabinet)
{
	return catalogue_game_count(cabinet->catalogue) == 1;
}

static bool modes_to_choose(const struct cabinet *cabinet)
{
	return skipped_menu(cabinet) &&
	       catalogue_mode_count(cabinet->catalogue, cabinet->menu.chosen->game) > 1;
}

static void go_back(struct cabinet *cabinet)
{
	bool chose_mode = cabinet->menu.choosing_mode;

	cabinet_enter(cabinet, skipped_menu(cabinet) ? VIEW_ATTRACT : VIEW_MENU);
	cabinet->menu.choosing_mode = chose_mode;
}

static void press(struct cabinet *cabinet, enum button button)
{
	struct menu *menu = &cabinet->menu;

	if (button == BUTTON_CONFIRM) {
		session_begin(cabinet, menu->chosen);
	} else if (button == BUTTON_BACK) {
		cabinet_beep(cabinet, button);
		go_back(cabinet);
	} else if (modes_to_choose(cabinet)) {
		cabinet_beep(cabinet, button);
		menu->chosen =
			catalogue_step_mode(cabinet->catalogue, menu->chosen, button_step(button));
	}
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	panel->lamps = BIT(BUTTON_CONFIRM) | cabinet->held;
	cabinet_set_lcd(cabinet, panel, cabinet->menu.chosen->game->title);
}

static void draw_button_labels(const struct cabinet *cabinet, struct scene *scene,
			       const struct instructions *instructions)
{
	draw_card(scene, box_at(PAGE_MARGIN, 228, PAGE_WIDTH, 148), COLOUR_LINE);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		const struct message *label = instructions->buttons[button];
		int x = MIDDLE + (2 * button - 3) * 71;

		draw_button(scene, (struct point){ x, 284 }, 76, button,
			    button_look(0, button, label));
		if (label)
			scene_text(scene, box_around(x, 346, 132, 24), ALIGN_CENTRE, COLOUR_TEXT,
				   cabinet_translate(cabinet, label));
	}
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct menu *menu = &cabinet->menu;
	const struct game *game = menu->chosen->game;
	const struct game_mode *mode = menu->chosen->mode;
	const struct message *const hints[] = {
		modes_to_choose(cabinet) ? cabinet_message(CABINET_PREVIOUS) : NULL,
		cabinet_message(CABINET_BACK),
		modes_to_choose(cabinet) ? cabinet_message(CABINET_NEXT) : NULL,
		cabinet_message(CABINET_PLAY),
	};

	draw_page(scene, cabinet_text(cabinet, CABINET_HOW_TO_PLAY), game->colour);
	draw_thumbnail(scene, (struct point){ PAGE_MARGIN + 56, 152 }, 112, game);
	scene_textf(scene, box_at(156, 100, 460, 32), ALIGN_LEFT, game->colour, "%s · %s",
		    cabinet_translate(cabinet, game->title),
		    cabinet_translate(cabinet, mode->title));
	scene_text(scene, box_at(156, 146, 460, 22), ALIGN_LEFT, COLOUR_TEXT,
		   cabinet_translate(cabinet, mode->instructions->goal));
	scene_text(scene, box_at(156, 180, 460, 20), ALIGN_LEFT, COLOUR_MUTED,
		   cabinet_translate(cabinet, mode->description));
	draw_button_labels(cabinet, scene, mode->instructions);
	draw_line(scene, 391, 18, COLOUR_MUTED, cabinet_text(cabinet, CABINET_HOLD_TO_LEAVE));
	draw_hints(cabinet, scene, hints);
	draw_page_side_panels(cabinet, scene, menu->chosen);
}

const struct view howto_view = { .press = press, .panel = panel, .draw = draw };
