// SPDX-License-Identifier: GPL-2.0-or-later
/* The quiz fills the whole screen: a bar, the question's card, and a tile for each answer. */
#include "games/quiz/quiz.h"

#include <stdio.h>

#include "core/area.h"
#include "games/common/effects.h"

#define PAD 12
#define GAP 10
#define RADIUS 14
#define HURRY_S 5
#define LABEL_SIZE (sizeof("A: ") + QUIZ_TEXT_BYTES_MAX)

#define MESSAGE(name) scene_translate(scene, &quiz_messages[QUIZ_MSG_##name])

struct layout {
	bool tall;
	int percent; /* of the sizes that suit a 640x480 screen */
	struct box bar, timer, card, answers;
};

static int scaled(const struct layout *layout, int size)
{
	return size * layout->percent / 100;
}

/* As box_cut_top() and box_cut_start(), and they also drop a @gap after the strip. */
static struct box cut_top(struct box *box, int height, int gap)
{
	struct box strip = box_cut_top(box, height);

	box_cut_top(box, gap);
	return strip;
}

static struct box cut_start(const struct scene *scene, struct box *box, int width, int gap)
{
	struct box strip = box_cut_start(scene, box, width);

	box_cut_start(scene, box, gap);
	return strip;
}

/* Unlike box_centred(), the result may be larger than @box. */
static struct box centred(struct box box, int width, int height)
{
	return box_around(box.x + box.w / 2, box.y + box.h / 2, width, height);
}

static struct layout lay_out(const struct scene *scene, int answer_count)
{
	struct box screen = box_inset(scene->area, PAD, PAD);
	struct layout layout = { .tall = screen.h > screen.w };
	int card_percent = layout.tall ? 78 - 7 * answer_count : 53;

	layout.percent = layout.tall ? clamp(screen.h * 100 / 830, 100, 135) : 100;
	layout.bar = cut_top(&screen, scaled(&layout, 26), GAP / 2);
	layout.timer = cut_top(&screen, scaled(&layout, 8), GAP / 2);
	layout.card = cut_top(&screen, screen.h * card_percent / 100, GAP);
	layout.answers = screen;
	return layout;
}

static void draw_frame(struct scene *scene, struct box box, int rim, uint32_t colour, uint32_t fill)
{
	scene_round_rect(scene, box, RADIUS, colour);
	scene_round_rect(scene, box_inset(box, rim, rim), RADIUS - rim, fill);
}

static void draw_verdict_icon(struct scene *scene, struct box box, enum quiz_verdict verdict)
{
	if (verdict == VERDICT_RIGHT)
		scene_sprite(scene, box, PICTURE_QUIZ_TICK, COLOUR_SUCCESS);
	else if (verdict == VERDICT_WRONG)
		scene_sprite(scene, box, PICTURE_QUIZ_CROSS, COLOUR_FAILURE);
	else
		scene_sprite(scene, box, PICTURE_QUIZ_CLOCK, COLOUR_WARNING);
}

/* A mark for each question of the round: its verdict, or a dot while it is to come. */
static void draw_progress(const struct quiz_round *round, struct scene *scene, struct box row,
			  int size)
{
	int gap = size / 5;

	row = centred(row, round->count * (size + gap) - gap, size);
	for (int i = 0; i < round->count; i++) {
		struct box mark = cut_start(scene, &row, size, gap);
		int dot = i == round->current ? size * 3 / 4 : size / 2;

		if (round->verdicts[i])
			draw_verdict_icon(scene, mark, round->verdicts[i]);
		else
			scene_round_rect(scene, centred(mark, dot, dot), dot / 2,
					 i == round->current ? COLOUR_TEXT : COLOUR_LINE);
	}
}

static void draw_bar(const struct quiz_round *round, const struct layout *layout,
		     struct scene *scene)
{
	int size = scaled(layout, 20), mark = 18;
	struct box bar = box_inset(layout->bar, 4, 0);
	int side = (bar.w - round->count * mark * 6 / 5) / 2 - GAP;
	struct box title = box_cut_start(scene, &bar, side);
	struct box label = box_cut_end(scene, &bar, side);
	struct box score = box_cut_end(scene, &label, size * 3);

	scene_paragraph(scene, title, (struct text_style){ size, align_start(scene) },
			COLOUR_ACCENT, scene_translate(scene, &round->base.setup.quiz->title));
	draw_progress(round, scene, bar, mark);
	scene_text(scene, centred(label, label.w, size * 7 / 10), align_end(scene), COLOUR_MUTED,
		   MESSAGE(SCORE));
	scene_textf(scene, centred(score, score.w, size * 6 / 5), align_end(scene), COLOUR_TEXT,
		    "%d", round->base.score);
}

