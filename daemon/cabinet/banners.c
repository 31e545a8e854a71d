// SPDX-License-Identifier: GPL-2.0-or-later
/* What can come with any view: an operator's message, a notice, a countdown or an offer. */
#include "cabinet/widgets.h"

#include <string.h>

#include "games/common/hud.h"

#define NOTICE_US (3 * US_PER_S)
#define LINE_CHARACTERS 56
#define LINE_US (4 * US_PER_S)

/* Children press all the buttons at once by chance, so a short chord shows no notice. */
#define CHORD_UNSEEN_US (500 * US_PER_MS)

static const char *skip_characters(const char *text, int count)
{
	while (count-- && utf8_next(&text))
		;
	return text;
}

void cabinet_show_message(struct cabinet *cabinet, const char *text, int64_t length_us,
			  int64_t now_us)
{
	struct banners *banners = &cabinet->banners;

	cabinet_advance(cabinet, now_us);
	copy_printable(banners->message, sizeof(banners->message), text);
	banners->message_since_us = cabinet->now_us;
	banners->message_until_us = cabinet->now_us + min(length_us, TIME_NEVER - cabinet->now_us);
}

void banners_notify(struct cabinet *cabinet, enum cabinet_message notice)
{
	cabinet->banners.notice = notice;
	cabinet->banners.notice_until_us = cabinet->now_us + NOTICE_US;
}

int64_t banners_deadline_us(const struct cabinet *cabinet)
{
	const struct banners *banners = &cabinet->banners;
	int64_t due_us = banners->notice_until_us ?: TIME_NEVER;

	if (!*banners->message)
		return due_us;
	return min(due_us, banners->message_until_us);
}

void banners_expire(struct cabinet *cabinet)
{
	struct banners *banners = &cabinet->banners;

	if (banners->notice_until_us <= cabinet->now_us)
		banners->notice_until_us = 0;
	if (banners->message_until_us <= cabinet->now_us)
		*banners->message = '\0';
}

void banners_panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct banners *banners = &cabinet->banners;

	if (*banners->message)
		panel_set_lcd(panel, banners->message);
}

/* At the last space that fits, or in the middle of a word that has none. */
static const char *line_end(const char *text)
{
	const char *end = skip_characters(text, LINE_CHARACTERS);

	return *end ? memrchr(text, ' ', end - text + 1) ?: end : end;
}

static const char *next_line(const char *text)
{
	text = line_end(text);
	return text + strspn(text, " ");
}

/* A line at a time, and then a pause in which the game shows what the message covers. */
static void draw_message_on_field(const struct cabinet *cabinet, struct scene *scene)
{
	const char *text = cabinet->banners.message;
	struct box bar = box_at(0, 0, FIELD_WIDTH, HUD_HEIGHT);
	int64_t turn = (cabinet->now_us - cabinet->banners.message_since_us) / LINE_US;
	char line[MESSAGE_BYTES_MAX + 1] = "";
	int lines = 0;

	if (cabinet->playing->game->spare.w)
		bar = cabinet->playing->game->spare;
	for (const char *rest = text; *rest; rest = next_line(rest))
		lines++;
	for (turn %= lines + 1; turn; turn--)
		text = next_line(text);
	scene->moving = true;
	if (!*text)
		return;
	memcpy(line, text, line_end(text) - text);
	scene_rect(scene, bar, COLOUR_CYAN);
	scene_rect(scene, box_inset(bar, 2, 2), COLOUR_CARD);
	draw_text(scene, box_inset(bar, 4, 2), min(22, bar.w / 6), COLOUR_TEXT, line);
}

static void draw_message(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	if (!box.w) {
		draw_message_on_field(cabinet, scene);
		return;
	}
	draw_card(scene, box, COLOUR_CYAN);
	draw_text(scene, box_inset(box, 4 + box.w / 50, 6), min(26, box.w / 6), COLOUR_TEXT,
		  cabinet->banners.message);
}

