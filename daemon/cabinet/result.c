// SPDX-License-Identifier: GPL-2.0-or-later
/* From the moment that a game is won or lost: its own ending, then a card with the score. */
#include "cabinet/widgets.h"

#include "cabinet/score_widgets.h"
#include "games/common/effects.h"

#define IGNORE_PRESSES_US US_PER_S
#define SHOWN_US (6 * US_PER_S)
#define HAMMERED_US_MAX (20 * US_PER_S)
#define BLINK_US (500 * US_PER_MS)
#define BLINKS 3
#define CARD_GAP 6
#define CONFETTI_EVERY_US (2 * US_PER_S)

static int64_t shown_us(const struct cabinet *cabinet)
{
	return cabinet->now_us - cabinet->view_since_us;
}

bool result_is_closing(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_RESULT &&
	       instance_status(&cabinet->instance).stage == STAGE_CLOSING;
}

static bool has_only_lamps(const struct cabinet *cabinet)
{
	return !cabinet->platform.has_screen && !cabinet->platform.has_digits;
}

static bool blinking(const struct cabinet *cabinet)
{
	return has_only_lamps(cabinet) && cabinet->result.blinks < 2 * BLINKS;
}

static bool wants_initials(const struct cabinet *cabinet)
{
	return cabinet->catalogue->initials && cabinet->platform.has_screen;
}

static void enter(struct cabinet *cabinet)
{
	cabinet->result.blinks = 0;
	if (!wants_initials(cabinet))
		session_save_score(cabinet);
}

static void leave(struct cabinet *cabinet)
{
	session_pause(cabinet);
	if (cabinet->session.rank >= 0 && wants_initials(cabinet))
		cabinet_enter(cabinet, VIEW_INITIALS);
	else
		session_continue(cabinet);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (shown_us(cabinet) >= IGNORE_PRESSES_US && presses_have_paused(cabinet))
		leave(cabinet);
}

/* A game that asks "Play again?" has shown its own result, so only the blinking delays it. */
static bool dialogue_is_due(const struct cabinet *cabinet)
{
	return instance_status(&cabinet->instance).stage == STAGE_ASKING_AGAIN &&
	       !cabinet->session.paused;
}

static int64_t deadline_us(const struct cabinet *cabinet)
{
	if (dialogue_is_due(cabinet))
		return cabinet->now_us;
	return cabinet->view_since_us + (cabinet->result.blinks + 1) * BLINK_US;
}

static void expire(struct cabinet *cabinet)
{
	if (dialogue_is_due(cabinet))
		session_pause(cabinet);
	else
		cabinet->result.blinks++;

	/* Presses that were meant for the game must not go on to choose initials. */
	if (!presses_have_paused(cabinet)) {
		if (shown_us(cabinet) >= HAMMERED_US_MAX)
			cabinet_go_home(cabinet);
		return;
	}
	if (shown_us(cabinet) >= SHOWN_US || (cabinet->session.paused && !blinking(cabinet)))
		leave(cabinet);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	instance_panel(&cabinet->instance, instance_language(cabinet), panel);
	if (!has_only_lamps(cabinet))
		return;
	panel->lamps = 0;
	if (blinking(cabinet) && cabinet->result.blinks % 2 == 0)
		panel->lamps = cabinet->session.won ? BUTTONS_ALL : cabinet->session.last_lamps;
}

const char *result_praise(const struct cabinet *cabinet)
{
	const struct standing *standing = &cabinet->session.standing;

	if (standing->rank >= 0)
		return cabinet_text(cabinet, CABINET_NEW_HIGH_SCORE);
	return standing->today_rank >= 0 ? cabinet_text(cabinet, CABINET_AMONG_TODAYS_BEST) : NULL;
}

static void draw_praise(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	int size = min(box.h / 3, scene_scaled(scene, 32));
	struct box stars = box_centred(box_cut_top(&box, size), 4 * size, size);
	bool of_all_time = cabinet->session.standing.rank >= 0;

	for (int i = of_all_time ? -1 : 0; i <= of_all_time; i++)
		scene_sprite(scene,
			     box_around(box_middle(stars).x + i * size * 5 / 4, box_middle(stars).y,
					size, size),
			     PICTURE_STAR, COLOUR_ACCENT);
	draw_text(scene, box, 24, COLOUR_ACCENT, result_praise(cabinet));
}

static void draw_score_card(const struct cabinet *cabinet, struct scene *scene, struct box card)
{
	const struct session *session = &cabinet->session;
	bool timed = cabinet->playing->mode->less_is_better;
	uint32_t colour = session->won ? COLOUR_SUCCESS : COLOUR_FAILURE;
	enum cabinet_message heading = timed ? CABINET_YOUR_TIME : CABINET_YOU_WIN;
	int unit = card.h / 20;
	struct box label;

	if (!session->won)
		heading = cabinet->instance.time_up ? CABINET_TIME_IS_UP : CABINET_GAME_OVER;
	draw_card(scene, card, colour);
	card = box_inset(card, PAGE_MARGIN * 2 / 3, unit);
	draw_text(scene, box_cut_top(&card, 5 * unit), 40, colour, cabinet_text(cabinet, heading));
	if (result_praise(cabinet))
		draw_praise(cabinet, scene, box_cut_bottom(&card, 5 * unit));
	card = box_centred(card, INT_MAX, scene_scaled(scene, 124));
	label = (timed ? box_cut_bottom : box_cut_top)(&card, card.h / 4);
	draw_text(scene, label, 22, COLOUR_MUTED,
		  cabinet_text(cabinet, timed ? CABINET_MILLISECONDS : CABINET_SCORE));
	if (timed && !session->score.points)
		draw_text(scene, card, 88, COLOUR_MUTED, "---");
	else
		draw_number(scene, card, 88, COLOUR_TEXT, session->score.points);
}

static void draw_page_of_scores(const struct cabinet *cabinet, struct scene *scene)
{
	const struct session *session = &cabinet->session;
	struct box body;

	scene_fill_screen(scene);
	body = box_centred(page_body(scene), scene_scaled(scene, 800), INT_MAX);
	box_cut_top(&body, body.h / 10);
	draw_text(scene, box_cut_bottom(&body, body.h / 7), 24, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
	draw_score_card(cabinet, scene,
			box_inset(box_cut_along(scene, &body, 40), CARD_GAP, CARD_GAP));
	body = box_inset(body, CARD_GAP, CARD_GAP);
	draw_card(scene, body, COLOUR_LINE);
	draw_standing(cabinet, scene, box_inset(body, CARD_GAP, 2 * CARD_GAP), &session->standing);
	if (session->won || session->standing.rank >= 0)
		confetti_draw(scene, shown_us(cabinet) % CONFETTI_EVERY_US);
}

/* Two players have no score to rank, and their game's own ending says who won. */
static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	if (result_is_closing(cabinet) || cabinet->playing->mode->two_players)
		game_view.draw(cabinet, scene);
	else
		draw_page_of_scores(cabinet, scene);
}

const struct view result_view = { enter, press, deadline_us, expire, panel, draw };
