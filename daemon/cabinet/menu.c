// SPDX-License-Identifier: GPL-2.0-or-later
/* A row of games, and then a list of the chosen game's modes. */
#include "cabinet/widgets.h"

#define CARDS_SHOWN 4
#define CARD_PITCH 148

static unsigned int offered_modes(const struct cabinet *cabinet)
{
	return cabinet->catalogue->options.modes[cabinet->menu.game];
}

static void enter(struct cabinet *cabinet)
{
	cabinet->menu.choosing_mode = false;
}

static void move(struct cabinet *cabinet, int step)
{
	struct menu *menu = &cabinet->menu;

	if (menu->choosing_mode) {
		menu->mode = choice_step(offered_modes(cabinet), menu->mode, step);
	} else {
		menu->game = choice_step(cabinet->catalogue->games, menu->game, step);
		menu->mode = choice_first(offered_modes(cabinet));
	}
}

static void press(struct cabinet *cabinet, enum button button)
{
	struct menu *menu = &cabinet->menu;

	cabinet_beep(cabinet, button);
	if (button_step(button))
		move(cabinet, button_step(button));
	else if (button == BUTTON_BACK && menu->choosing_mode)
		menu->choosing_mode = false;
	else if (button == BUTTON_BACK)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	else if (!menu->choosing_mode && choice_count(offered_modes(cabinet)) > 1)
		menu->choosing_mode = true;
	else
		cabinet_enter(cabinet, VIEW_HOWTO);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct menu *menu = &cabinet->menu;
	const struct game *game = games[menu->game];

	panel->lamps = cabinet->held;
	panel_set_lcd(panel, cabinet_translate(cabinet, menu->choosing_mode ?
								game->modes[menu->mode].title :
								game->title));
}

static void draw_game_card(const struct cabinet *cabinet, struct scene *scene, int x, int index)
{
	const struct game *game = games[index];
	bool chosen = index == cabinet->menu.game;
	int y = chosen ? 192 : 204;

	draw_card(scene, box_around(x, y, 138, 176), chosen ? game->colour : COLOUR_CARD);
	draw_thumbnail(scene, (struct point){ x, y - 19 }, 112, game);
	scene_text(scene, box_around(x, y + 61, 120, 20), ALIGN_CENTRE,
		   chosen ? COLOUR_INK : COLOUR_MUTED, cabinet_translate(cabinet, game->title));
	if (chosen)
		scene_turned_sprite(scene, box_around(x, 299, 24, 24), &arrow_sprite, game->colour,
				    3);
}

static void draw_games(const struct cabinet *cabinet, struct scene *scene)
{
	unsigned int offered = cabinet->catalogue->games;
	const struct game *chosen = games[cabinet->menu.game];
	int shown = min(choice_count(offered), CARDS_SHOWN);
	int before = min(choice_place(offered, cabinet->menu.game), shown - 1);
	int index = cabinet->menu.game;

	draw_page(scene, cabinet_text(cabinet, CABINET_CHOOSE_GAME), chosen->colour);
	while (before--)
		index = choice_step(offered, index, -1);
	for (int i = 0; i < shown; i++, index = choice_step(offered, index, 1))
		draw_game_card(cabinet, scene, MIDDLE + (2 * i + 1 - shown) * CARD_PITCH / 2,
			       index);
	draw_line(scene, 324, 38, chosen->colour, cabinet_translate(cabinet, chosen->title));
	draw_line(scene, 374, 22, COLOUR_INK, cabinet_translate(cabinet, chosen->goal));
}

static void draw_modes(const struct cabinet *cabinet, struct scene *scene)
{
	const struct game *game = games[cabinet->menu.game];
	unsigned int offered = offered_modes(cabinet);
	int count = choice_count(offered);
	int pitch = min(288 / count, 54);
	int top = 232 - count * pitch / 2;
	int mode = choice_first(offered);

	draw_page(scene, cabinet_text(cabinet, CABINET_CHOOSE_MODE), game->colour);
	draw_thumbnail(scene, (struct point){ 150, 208 }, 160, game);
	scene_text(scene, box_around(150, 316, 220, 32), ALIGN_CENTRE, game->colour,
		   cabinet_translate(cabinet, game->title));
	for (int i = 0; i < count; i++, mode = choice_step(offered, mode, 1))
		draw_choice(scene, box_at(290, top + i * pitch, 310, pitch - pitch / 8),
			    cabinet_translate(cabinet, game->modes[mode].title), game->colour,
			    mode == cabinet->menu.mode);
	draw_line(scene, 386, 22, COLOUR_INK,
		  cabinet_translate(cabinet, game->modes[cabinet->menu.mode].description));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct menu *menu = &cabinet->menu;

	if (menu->choosing_mode)
		draw_modes(cabinet, scene);
	else
		draw_games(cabinet, scene);
	draw_menu_hints(cabinet, scene);
	draw_page_side_panels(cabinet, scene,
			      catalogue_leaderboard(cabinet->catalogue, menu->game, menu->mode));
}

const struct view menu_view = { .enter = enter, .press = press, .panel = panel, .draw = draw };