/* Over the heading, where it hides nothing that the visitor needs. */
static void draw_notice(struct scene *scene, struct box area, uint32_t colour, const char *text,
			int number)
{
	struct box card =
		box_centred(box_cut_top(&area, scene_scaled(scene, 88)),
			    min(scene_scaled(scene, 480), PAGE_WIDTH), scene_scaled(scene, 64));

	draw_card(scene, card, colour);
	card = box_inset(card, 16, 6);
	if (number)
		draw_number(scene, box_cut_end(scene, &card, card.h), 40, colour, number);
	draw_text(scene, card, 26, COLOUR_TEXT, text);
}

static void draw_leaving(const struct cabinet *cabinet, struct scene *scene)
{
	int64_t shown_us = cabinet->now_us - cabinet->chord_us - CHORD_UNSEEN_US;
	struct box bar = box_around(MIDDLE, 262, 300, 10);

	scene->moving = true;
	if (shown_us < 0)
		return;
	draw_card(scene, box_around(MIDDLE, 240, 360, 100), COLOUR_LINE);
	scene_paragraph(scene, box_around(MIDDLE, 224, 320, 50),
			(struct text_style){ 26, ALIGN_CENTRE }, COLOUR_TEXT,
			cabinet_text(cabinet, CABINET_LEAVING));
	scene_round_rect(scene, bar, 5, COLOUR_BACKGROUND);
	bar.w = (int)(bar.w * shown_us / (LEAVE_HOLD_US - CHORD_UNSEEN_US));
	scene_rect(scene, bar, COLOUR_ACCENT);
}

static void draw_offer(const struct cabinet *cabinet, struct scene *scene, struct box area)
{
	struct box card = box_centred(box_cut_top(&area, scene_scaled(scene, 100)), PAGE_WIDTH,
				      scene_scaled(scene, 84));

	draw_card(scene, card, COLOUR_CYAN);
	card = box_inset(card, 16, 8);
	draw_button(scene, box_middle(box_cut_start(scene, &card, card.h)), card.h * 5 / 6,
		    __builtin_ctz(cabinet->visit.buttons), LOOK_READY);
	draw_text(scene, box_inset(card, 8, 0), 26, COLOUR_TEXT,
		  cabinet_text(cabinet, CABINET_OFFER));
}

/* Whether a game with a fixed 4:3 field is on show, so that a message cannot take room from it. */
static bool keeps_to_field(const struct cabinet *cabinet)
{
	if (cabinet->view == VIEW_GAME || result_is_closing(cabinet) || attract_is_playing(cabinet))
		return !cabinet->playing->game->fills_screen;
	return false;
}

/* The box for an operator's message. It is empty if the message must lie over the field. */
static struct box make_room(const struct cabinet *cabinet, struct scene *scene)
{
	const char *message = cabinet->banners.message;
	int height = *skip_characters(message, LINE_CHARACTERS) ? 92 : 56;

	if (keeps_to_field(cabinet))
		return spare_margin(scene);

	return box_inset(box_cut_top(&scene->area, *message ? scene_scaled(scene, height) : 0), 4,
			 4);
}

void banners_draw(const struct cabinet *cabinet, const struct view *view, struct scene *scene)
{
	const struct banners *banners = &cabinet->banners;
	int countdown_s = idle_countdown_s(cabinet);
	bool failed = banners->notice == CABINET_SCORE_NOT_SAVED ||
		      banners->notice == CABINET_OTHER_INITIALS ||
		      banners->notice == CABINET_SCORES_NOT_CLEARED;
	struct box room = make_room(cabinet, scene), area = scene->area;

	if (keeps_to_field(cabinet))
		area = box_at(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
	credits_make_room(cabinet, scene);
	view->draw(cabinet, scene);
	scene->outside = true;
	credits_draw(cabinet, scene, &area);
	if (*banners->message)
		draw_message(cabinet, scene, room);
	if (banners->notice_until_us)
		draw_notice(scene, area, failed ? COLOUR_WARNING : COLOUR_SUCCESS,
			    cabinet_text(cabinet, banners->notice), 0);
	else if (countdown_s)
		draw_notice(scene, area, COLOUR_WARNING, cabinet_text(cabinet, CABINET_STILL_THERE),
			    countdown_s);
	else if (offer_is_showing(cabinet))
		draw_offer(cabinet, scene, area);
	if (cabinet->chord_us != TIME_NEVER)
		draw_leaving(cabinet, scene);
	scene->outside = false;
}
