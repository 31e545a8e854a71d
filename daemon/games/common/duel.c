// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/duel.h"

#include <stdio.h>

#include "games/common/effects.h"
#include "games/common/hud.h"

#define SCORE_PITCH 24
/* Players first see what ended the round. */
#define VERDICT_DELAY_US (450 * US_PER_MS)

static const struct note count_tune[] = { { 440, 90 }, { 0 } };
static const struct note go_tune[] = { { 880, 220 }, { 0 } };
static const struct note taken_tune[] = { { 523, 80 }, { 784, 80 }, { 1047, 160 }, { 0 } };
static const struct note drawn_tune[] = { { 311, 120 }, { 311, 200 }, { 0 } };

static void enter(struct duel *duel, enum duel_phase phase, int64_t now_us)
{
	duel->phase = phase;
	duel->phase_steps = 0;
	duel->phase_us = now_us;
}

static void begin_round(struct duel *duel, struct action_base *base, int64_t now_us)
{
	duel->round++;
	duel->round_winner = DUEL_NOBODY;
	enter(duel, DUEL_COUNTDOWN, now_us);
	action_play_tune(base, count_tune, SOUND_COUNTDOWN);
}

void duel_start(struct duel *duel, const struct duel_rules *rules, struct action_base *base)
{
	*duel = (struct duel){ .rules = rules, .winner = DUEL_NOBODY };
	base->state = GAME_PLAYING;
	begin_round(duel, base, base->started_us);
}

static void end_match(struct duel *duel, struct action_base *base, int64_t now_us)
{
	if (duel->scores[0] == duel->scores[1]) {
		action_end(base, GAME_LOST, duel->rules->draw, now_us);
		action_play_tune(base, action_lost_tune, SOUND_LOST);
		return;
	}
	duel->winner = duel->scores[1] > duel->scores[0];
	action_end(base, GAME_WON, duel->rules->wins[duel->winner], now_us);
	action_play_tune(base, action_won_tune, SOUND_WON);
}

static bool is_decided(const struct duel *duel)
{
	return max(duel->scores[0], duel->scores[1]) == duel->rules->rounds_to_win ||
	       duel->round == duel->rules->rounds_max;
}

enum duel_task duel_step(struct duel *duel, struct action_base *base, int64_t now_us)
{
	duel->phase_steps++;
	switch (duel->phase) {
	case DUEL_COUNTDOWN:
		if (duel->phase_steps == DUEL_COUNTDOWN_STEPS) {
			enter(duel, DUEL_PLAYING, now_us);
			action_play_tune(base, go_tune, SOUND_COUNTDOWN);
		} else if (duel->phase_steps % DUEL_COUNT_STEPS == 0) {
			action_play_tune(base, count_tune, SOUND_COUNTDOWN);
		}
		break;
	case DUEL_PLAYING:
		return DUEL_PLAY;
	case DUEL_ROUND_OVER:
		if (duel->phase_steps < DUEL_ROUND_OVER_STEPS)
			break;
		if (!is_decided(duel)) {
			begin_round(duel, base, now_us);
			return DUEL_SET_UP_ROUND;
		}
		end_match(duel, base, now_us);
		break;
	}
	return DUEL_WAIT;
}

void duel_end_round(struct duel *duel, struct action_base *base, int winner, int64_t now_us)
{
	enter(duel, DUEL_ROUND_OVER, now_us);
	duel->round_winner = winner;
	if (winner == DUEL_NOBODY) {
		action_play_tune(base, drawn_tune, SOUND_LIFE_LOST);
		return;
	}
	duel->scores[winner]++;
	base->score = max(duel->scores[0], duel->scores[1]);
	action_play_tune(base, taken_tune, SOUND_LEVEL);
}

void duel_add_fields(const struct duel *duel, struct trace_fields *fields)
{
	trace_add_point(fields, "scores", duel->scores[0], duel->scores[1]);
	if (duel->winner == DUEL_NOBODY)
		trace_add_null(fields, "winner");
	else
		trace_add_number(fields, "winner", duel->winner);
}

void duel_panel(const struct duel *duel, const struct action_base *base,
		const struct language *language, struct panel *panel)
{
	char digits[32];

	action_panel(base, language, panel);
	snprintf(digits, sizeof(digits), "%-2d%2d", duel->scores[0], duel->scores[1]);
	panel_set_digits(panel, digits);
}

