// SPDX-License-Identifier: GPL-2.0-or-later
/* A card for each game, and then a list of the chosen game's modes. */
#include "cabinet/widgets.h"

/* A game's card with the arrow under it, at 640x480. */
#define CELL_WIDTH 148
#define CELL_HEIGHT 204

static void enter(struct cabinet *cabinet)
{
	cabinet->menu.choosing_mode = false;
	cabinet->menu.quick = false;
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
		cabinet_leave_home(cabinet);
	else if (!menu->choosing_mode &&
		 catalogue_mode_count(cabinet->catalogue, menu->chosen->game) > 1)
		menu->choosing_mode = true;
	else
		cabinet_enter(cabinet, VIEW_HOWTO);
}

static int scan_count(const struct cabinet *cabinet)
{
	if (cabinet->menu.choosing_mode)
		return catalogue_mode_count(cabinet->catalogue, cabinet->menu.chosen->game);
	return catalogue_game_count(cabinet->catalogue);
}

static void scan_next(struct cabinet *cabinet)
{
	move(cabinet, 1);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	const struct message *title =
		cabinet->menu.choosing_mode ? chosen->mode->title : chosen->game->title;

	panel->lamps = cabinet->held;
	cabinet_set_lcd(cabinet, panel, title);
}

static void draw_game_card(const struct cabinet *cabinet, struct scene *scene, struct box cell,
			   const struct game *game)
{
	bool chosen = game == cabinet->menu.chosen->game && choice_is_marked(cabinet);
	int unit = cell.w / 12;
	struct box arrow = box_cut_bottom(&cell, 2 * unit), card = box_inset(cell, unit / 2, 2);

	draw_card(scene, card, chosen ? game->colour : COLOUR_CARD);
	card = box_inset(card, unit * 2 / 3, unit * 2 / 3);
	draw_thumbnail(scene, box_inset(box_cut_top(&card, card.w), unit / 3, unit / 3), game);
	scene_paragraph(scene, card, (struct text_style){ unit * 5 / 3, ALIGN_CENTRE },
			chosen ? COLOUR_TEXT : COLOUR_MUTED,
			cabinet_translate(cabinet, game->title));
	if (chosen)
		scene_turned_sprite(scene, box_centred(arrow, arrow.h, arrow.h), PICTURE_ARROW,
				    game->colour, 3);
}

static void draw_games(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	const struct catalogue_entry *entry = catalogue_first(catalogue, NULL);
	struct grid grid;

	draw_text(scene, box_cut_bottom(&body, scene_scaled(scene, 54)), 22, COLOUR_TEXT,
		  cabinet_translate(cabinet, chosen->mode->instructions->goal));
	draw_text(scene, box_cut_bottom(&body, scene_scaled(scene, 46)), 38, chosen->game->colour,
		  cabinet_translate(cabinet, chosen->game->title));
	grid = grid_fit(body, catalogue_game_count(catalogue),
			(struct point){ CELL_WIDTH, CELL_HEIGHT }, 200);
	for (int i = 0; i < grid.count; i++, entry = catalogue_step_game(catalogue, entry, 1))
		draw_game_card(cabinet, scene, grid_cell(&grid, i), entry->game);
}

static void draw_modes(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	const struct game *game = chosen->game;
	const struct catalogue_entry *first = catalogue_first(catalogue, game->name), *entry;
	struct list list;
	int place = 0;

	for (entry = first; entry != chosen; entry = catalogue_step_mode(catalogue, entry, 1))
		place++;
	draw_text(scene, box_cut_bottom(&body, scene_scaled(scene, 48)), 22, COLOUR_TEXT,
		  cabinet_translate(cabinet, chosen->mode->description));
	draw_poster(cabinet, scene, box_cut_along(scene, &body, 40), game, "");
	list = draw_list(scene, body, catalogue_mode_count(catalogue, game), place, 54);
	entry = first;
	for (int i = 0; i < list.end; i++, entry = catalogue_step_mode(catalogue, entry, 1))
		if (i >= list.first)
			draw_choice(scene, list_row(&list, i),
				    cabinet_translate(cabinet, entry->mode->title), game->colour,
				    entry == chosen && choice_is_marked(cabinet));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct menu *menu = &cabinet->menu;

	draw_page(scene,
		  cabinet_text(cabinet,
			       menu->choosing_mode ? CABINET_CHOOSE_MODE : CABINET_CHOOSE_GAME),
		  menu->chosen->game->colour);
	draw_menu_hints(cabinet, scene);
	draw_page_side_panel(cabinet, scene, menu->chosen);
	if (menu->choosing_mode)
		draw_modes(cabinet, scene, page_body(scene));
	else
		draw_games(cabinet, scene, page_body(scene));
}

const struct view menu_view = {
	.enter = enter,
	.press = press,
	.panel = panel,
	.draw = draw,
	.scan_count = scan_count,
	.scan_next = scan_next,
	.scan_buttons = BIT(BUTTON_BACK),
};