/* What is left of the time to answer, or of the time to read the explanation. */
static void draw_timer(const struct quiz_round *round, const struct layout *layout, int64_t now_us,
		       struct scene *scene)
{
	int64_t length_us = quiz_seconds(round) * US_PER_S;
	uint32_t colour = round->seconds_left > HURRY_S ? COLOUR_ACCENT : COLOUR_WARNING;
	struct box track = box_inset(layout->timer, 4, 0);
	int width = track.w;

	if (round->phase == QUIZ_EXPLAINING) {
		length_us = round->due_us - round->phase_us;
		colour = COLOUR_LINE;
	}
	if (!length_us)
		return;
	if (round->phase != QUIZ_READING) {
		width -= (int)(track.w * min(now_us - round->phase_us, length_us) / length_us);
		scene->moving = true;
	}
	scene_rect(scene, track, COLOUR_CARD);
	scene_rect(scene, box_cut_start(scene, &track, width), colour);
}

static void draw_explanation(const struct quiz_round *round, const struct layout *layout,
			     struct scene *scene, struct box box)
{
	const struct question *question = quiz_question(round, scene->language);
	int size = scaled(layout, 34);
	struct box verdict = cut_top(&box, size * 6 / 5, GAP);
	struct box icon = cut_start(scene, &verdict, verdict.h, GAP);
	struct box points = box_cut_end(scene, &verdict, size * 5 / 2);

	box_cut_end(scene, &verdict, GAP);
	draw_verdict_icon(scene, icon, round->verdicts[round->current]);
	scene_paragraph(scene, verdict, (struct text_style){ size, align_start(scene) },
			COLOUR_TEXT, scene_translate(scene, quiz_verdict_message(round)));
	if (round->points)
		scene_textf(scene, centred(points, points.w, size), align_end(scene), COLOUR_ACCENT,
			    "+%d", round->points);
	if (layout->tall && question->explanation && box.h > 8 * size)
		scene_paragraph(scene, cut_top(&box, box.h * 3 / 10, GAP),
				(struct text_style){ scaled(layout, 22), ALIGN_CENTRE },
				COLOUR_MUTED, question->text);
	scene_paragraph(scene, box, (struct text_style){ scaled(layout, 28), ALIGN_CENTRE },
			COLOUR_TEXT, question->explanation ?: question->text);
}

static void draw_card(const struct quiz_round *round, const struct layout *layout,
		      struct scene *scene)
{
	const struct question *question = quiz_question(round, scene->language);
	const char *picture = question->picture_path ?: quiz_question(round, NULL)->picture_path;
	struct box box = box_inset(layout->card, 18, 14);

	draw_frame(scene, layout->card, 2, COLOUR_LINE, COLOUR_CARD);
	if (picture)
		scene_picture(scene,
			      layout->tall ? cut_top(&box, box.h * 56 / 100, GAP) :
					     cut_start(scene, &box, box.w * 42 / 100, 18),
			      picture);
	if (round->phase == QUIZ_EXPLAINING)
		draw_explanation(round, layout, scene, box);
	else
		scene_paragraph(scene, box, (struct text_style){ scaled(layout, 40), ALIGN_CENTRE },
				COLOUR_TEXT, question->text);
}

/* The tiles run in the buttons' order, from left to right in every language. */
static struct box tile_box(const struct layout *layout, int button, int count)
{
	struct box area = layout->answers;
	int columns = count == BUTTON_COUNT ? 2 : count;
	int rows, width, height;

	if (layout->tall)
		columns = 1;
	rows = count / columns;
	width = (area.w + GAP) / columns;
	height = (area.h + GAP) / rows;
	return box_at(area.x + button % columns * width, area.y + button / columns * height,
		      width - GAP, height - GAP);
}

static void draw_cap(struct scene *scene, struct box box, int button, uint32_t colour, bool pressed)
{
	struct box icon = centred(box, box.w / 4 * 2, box.w / 4 * 2);

	icon.y -= pressed ? 0 : box.w / 20;
	scene_sprite(scene, box, pressed ? PICTURE_PRESSED_CAP : PICTURE_RAISED_CAP, colour);
	scene_sprite(scene, icon, button_icon(button), COLOUR_DARK);
}

