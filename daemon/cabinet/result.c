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

static void draw_best(const struct cabinet *cabinet, struct scene *scene, struct box line)
{
	const struct score_list *list = cabinet_score_list(cabinet, cabinet->playing);
	int size = scene_scaled(scene, 28);

	if (cabinet->result.high_score) {
		scene_sprite(scene,
			     box_centred(box_cut_start(scene, &line, size * 3 / 2), size, size),
			     PICTURE_STAR, COLOUR_ACCENT);
		scene_sprite(scene,
			     box_centred(box_cut_end(scene, &line, size * 3 / 2), size, size),
			     PICTURE_STAR, COLOUR_ACCENT);
		draw_text(scene, line, 28, COLOUR_ACCENT,
			  cabinet_text(cabinet, CABINET_NEW_HIGH_SCORE));
	} else if (list->count) {
		scene_textf(scene, box_centred(line, line.w, size), ALIGN_CENTRE, COLOUR_MUTED,
			    "%s %d", cabinet_text(cabinet, CABINET_BEST), list->best[0].points);
	}
}

static void draw_score_card(const struct cabinet *cabinet, struct scene *scene)
{
	const struct session *session = &cabinet->session;
	uint32_t colour = session->won ? COLOUR_SUCCESS : COLOUR_FAILURE;
	struct box card;
	int unit;

	scene_fill_screen(scene);
	draw_page_side_panel(cabinet, scene, cabinet->playing);
	card = page_body(scene);
	unit = card.h / 28;
	box_cut_top(&card, 3 * unit);
	draw_text(scene, box_cut_bottom(&card, 5 * unit), 24, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
	card = box_centred(card, scene_scaled(scene, 480), INT_MAX);
	draw_card(scene, card, colour);
	card = box_inset(card, PAGE_MARGIN, unit);
	draw_text(scene, box_cut_top(&card, 5 * unit), 56, colour,
		  cabinet_text(cabinet, session->won ? CABINET_YOU_WIN : CABINET_GAME_OVER));
	draw_text(scene, box_cut_top(&card, 3 * unit), 22, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_SCORE));
	draw_best(cabinet, scene, box_cut_bottom(&card, 4 * unit));
	draw_number(scene, card, 96, COLOUR_TEXT, session->score.points);
	if (session->won || cabinet->result.high_score)
		confetti_draw(scene, shown_us(cabinet) % CONFETTI_EVERY_US);
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	if (result_is_closing(cabinet))
		game_view.draw(cabinet, scene);
	else
		draw_score_card(cabinet, scene);
}

const struct view result_view = { enter, press, deadline_us, expire, panel, draw };
