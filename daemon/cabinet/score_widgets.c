// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/score_widgets.h"

#include "cabinet/widgets.h"

#define TIMED_TABLE_ROWS 3
#define ROW_EMS_MIN 9
#define BINS_PER_LABEL 5
#define BAR_HEIGHT_MIN 3

static void draw_row(struct scene *scene, struct box box, const struct score_table *table, int rank,
		     bool marked)
{
	const struct score *score = &table->best[rank];
	bool taken = rank < table->count;
	uint32_t colour = !taken ? COLOUR_LINE : rank && !marked ? COLOUR_TEXT : COLOUR_ACCENT;
	int gap = box.w / 16;

	scene_textf(scene, box_cut_start(scene, &box, box.h * 5 / 4), align_end(scene),
		    marked ? colour :
		    taken  ? COLOUR_MUTED :
			     COLOUR_LINE,
		    "%d", rank + 1);
	box_cut_start(scene, &box, gap);
	if (marked)
		scene_sprite(scene, box_cut_start(scene, &box, box.h), PICTURE_STAR, colour);
	else
		scene_text(scene, box_cut_start(scene, &box, min(box.w / 2, box.h * 11 / 4)),
			   align_start(scene), colour,
			   taken && *score->initials ? score->initials : "---");
	box_cut_start(scene, &box, gap);
	if (taken)
		scene_textf(scene, box, align_end(scene), colour, "%d", score->points);
}

void draw_score_table(struct scene *scene, struct box box, const struct score_table *table,
		      int columns)
{
	int rows = SCORES_KEPT / columns, width = box.w / columns, pitch = box.h / rows;
	int size = min(pitch * 3 / 4, width / 6);

	for (int rank = 0; rank < SCORES_KEPT;) {
		struct box column =
			box_inset(box_cut_start(scene, &box, width), (columns - 1) * width / 12, 0);

		for (int row = 0; row < rows; row++)
			draw_row(scene, box_centred(box_cut_top(&column, pitch), INT_MAX, size),
				 table, rank++, false);
	}
}

/* A row's width in type sizes. Long scores get smaller type, to keep clear of the initials. */
static int row_ems(const struct score_table *table)
{
	int ems = ROW_EMS_MIN;

	for (int points = table->best[0].points / 10000; points; points /= 10)
		ems++;
	return ems;
}

/* The first @rows places, of which the last gives way to a @marked one further down. */
static void draw_titled_table(struct scene *scene, struct box box, const char *title,
			      const struct score_table *table, int rows, int marked)
{
	int pitch = box.h * 4 / (4 * rows + 5), size = min(pitch * 3 / 4, box.w / row_ems(table));

	box = box_inset(box, box.w / 40, 0);
	draw_text(scene, box_cut_top(&box, pitch * 5 / 4), 20, COLOUR_MUTED, title);
	for (int row = 0; row < rows; row++) {
		struct box line = box_cut_top(&box, pitch);
		int rank = row == rows - 1 ? max(row, marked) : row;

		if (rank == marked)
			scene_round_rect(scene, line, 6, COLOUR_LINE);
		draw_row(scene, box_centred(line, line.w * 9 / 10, size), table, rank,
			 rank == marked);
	}
}

static void draw_both_tables(const struct cabinet *cabinet, struct scene *scene, struct box box,
			     const struct standing *standing, int rows)
{
	draw_titled_table(scene, box_cut_start(scene, &box, box.w / 2),
			  cabinet_text(cabinet, CABINET_TODAY), &standing->today, rows,
			  standing->today_rank);
	scene_rect(scene, box_at(scene_mirrored(scene) ? box.x + box.w : box.x, box.y, 1, box.h),
		   COLOUR_LINE);
	draw_titled_table(scene, box, cabinet_text(cabinet, CABINET_ALL_TIME), &standing->all_time,
			  rows, standing->rank);
}

void draw_score_list(const struct cabinet *cabinet, struct scene *scene, struct box box,
		     const struct score_list *list)
{
	draw_both_tables(cabinet, scene, box,
			 &(struct standing){ list->all_time, list->today, -1, -1 }, SCORES_KEPT);
}

/* Like a ruler, the scale runs from left to right in every language. */
static void draw_histogram(const struct cabinet *cabinet, struct scene *scene, struct box box,
			   const struct histogram *histogram)
{
	int size = scene_scaled(scene, 16), pitch = box.w / (HISTOGRAM_BINS + 2), highest = 1;
	struct box scale;

	box = box_centred(box, pitch * HISTOGRAM_BINS, INT_MAX);
	scale = box_cut_bottom(&box, size * 3 / 2);
	box_cut_top(&box, size * 3 / 2);
	for (int bin = 0; bin < HISTOGRAM_BINS; bin++)
		highest = max(highest, histogram->bins[bin]);

	for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
		int height = max(histogram->bins[bin] * box.h / highest, BAR_HEIGHT_MIN);
		struct box bar = box_at(box.x + bin * pitch, scale.y - height, pitch, height);
		bool own = bin == histogram->own_bin;

		if (histogram->bins[bin])
			scene_rect(scene, box_inset(bar, 1, 0), own ? COLOUR_ACCENT : COLOUR_MUTED);
		if (own)
			scene_sprite(
				scene,
				box_around(bar.x + pitch / 2, bar.y - size * 3 / 4, size, size),
				PICTURE_STAR, COLOUR_ACCENT);
		if (bin % BINS_PER_LABEL == 0)
			scene_textf(scene, box_around(bar.x, scale.y + size, 4 * pitch, size),
				    ALIGN_CENTRE, COLOUR_MUTED, "%d",
				    histogram->from + bin * histogram->step);
	}
	scene_rect(scene, box_at(scale.x, scale.y, scale.w, 2), COLOUR_LINE);
	scene_text(scene,
		   box_at(scale.x + scale.w - 2 * pitch, scale.y + size / 2, 3 * pitch, size),
		   ALIGN_RIGHT, COLOUR_MUTED, cabinet_text(cabinet, CABINET_MILLISECONDS));
}

static void draw_place(const struct cabinet *cabinet, struct scene *scene, struct box box,
		       const struct histogram *histogram)
{
	struct box place = box_cut_end(scene, &box, box.w * 2 / 5);

	scene_paragraph(scene, box,
			(struct text_style){ scene_scaled(scene, 20), align_start(scene) },
			COLOUR_TEXT, cabinet_text(cabinet, CABINET_PLACE_TODAY));
	scene_textf(scene, box_centred(place, INT_MAX, scene_scaled(scene, 30)), align_end(scene),
		    COLOUR_ACCENT, "%d/%d", histogram->place, histogram->count);
}

void draw_standing(const struct cabinet *cabinet, struct scene *scene, struct box box,
		   const struct standing *standing)
{
	const struct histogram *histogram = &standing->histogram;
	int unit = box.h / 20;

	if (!histogram->count) {
		draw_both_tables(cabinet, scene, box, standing, SCORES_KEPT);
		return;
	}
	draw_place(cabinet, scene, box_inset(box_cut_top(&box, 3 * unit), box.w / 24, 0),
		   histogram);
	draw_both_tables(cabinet, scene, box_cut_bottom(&box, 7 * unit), standing,
			 TIMED_TABLE_ROWS);
	box_cut_bottom(&box, unit / 2);
	draw_histogram(cabinet, scene, box, histogram);
}
