// SPDX-License-Identifier: GPL-2.0-or-later
/* From the moment that a game is won or lost: its own ending, then a card with the score. */
#include "cabinet/widgets.h"

#include "games/common/effects.h"

#define DEAF_US US_PER_S
#define SHOWN_US (6 * US_PER_S)
#define BLINK_US (500 * US_PER_MS)
#define BLINKS 3
#define CONFETTI_EVERY_US (2 * US_PER_S)

static int64_t shown_us(const struct cabinet *cabinet)
{
	return cabinet->now_us - cabinet->view_since_us;
}

static bool closing(const struct cabinet *cabinet)
{
	return instance_status(&cabinet->instance).stage == STAGE_CLOSING;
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
	cabinet->result.high_score = cabinet->session.rank >= 0;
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
	if (shown_us(cabinet) >= DEAF_US)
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

static void draw_best(const struct cabinet *cabinet, struct scene *scene)
{
	const struct score_list *list = cabinet_score_list(cabinet, cabinet->playing);
	struct box line = box_around(MIDDLE, 336, 280, 28);

	if (cabinet->result.high_score) {
		scene_text(scene, line, ALIGN_CENTRE, COLOUR_ACCENT,
			   cabinet_text(cabinet, CABINET_NEW_HIGH_SCORE));
		for (int side = -1; side <= 1; side += 2)
			scene_sprite(scene, box_around(MIDDLE + side * 164, 334, 28, 28),
				     PICTURE_STAR, COLOUR_ACCENT);
	} else if (list->count) {
		scene_textf(scene, line, ALIGN_CENTRE, COLOUR_MUTED, "%s %d",
			    cabinet_text(cabinet, CABINET_BEST), list->best[0].points);
	}
}

static void draw_score_card(const struct cabinet *cabinet, struct scene *scene)
{
	const struct session *session = &cabinet->session;
	uint32_t colour = session->won ? COLOUR_SUCCESS : COLOUR_FAILURE;

	if (session->won || cabinet->result.high_score)
		confetti_draw(scene, shown_us(cabinet) % CONFETTI_EVERY_US);
	draw_card(scene, box_around(MIDDLE, 226, 440, 312), colour);
	scene_text(scene, box_around(MIDDLE, 128, 390, 56), ALIGN_CENTRE, colour,
		   cabinet_text(cabinet, session->won ? CABINET_YOU_WIN : CABINET_GAME_OVER));
	scene_text(scene, box_around(MIDDLE, 192, 390, 22), ALIGN_CENTRE, COLOUR_MUTED,
		   cabinet_text(cabinet, CABINET_SCORE));
	scene_textf(scene, box_around(MIDDLE, 254, 390, 96), ALIGN_CENTRE, COLOUR_TEXT, "%d",
		    session->score.points);
	draw_best(cabinet, scene);
	draw_line(scene, 416, 24, COLOUR_MUTED, cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
	draw_page_side_panels(cabinet, scene, cabinet->playing);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	if (closing(cabinet))
		game_view.draw(cabinet, scene);
	else
		draw_score_card(cabinet, scene);
}

const struct view result_view = { enter, press, deadline_us, expire, panel, draw };
