// SPDX-License-Identifier: GPL-2.0-or-later
/* Beside the field on a wide screen, and above and below it on a tall one. */
#include "cabinet/widgets.h"

#define SIDE_WIDTH_MAX 130
#define GAP 6

static struct box left_side(const struct scene *scene)
{
	int width = min(scene->margin.x - 2 * GAP, SIDE_WIDTH_MAX);

	return box_at(-(scene->margin.x + width) / 2, 0, width, FIELD_HEIGHT);
}

static struct box right_side(const struct scene *scene)
{
	struct box side = left_side(scene);

	side.x = FIELD_WIDTH - side.x - side.w;
	return side;
}

static void draw_heading(struct scene *scene, struct box side, uint32_t colour, const char *text)
{
	scene_text(scene, box_at(side.x, 26, side.w, 18), ALIGN_CENTRE, COLOUR_TEXT, text);
	scene_round_rect(scene, box_around(side.x + side.w / 2, 53, 32, 3), 1, colour);
}

static void draw_button_label(const struct cabinet *cabinet, struct scene *scene, struct box box,
			      enum button button)
{
	const struct message *label = cabinet->playing->mode->instructions->buttons[button];
	int size = box.h * 2 / 3;

	draw_button(scene, (struct point){ box.x + box.w / 2, box.y + size / 2 }, size, button,
		    button_look(cabinet->instance.held, button, label));
	if (label)
		scene_text(scene, box_at(box.x, box.y + box.h * 3 / 4, box.w, box.h * 2 / 9),
			   ALIGN_CENTRE, COLOUR_TEXT, cabinet_translate(cabinet, label));
}

static void draw_scores_beside(const struct cabinet *cabinet, struct scene *scene,
			       const struct catalogue_entry *entry)
{
	const struct score_list *list = cabinet_score_list(cabinet, entry);
	struct box side = right_side(scene);

	draw_heading(scene, side, entry->game->colour, cabinet_text(cabinet, CABINET_BEST));
	scene_sprite(scene, box_around(side.x + side.w / 2, 96, 44, 44), PICTURE_CUP,
		     COLOUR_ACCENT);
	scene_text(scene, box_at(side.x, 128, side.w, 14), ALIGN_CENTRE, COLOUR_MUTED,
		   cabinet_translate(cabinet, entry->mode->title));
	for (int rank = 0; rank < SCORES_KEPT; rank++)
		draw_score_row(scene, box_at(side.x, 164 + rank * 30, side.w - 2, 15), list, rank);
}

static void draw_scores_above(const struct cabinet *cabinet, struct scene *scene,
			      const struct catalogue_entry *entry)
{
	const struct score_list *list = cabinet_score_list(cabinet, entry);
	int rows = clamp((scene->margin.y - 110) / 34, 1, SCORES_KEPT / 2);
	int top = -(scene->margin.y + 56 + rows * 34) / 2;

	scene_sprite(scene, box_at(70, top, 40, 40), PICTURE_CUP, COLOUR_ACCENT);
	scene_textf(scene, box_at(122, top + 6, 450, 28), ALIGN_LEFT, COLOUR_TEXT, "%s · %s",
		    cabinet_translate(cabinet, entry->game->title),
		    cabinet_translate(cabinet, entry->mode->title));
	for (int rank = 0; rank < 2 * rows; rank++)
		draw_score_row(scene,
			       box_at(70 + rank / rows * 280, top + 58 + rank % rows * 34, 220, 24),
			       list, rank);
}

/* A mode that only leads to others has no scores to show. */
static void draw_scores(const struct cabinet *cabinet, struct scene *scene,
			const struct catalogue_entry *entry)
{
	if (entry->mode->unscored)
		return;
	if (scene->margin.x >= SIDE_MARGIN_MIN)
		draw_scores_beside(cabinet, scene, entry);
	else if (scene->margin.y >= TALL_MARGIN_MIN)
		draw_scores_above(cabinet, scene, entry);
}

void draw_game_side_panels(const struct cabinet *cabinet, struct scene *scene)
{
	struct box side = left_side(scene);
	int height = min(scene->margin.y * 3 / 4, 117);
	int top = FIELD_HEIGHT + (scene->margin.y - height) / 2;

	if (cabinet->playing->game->fills_screen)
		return;
	scene->outside = true;
	if (scene->margin.x >= SIDE_MARGIN_MIN) {
		draw_heading(scene, side, cabinet->playing->game->colour,
			     cabinet_text(cabinet, CABINET_BUTTONS));
		for (int button = 0; button < BUTTON_COUNT; button++)
			draw_button_label(cabinet, scene,
					  box_at(side.x, 78 + button * 98, side.w, 72), button);
	} else if (scene->margin.y >= TALL_MARGIN_MIN) {
		for (int button = 0; button < BUTTON_COUNT; button++)
			draw_button_label(cabinet, scene,
					  box_at(30 + button * 148, top, 136, height), button);
	}
	draw_scores(cabinet, scene, cabinet->playing);
	scene->outside = false;
}

void draw_page_side_panels(const struct cabinet *cabinet, struct scene *scene,
			   const struct catalogue_entry *entry)
{
	const struct game *game = entry->game;
	struct box side = left_side(scene);
	int size = min(side.w, 80);

	scene->outside = true;
	if (scene->margin.x >= SIDE_MARGIN_MIN) {
		draw_heading(scene, side, game->colour, cabinet_translate(cabinet, game->title));
		draw_thumbnail(scene, (struct point){ side.x + side.w / 2, 74 + size / 2 }, size,
			       game);
	}
	draw_scores(cabinet, scene, entry);
	scene->outside = false;
}