static void name_round(const struct duel *duel, struct box box, uint32_t colour,
		       struct scene *scene)
{
	scene_textf(scene, box, ALIGN_CENTRE, colour, "%s %d",
		    scene_translate(scene, duel->rules->round), duel->round);
}

void duel_draw_score(const struct duel *duel, int player, struct point at, struct scene *scene)
{
	int slots = duel->rules->rounds_to_win;

	for (int i = 0; i < slots; i++)
		scene_sprite(scene,
			     box_around(at.x + (2 * i - slots + 1) * SCORE_PITCH / 2, at.y, 22, 22),
			     duel_icon(player),
			     i < duel->scores[player] ? duel_colour(player) : COLOUR_LINE);
}

void duel_draw_bar(const struct duel *duel, struct scene *scene)
{
	int x = 14 + duel->rules->rounds_to_win * SCORE_PITCH / 2, y = HUD_HEIGHT / 2 - 1;

	hud_empty_bar(scene);
	name_round(duel, box_around(FIELD_WIDTH / 2, y, 200, 20), COLOUR_TEXT, scene);
	duel_draw_score(duel, 0, (struct point){ x, y }, scene);
	duel_draw_score(duel, 1, (struct point){ FIELD_WIDTH - x, y }, scene);
}

/* The card is small, so that players can find themselves on the field while it counts. */
static void draw_countdown(const struct duel *duel, int64_t age_us, struct scene *scene)
{
	struct box card = hud_card(scene, age_us, (struct point){ 132, 96 }, COLOUR_ACCENT);

	name_round(duel, box_at(card.x + 10, card.y + 10, card.w - 20, 18), COLOUR_MUTED, scene);
	scene_textf(scene, box_at(card.x, card.y + 34, card.w, 52), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    3 - duel->phase_steps / DUEL_COUNT_STEPS);
}

static void draw_scores(const struct duel *duel, struct point at, struct scene *scene)
{
	scene_sprite(scene, box_around(at.x - 88, at.y, 40, 40), duel_icon(0), duel_colour(0));
	scene_sprite(scene, box_around(at.x + 88, at.y, 40, 40), duel_icon(1), duel_colour(1));
	scene_textf(scene, box_around(at.x - 38, at.y, 48, 44), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    duel->scores[0]);
	scene_round_rect(scene, box_around(at.x, at.y, 14, 5), 2, COLOUR_MUTED);
	scene_textf(scene, box_around(at.x + 38, at.y, 48, 44), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    duel->scores[1]);
}

static uint32_t frame_colour(int winner)
{
	return winner == DUEL_NOBODY ? COLOUR_MUTED : duel_colour(winner);
}

static void draw_result(const struct duel *duel, const struct action_base *base, int64_t age_us,
			struct scene *scene)
{
	struct box card =
		hud_card(scene, age_us, (struct point){ 400, 150 }, frame_colour(duel->winner));

	scene_paragraph(scene, box_at(card.x + 20, card.y + 12, card.w - 40, 68),
			(struct text_style){ 44, ALIGN_CENTRE }, COLOUR_TEXT,
			scene_translate(scene, base->result_text));
	draw_scores(duel, (struct point){ FIELD_WIDTH / 2, card.y + 112 }, scene);
	if (duel->winner != DUEL_NOBODY)
		confetti_draw(scene, age_us);
}

void duel_draw_banners(const struct duel *duel, const struct action_base *base, int64_t now_us,
		       struct scene *scene)
{
	int64_t age_us = now_us - duel->phase_us;

	scene->moving |= base->stage == STAGE_OPEN;
	if (base->stage != STAGE_OPEN) {
		draw_result(duel, base, now_us - base->ended_us, scene);
	} else if (duel->phase == DUEL_COUNTDOWN) {
		draw_countdown(duel, age_us, scene);
	} else if (duel->phase == DUEL_ROUND_OVER && age_us >= VERDICT_DELAY_US) {
		struct box card =
			hud_card(scene, age_us - VERDICT_DELAY_US, (struct point){ 256, 76 },
				 frame_colour(duel->round_winner));

		draw_scores(duel, (struct point){ FIELD_WIDTH / 2, card.y + card.h / 2 }, scene);
	}
}
