// SPDX-License-Identifier: GPL-2.0-or-later
/* The widgets that say what the buttons do. */
#include "cabinet/widgets.h"

#include "games/common/duel.h"

#define BUTTONS_PER_PLAYER (BUTTON_COUNT / DUEL_PLAYERS)
#define PLAYER_GAP 6
#define LABEL_NARROW_MAX 100

enum button_look button_look(unsigned int held, enum button button, bool used)
{
	if (!used)
		return LOOK_UNUSED;
	return held & BIT(button) ? LOOK_PRESSED : LOOK_READY;
}

void draw_button(struct scene *scene, struct point centre, int size, enum button button,
		 enum button_look look)
{
	uint32_t colour = look == LOOK_UNUSED ? COLOUR_LINE : button_colour(button);
	int lift = look == LOOK_PRESSED ? 0 : size / 20;

	scene_sprite(scene, box_around(centre.x, centre.y, size, size),
		     look == LOOK_PRESSED ? PICTURE_PRESSED_CAP : PICTURE_RAISED_CAP, colour);
	scene_sprite(scene, box_around(centre.x, centre.y - lift, size / 4 * 2, size / 4 * 2),
		     button_icon(button), COLOUR_DARK);
}

/* Beside the button in a flat box, and otherwise under it. */
static void draw_labelled_button(struct scene *scene, struct box box, enum button button,
				 enum button_look look, const char *label)
{
	struct text_style style = { min(scene_scaled(scene, 20), box.w / 5), ALIGN_CENTRE,
				    ALIGN_TOP };
	int size = min(box.w * 2 / 3, box.h * 11 / 20);
	struct box cap;

	box = box_inset(box, 3, 3);
	if (box.w > 2 * box.h) {
		size = box.h * 3 / 4;
		cap = box_cut_start(scene, &box, size + 12);
		style = (struct text_style){ style.size, align_start(scene) };
	} else {
		cap = box_cut_top(&box, size * 5 / 4);
		/* Wide labels stand in a row, where they must not read as one line. */
		if (box.w > LABEL_NARROW_MAX)
			box = box_inset(box, box.w / 16, 0);
	}
	draw_button(scene, box_middle(cap), size, button, look);
	scene_paragraph(scene, box, style, COLOUR_TEXT, label);
}

/* @count of the buttons from @first on: in a column if @box is tall, and otherwise in a row. */
static void draw_labelled_buttons(const struct cabinet *cabinet, struct scene *scene,
				  struct box box, const struct message *const labels[BUTTON_COUNT],
				  int first, int count, unsigned int held)
{
	bool tall = box.h > box.w;
	int pitch = (tall ? box.h : box.w) / count;

	for (int i = 0; i < count; i++) {
		const struct message *label = labels[first + i];

		draw_labelled_button(scene,
				     tall ? box_at(box.x, box.y + i * pitch, box.w, pitch) :
					    box_at(box.x + i * pitch, box.y, pitch, box.h),
				     first + i, button_look(held, first + i, label),
				     label ? cabinet_translate(cabinet, label) : "");
	}
}

void draw_player_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
			  const struct catalogue_entry *entry, int player, unsigned int held)
{
	draw_card(scene, box, duel_colour(player));
	draw_labelled_buttons(cabinet, scene, box_inset(box, PLAYER_GAP, PLAYER_GAP),
			      entry->mode->instructions->buttons, player * BUTTONS_PER_PLAYER,
			      BUTTONS_PER_PLAYER, held);
}

static void draw_duel_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
			       const struct catalogue_entry *entry, unsigned int held)
{
	int width = (box.w - 2 * PLAYER_GAP) / DUEL_PLAYERS;

	for (int player = 0; player < DUEL_PLAYERS; player++)
		draw_player_controls(cabinet, scene,
				     box_at(box.x + player * (box.w - width), box.y, width, box.h),
				     entry, player, held);
}

static const struct message *one_button_label(const struct one_button_scheme *scheme)
{
	return scheme->label ?:
			       cabinet_message(scheme->kind == ONE_BUTTON_CHOOSE ?
						       CABINET_PRESS_WHEN_LIT :
						       CABINET_PRESS_TO_REVERSE);
}

