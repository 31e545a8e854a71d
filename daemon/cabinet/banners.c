// SPDX-License-Identifier: GPL-2.0-or-later
/* What can lie over any view: an operator's message, a short notice, and the idle countdown. */
#include "cabinet/widgets.h"

#include <string.h>

#define NOTICE_US (3 * US_PER_S)
#define LINE_CHARACTERS 38
#define LINE_PITCH 34
/* Word wrapping leaves lines half full on average, at worst. */
#define LINES_MAX (2 * MESSAGE_BYTES_MAX / LINE_CHARACTERS + 1)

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
	utf8_copy(banners->message, sizeof(banners->message), text, MESSAGE_BYTES_MAX);
	for (char *c = banners->message; *c; c++)
		if ((unsigned char)*c < ' ' || *c == 0x7f)
			*c = ' ';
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

static void draw_message(struct scene *scene, const char *text)
{
	const char *starts[LINES_MAX], *ends[LINES_MAX];
	int lines, pitch, top;

	for (lines = 0; lines < LINES_MAX && *(text += strspn(text, " ")); lines++) {
		starts[lines] = text;
		text = line_end(text);
		ends[lines] = text;
	}
	if (!lines)
		return;
	pitch = min(LINE_PITCH, (FIELD_HEIGHT - 80) / lines);
	top = (FIELD_HEIGHT - lines * pitch) / 2;
	draw_card(scene, box_around(MIDDLE, FIELD_HEIGHT / 2, PAGE_WIDTH, lines * pitch + 48),
		  COLOUR_CYAN);
	for (int i = 0; i < lines; i++)
		scene_textf(scene, box_at(44, top + i * pitch + 3, FIELD_WIDTH - 88, 28),
			    ALIGN_CENTRE, COLOUR_TEXT, "%.*s", (int)(ends[i] - starts[i]),
			    starts[i]);
}

/* Over the heading, where it hides nothing that the visitor needs. */
static void draw_notice(struct scene *scene, uint32_t colour, const char *text, int number)
{
	struct box line = box_around(MIDDLE, 44, 440, 26);

	draw_card(scene, box_around(MIDDLE, 44, 480, 64), colour);
	if (number) {
		line.w -= 52;
		scene_textf(scene, box_at(line.x + line.w, 24, 52, 40), ALIGN_RIGHT, colour, "%d",
			    number);
	}
	scene_text(scene, line, ALIGN_CENTRE, COLOUR_TEXT, text);
}

void banners_draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct banners *banners = &cabinet->banners;
	int countdown_s = idle_countdown_s(cabinet);
	bool failed = banners->notice == CABINET_SCORE_NOT_SAVED ||
		      banners->notice == CABINET_SCORES_NOT_CLEARED;

	draw_message(scene, banners->message);
	if (banners->notice_until_us)
		draw_notice(scene, failed ? COLOUR_WARNING : COLOUR_SUCCESS,
			    cabinet_text(cabinet, banners->notice), 0);
	else if (countdown_s)
		draw_notice(scene, COLOUR_WARNING, cabinet_text(cabinet, CABINET_STILL_THERE),
			    countdown_s);
}
