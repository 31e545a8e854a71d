// SPDX-License-Identifier: GPL-2.0-or-later
/* A row of games, and then a list of the chosen game's modes. */
#include "cabinet/widgets.h"

#define CARDS_SHOWN 4
#define CARD_PITCH 148

static void enter(struct cabinet *cabinet)
{
	cabinet->menu.choosing_mode = false;
}

static void move(struct cabinet *cabinet, int step)
{
	struct menu *menu = &cabinet->menu;

	if (menu->choosing_mode)
		menu->chosen = catalogue_step_mode(cabinet->catalogue, menu->chosen, step);
	else
		menu->chosen = catalogue_step_game(cabinet->catalogue, menu->chosen, step);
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
	else if (!menu->choosing_mode &&
		 catalogue_mode_count(cabinet->catalogue, menu->chosen->game) > 1)
		menu->choosing_mode = true;
	else
		cabinet_enter(cabinet, VIEW_HOWTO);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	const struct message *title =
		cabinet->menu.choosing_mode ? chosen->mode->title : chosen->game->title;

	panel->lamps = cabinet->held;
	cabinet_set_lcd(cabinet, panel, title);
}

static void draw_game_card(const struct cabinet *cabinet, struct scene *scene, int x,
			   const struct game *game)
{
	bool chosen = game == cabinet->menu.chosen->game;
	int y = chosen ? 192 : 204;

	draw_card(scene, box_around(x, y, 138, 176), chosen ? game->colour : COLOUR_CARD);
	draw_thumbnail(scene, (struct point){ x, y - 19 }, 112, game);
	scene_text(scene, box_around(x, y + 61, 120, 20), ALIGN_CENTRE,
		   chosen ? COLOUR_TEXT : COLOUR_MUTED, cabinet_translate(cabinet, game->title));
	if (chosen)
		scene_turned_sprite(scene, box_around(x, 299, 24, 24), PICTURE_ARROW, game->colour,
				    3);
}

/* The row starts at the first game, and scrolls once the chosen one would be past its end. */
static void draw_games(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	const struct catalogue_entry *chosen = cabinet->menu.chosen, *entry = chosen;
	const struct game *game = chosen->game, *first = catalogue_first(catalogue, NULL)->game;
	int shown = min(catalogue_game_count(catalogue), CARDS_SHOWN);

	draw_page(scene, cabinet_text(cabinet, CABINET_CHOOSE_GAME), game->colour);
	for (int i = 1; i < shown && entry->game != first; i++)
		entry = catalogue_step_game(catalogue, entry, -1);
	for (int i = 0; i < shown; i++, entry = catalogue_step_game(catalogue, entry, 1))
		draw_game_card(cabinet, scene, MIDDLE + (2 * i + 1 - shown) * CARD_PITCH / 2,
			       entry->game);
	draw_line(scene, 324, 38, game->colour, cabinet_translate(cabinet, game->title));
	draw_line(scene, 374, 22, COLOUR_TEXT,
		  cabinet_translate(cabinet, chosen->mode->instructions->goal));
}

static void draw_modes(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	const struct game *game = chosen->game;
	const struct catalogue_entry *entry = catalogue_first(catalogue, game->name);
	int count = catalogue_mode_count(catalogue, game);
	int pitch = min(288 / count, 54);
	int top = 232 - count * pitch / 2;

	draw_page(scene, cabinet_text(cabinet, CABINET_CHOOSE_MODE), game->colour);
	draw_thumbnail(scene, (struct point){ 150, 208 }, 160, game);
	scene_text(scene, box_around(150, 316, 220, 32), ALIGN_CENTRE, game->colour,
		   cabinet_translate(cabinet, game->title));
	for (int i = 0; i < count; i++, entry = catalogue_step_mode(catalogue, entry, 1))
		draw_choice(scene, box_at(290, top + i * pitch, 310, pitch - pitch / 8),
			    cabinet_translate(cabinet, entry->mode->title), game->colour,
			    entry == chosen);
	draw_line(scene, 386, 22, COLOUR_TEXT,
		  cabinet_translate(cabinet, chosen->mode->description));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct menu *menu = &cabinet->menu;

	if (menu->choosing_mode)
		draw_modes(cabinet, scene);
	else
		draw_games(cabinet, scene);
	draw_menu_hints(cabinet, scene);
	draw_page_side_panels(cabinet, scene, menu->chosen);
}

const struct view menu_view = { .enter = enter, .press = press, .panel = panel, .draw = draw };