/* Any of the four will do, so they share one label. */
static void draw_one_button(struct scene *scene, struct box box, unsigned int held,
			    const char *label)
{
	struct grid grid;

	box = box_centred(box, INT_MAX, 240);
	grid = grid_fit(box_cut_top(&box, box.h / 2), BUTTON_COUNT, (struct point){ 60, 60 }, 130);
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_button(scene, box_middle(grid_cell(&grid, button)), grid.cell.x * 5 / 6,
			    button, button_look(held, button, true));
	draw_text(scene, box_inset(box, 4, 2), min(26, box.w / 5), COLOUR_TEXT, label);
}

void draw_controls(const struct cabinet *cabinet, struct scene *scene, struct box box,
		   const struct catalogue_entry *entry, unsigned int held)
{
	const struct instructions *instructions = entry->mode->instructions;

	if (entry->mode->two_players)
		draw_duel_controls(cabinet, scene, box, entry, held);
	else if (entry->leaderboard.one_button && cabinet->view != VIEW_ATTRACT)
		draw_one_button(
			scene, box, held,
			cabinet_translate(cabinet, one_button_label(&instructions->one_button)));
	else
		draw_labelled_buttons(cabinet, scene, box, instructions->buttons, 0, BUTTON_COUNT,
				      held);
}

/* A lit stop is filled, so that colour is not the only cue. */
void draw_scan_stop(struct scene *scene, struct box box, const char *text, bool lit)
{
	box = box_inset(box, 4, 4);
	scene_round_rect(scene, box, 12, lit ? COLOUR_TEXT : COLOUR_LINE);
	if (!lit)
		scene_round_rect(scene, box_inset(box, 2, 2), 10, COLOUR_CARD);
	draw_text(scene, box_inset(box, 6, 3), 24, lit ? COLOUR_CARD : COLOUR_TEXT, text);
}

void draw_scan_stops(const struct cabinet *cabinet, struct scene *scene, struct box box,
		     const struct message *const labels[BUTTON_COUNT])
{
	unsigned int others = views[cabinet->view]->scan_buttons;
	int width = box.w / (1 + __builtin_popcount(others));

	for (int i = 0; i < BUTTON_COUNT; i++) {
		enum button button = (BUTTON_CONFIRM + i) % BUTTON_COUNT;

		if (!i || others & BIT(button))
			draw_scan_stop(scene, box_cut_start(scene, &box, width),
				       cabinet_translate(cabinet, labels[button]),
				       button == scan_button(cabinet));
	}
}

struct box draw_hint_bar(struct scene *scene)
{
	/* The bar is scaled twice, so that a tall screen has the labels under the buttons. */
	struct box bar = box_cut_bottom(&scene->area, scene_scaled(scene, scene_scaled(scene, 56)));

	scene_rect(scene, bar, COLOUR_CARD);
	return box_inset(bar, 12, 0);
}

void draw_hints(const struct cabinet *cabinet, struct scene *scene,
		const struct message *const hints[BUTTON_COUNT])
{
	struct box bar = draw_hint_bar(scene), advice;

	if (!scan_is_running(cabinet)) {
		draw_labelled_buttons(cabinet, scene, bar, hints, 0, BUTTON_COUNT, cabinet->held);
		return;
	}
	advice = bar.w < 7 * bar.h ? box_cut_top(&bar, bar.h * 2 / 5) :
				     box_cut_start(scene, &bar, bar.w * 36 / 100);
	draw_text(scene, box_inset(advice, 4, 4), 18, COLOUR_TEXT,
		  cabinet_text(cabinet, CABINET_PRESS_WHEN_LIT));
	draw_scan_stops(cabinet, scene, box_inset(bar, 0, 2), hints);
}

void draw_menu_hints(const struct cabinet *cabinet, struct scene *scene)
{
	const struct message *const hints[] = {
		cabinet_message(CABINET_PREVIOUS),
		cabinet_message(CABINET_BACK),
		cabinet_message(CABINET_NEXT),
		cabinet_message(CABINET_CONFIRM),
	};

	draw_hints(cabinet, scene, hints);
}
