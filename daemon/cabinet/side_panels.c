// SPDX-License-Identifier: GPL-2.0-or-later
/* Beside the field on a wide screen, and above and below it on a tall one. */
#include "cabinet/widgets.h"

#include "cabinet/score_widgets.h"

#define SIDE_WIDTH_MAX 150
#define STRIP_HEIGHT_MAX 270
#define PLAYER_HEIGHT 260
#define GAP 6

/* The buttons have the margin below the field, or where reading begins. Scores have the other. */
static struct box margin_box(const struct scene *scene, bool for_buttons)
{
	struct box screen = box_inset(box_at(0, 0, FIELD_WIDTH, FIELD_HEIGHT), -scene->margin.x,
				      -scene->margin.y);
	struct box margin;

	if (scene->margin.x >= SIDE_MARGIN_MIN) {
		margin = (for_buttons ? box_cut_start : box_cut_end)(scene, &screen,
								     scene->margin.x);
		return box_centred(box_inset(margin, GAP, 2 * GAP), SIDE_WIDTH_MAX, INT_MAX);
	}
	if (scene->margin.y < TALL_MARGIN_MIN)
		return (struct box){ 0 };
	margin = (for_buttons ? box_cut_bottom : box_cut_top)(&screen, scene->margin.y);
	return box_centred(box_inset(margin, PAGE_MARGIN, GAP), INT_MAX, STRIP_HEIGHT_MAX);
}

struct box spare_margin(const struct scene *scene)
{
	return margin_box(scene, false);
}

/* A mode that only leads to others, or is for two, has no scores to show. */
static void draw_best(const struct cabinet *cabinet, struct scene *scene, struct box box,
		      const struct catalogue_entry *entry)
{
	bool tall = box.h > box.w;
	struct box head, cup;
	int size;

	if (!mode_keeps_scores(entry->mode))
		return;
	box = box_inset(box, tall ? 0 : PAGE_MARGIN, 0);
	head = box_cut_top(&box, box.h * 27 / 100);
	cup = tall ? box_cut_top(&head, head.h * 45 / 100) : box_cut_start(scene, &head, head.h);
	size = min(cup.w, cup.h) * 3 / 4;
	scene_sprite(scene, box_centred(cup, size, size), PICTURE_CUP, COLOUR_ACCENT);
	head = box_inset(head, tall ? 0 : GAP, GAP / 2);
	scene_paragraph(scene, box_cut_top(&head, head.h / 2),
			(struct text_style){ scene_scaled(scene, 18),
					     tall ? ALIGN_CENTRE : align_start(scene) },
			COLOUR_TEXT, cabinet_text(cabinet, CABINET_BEST));
	scene_paragraph(scene, head,
			(struct text_style){ scene_scaled(scene, 14),
					     tall ? ALIGN_CENTRE : align_start(scene), ALIGN_TOP },
			COLOUR_MUTED, cabinet_translate(cabinet, entry->mode->title));
	draw_score_table(scene, box, &cabinet_score_list(cabinet, entry)->all_time, tall ? 1 : 2);
}

/* Each player's buttons are on that player's side, whichever way the language reads. */
static void draw_duel_margins(const struct cabinet *cabinet, struct scene *scene)
{
	for (int for_buttons = 0; for_buttons <= 1; for_buttons++) {
		struct box box =
			box_centred(margin_box(scene, for_buttons), INT_MAX, PLAYER_HEIGHT);

		if (for_buttons || !*cabinet->banners.message)
			draw_player_controls(cabinet, scene, box, cabinet->playing, box.x > 0,
					     cabinet->instance.held);
	}
}

static void draw_margins(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	if (box.h > box.w)
		draw_text(scene, box_cut_top(&box, 44), 18, COLOUR_TEXT,
			  cabinet_text(cabinet, CABINET_BUTTONS));
	else
		box = box_centred(box, INT_MAX, 170);
	draw_controls(cabinet, scene, box, cabinet->playing, cabinet->instance.held);
	/* An operator's message takes the place of the scores. */
	if (!*cabinet->banners.message)
		draw_best(cabinet, scene, spare_margin(scene), cabinet->playing);
}

void draw_game_side_panels(const struct cabinet *cabinet, struct scene *scene)
{
	struct box box = margin_box(scene, true);

	if (cabinet->playing->game->fills_screen || !box.w)
		return;
	scene->outside = true;
	if (cabinet->playing->mode->two_players && box.h > box.w)
		draw_duel_margins(cabinet, scene);
	else
		draw_margins(cabinet, scene, box);
	scene->outside = false;
}

void draw_page_side_panel(const struct cabinet *cabinet, struct scene *scene,
			  const struct catalogue_entry *entry)
{
	struct box *area = &scene->area, box;

	if (scene->margin.x >= SIDE_MARGIN_MIN) {
		box = box_cut_end(scene, area, min(2 * scene->margin.x, SIDE_WIDTH_MAX + 2 * GAP));
		box = box_inset(box, 3 * GAP, GAP);
	} else if (scene->margin.y >= 2 * TALL_MARGIN_MIN) {
		box = box_cut_bottom(area, min(area->h * 28 / 100, STRIP_HEIGHT_MAX));
		box = box_inset(box, PAGE_MARGIN, 2 * GAP);
	} else {
		return;
	}
	draw_best(cabinet, scene, box, entry);
}