/* On the shoulder of the button's cap. */
static void draw_badge(struct scene *scene, struct box cap, enum quiz_verdict verdict)
{
	int size = cap.w * 2 / 3;
	struct box badge = box_around(cap.x + cap.w * 7 / 8, cap.y + cap.h / 8, size, size);

	scene_round_rect(scene, box_inset(badge, -2, -2),
			 verdict == VERDICT_RIGHT ? size / 2 + 2 : size / 4, COLOUR_CARD);
	draw_verdict_icon(scene, badge, verdict);
}

/* Answers are left unshuffled when one names others, as in "A and C", so show their letters. */
static void label_answer(const struct quiz_round *round, int button, const char *text,
			 char label[LABEL_SIZE])
{
	const struct question *question = quiz_question(round, NULL);

	if (question->answer_count > 2 && question->last == BIT(question->answer_count) - 1)
		snprintf(label, LABEL_SIZE, "%c: %s", 'A' + button, text);
	else
		snprintf(label, LABEL_SIZE, "%s", text);
}

static void draw_answer(const struct quiz_round *round, const struct layout *layout,
			struct scene *scene, int button)
{
	const struct question *question = quiz_question(round, scene->language);
	struct box tile = tile_box(layout, button, question->answer_count);
	bool explaining = round->phase == QUIZ_EXPLAINING;
	bool right = explaining && (quiz_right_buttons(round) & BIT(button));
	bool chosen = button == round->chosen;
	bool lit = round->phase == QUIZ_OPEN || right || chosen;
	struct box text = box_inset(tile, 14, 8), cap;
	int size = scaled(layout, 56);
	char label[LABEL_SIZE];

	if (right)
		draw_frame(scene, tile, 7, COLOUR_SUCCESS, COLOUR_CARD);
	else if (scene->scanned & BIT(button))
		draw_frame(scene, tile, 8, COLOUR_TEXT, COLOUR_LINE);
	else if (chosen)
		draw_frame(scene, tile, 3, COLOUR_FAILURE, COLOUR_CARD);
	else
		draw_frame(scene, tile, 3, lit ? button_colour(button) : COLOUR_LINE, COLOUR_CARD);

	if (tile.w < 3 * tile.h)
		cap = cut_top(&text, size + 2 * GAP, 0);
	else
		cap = cut_start(scene, &text, size, size / 3);
	cap = centred(cap, size, size);
	draw_cap(scene, cap, button, lit ? button_colour(button) : COLOUR_MUTED, chosen);
	label_answer(round, button, question->answers[round->answers[button]], label);
	scene_paragraph(scene, text, (struct text_style){ scaled(layout, 30), ALIGN_CENTRE },
			explaining && !lit ? COLOUR_MUTED : COLOUR_TEXT, label);
	if (right || chosen)
		draw_badge(scene, cap, right ? VERDICT_RIGHT : VERDICT_WRONG);
}

static void draw_ending(const struct quiz_round *round, const struct layout *layout, int64_t now_us,
			struct scene *scene)
{
	int percent = 3 * layout->percent - 200; /* of its height, which has more room to grow */
	struct box card = centred(scene->area, 580, 360 * percent / 100);
	struct box box = box_inset(card, 24, 36 * percent / 100);
	bool won = round->base.state == GAME_WON;

	draw_frame(scene, card, 3, won ? COLOUR_SUCCESS : COLOUR_LINE, COLOUR_CARD);
	scene_text(scene, cut_top(&box, scaled(layout, 56), 26 * percent / 100), ALIGN_CENTRE,
		   COLOUR_ACCENT, scene_translate(scene, round->base.result_text));
	scene_text(scene, cut_top(&box, scaled(layout, 26), 12 * percent / 100), ALIGN_CENTRE,
		   COLOUR_MUTED, MESSAGE(RIGHT_ANSWERS));
	scene_textf(scene, cut_top(&box, 90 * percent / 100, 20), ALIGN_CENTRE, COLOUR_TEXT,
		    "%d/%d", round->base.lives, round->count);
	draw_progress(round, scene, box, 44);
	if (won)
		confetti_draw(scene, now_us - round->base.ended_us);
}

void quiz_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct quiz_round *round = state;
	struct layout layout = lay_out(scene, quiz_question(round, NULL)->answer_count);

	scene_fill_screen(scene);
	if (round->base.stage == STAGE_OPEN) {
		draw_bar(round, &layout, scene);
		draw_timer(round, &layout, now_us, scene);
		draw_card(round, &layout, scene);
		for (int button = 0; button < quiz_question(round, NULL)->answer_count; button++)
			draw_answer(round, &layout, scene, button);
	} else {
		draw_ending(round, &layout, now_us, scene);
	}
	scene->outside = false;
}
