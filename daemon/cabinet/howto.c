// SPDX-License-Identifier: GPL-2.0-or-later
/* The card before a game. Where one game alone skips the menu, its mode is chosen here. */
#include "cabinet/widgets.h"

#include <stdio.h>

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

	if (skipped_menu(cabinet))
		cabinet_leave_home(cabinet);
	else
		cabinet_enter(cabinet, VIEW_MENU);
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

static void draw_about(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	const struct game *game = cabinet->menu.chosen->game;
	const struct game_mode *mode = cabinet->menu.chosen->mode;
	struct text_style style = { scene_scaled(scene, 32), align_start(scene) };
	char title[512];

	draw_thumbnail(scene, box_cut_start(scene, &box, min(box.h * 4 / 5, box.w * 3 / 10)), game);
	box_cut_start(scene, &box, 20);
	snprintf(title, sizeof(title), "%s%s%s", cabinet_translate(cabinet, game->title),
		 box.h > 6 * style.size ? "\n" : " · ", cabinet_translate(cabinet, mode->title));
	scene_paragraph(scene, box_cut_top(&box, box.h * 30 / 100), style, game->colour, title);
	style.size = scene_scaled(scene, 22);
	scene_paragraph(scene, box_cut_top(&box, box.h * 55 / 100), style, COLOUR_TEXT,
			cabinet_translate(cabinet, mode->instructions->goal));
	style.size = scene_scaled(scene, 19);
	scene_paragraph(scene, box, style, COLOUR_MUTED,
			cabinet_translate(cabinet, mode->description));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct menu *menu = &cabinet->menu;
	struct box body, card;
	const struct message *const hints[] = {
		modes_to_choose(cabinet) ? cabinet_message(CABINET_PREVIOUS) : NULL,
		cabinet_message(CABINET_BACK),
		modes_to_choose(cabinet) ? cabinet_message(CABINET_NEXT) : NULL,
		cabinet_message(CABINET_PLAY),
	};

	draw_page(scene, cabinet_text(cabinet, CABINET_HOW_TO_PLAY), menu->chosen->game->colour);
	draw_hints(cabinet, scene, hints);
	draw_page_side_panel(cabinet, scene, menu->chosen);
	body = page_body(scene);
	draw_text(scene, box_cut_bottom(&body, body.h / 10), 18, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_HOLD_TO_LEAVE));
	card = box_cut_bottom(&body, min(body.h * 47 / 100, body.w * 36 / 100));
	draw_card(scene, card, COLOUR_LINE);
	draw_labelled_buttons(cabinet, scene, box_inset(card, 8, 6),
			      menu->chosen->mode->instructions->buttons, 0);
	box_cut_bottom(&body, scene_scaled(scene, 8));
	draw_about(cabinet, scene, body);
}

const struct view howto_view = { .press = press, .panel = panel, .draw = draw };
