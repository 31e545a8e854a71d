// SPDX-License-Identifier: GPL-2.0-or-later
/* The card before a game. Where one game alone skips the menu, its mode is chosen here. */
#include "cabinet/widgets.h"

#include <stdio.h>

#define BUTTON_EASIER BUTTON_PREVIOUS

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

static void next_mode(struct cabinet *cabinet)
{
	if (modes_to_choose(cabinet))
		cabinet->menu.chosen =
			catalogue_step_mode(cabinet->catalogue, cabinet->menu.chosen, 1);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (button == BUTTON_CONFIRM || cabinet->menu.quick) {
		session_play(cabinet, cabinet->menu.chosen, BIT(button));
		return;
	}
	if (button == BUTTON_NEXT && !modes_to_choose(cabinet))
		return;
	cabinet_beep(cabinet, button);
	if (button == BUTTON_BACK)
		go_back(cabinet);
	else if (button == BUTTON_EASIER)
		accessibility_open(cabinet);
	else
		next_mode(cabinet);
}

static int scan_count(const struct cabinet *cabinet)
{
	if (cabinet->menu.quick)
		return 0;
	if (!modes_to_choose(cabinet))
		return 1;
	return catalogue_mode_count(cabinet->catalogue, cabinet->menu.chosen->game);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	panel->lamps =
		cabinet->menu.quick ? BUTTONS_ALL : BIT(scan_button(cabinet)) | cabinet->held;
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

static void draw_bar(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = {
		[BUTTON_EASIER] = cabinet_message(CABINET_EASIER_PLAY),
		[BUTTON_BACK] = cabinet_message(CABINET_BACK),
		[BUTTON_NEXT] = modes_to_choose(cabinet) ? cabinet_message(CABINET_NEXT) : NULL,
		[BUTTON_CONFIRM] = cabinet_message(CABINET_PLAY),
	};

	if (cabinet->menu.quick)
		draw_text(scene, draw_hint_bar(scene), 30, COLOUR_ACCENT,
			  credits_invitation(cabinet));
	else
		draw_hints(cabinet, scene, hints);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	bool one_button = chosen->leaderboard.one_button;
	struct box body, card;

	draw_page(scene, cabinet_text(cabinet, CABINET_HOW_TO_PLAY), chosen->game->colour);
	draw_bar(cabinet, scene);
	if (mode_keeps_scores(chosen->mode))
		draw_page_side_panel(cabinet, scene, chosen);
	body = page_body(scene);
	draw_text(
		scene, box_cut_bottom(&body, body.h / 10), 18, COLOUR_MUTED,
		cabinet_text(cabinet, one_button ? CABINET_WAIT_TO_LEAVE : CABINET_HOLD_TO_LEAVE));
	card = box_cut_bottom(&body, min(body.h * 47 / 100, body.w * 36 / 100));
	if (!chosen->mode->two_players)
		draw_card(scene, card, COLOUR_LINE);
	draw_controls(cabinet, scene, box_inset(card, 8, 6), chosen, 0);
	box_cut_bottom(&body, scene_scaled(scene, 8));
	draw_about(cabinet, scene, body);
}

const struct view howto_view = {
	.press = press,
	.panel = panel,
	.draw = draw,
	.scan_count = scan_count,
	.scan_next = next_mode,
	.scan_buttons = BIT(BUTTON_EASIER) | BIT(BUTTON_BACK),
};
