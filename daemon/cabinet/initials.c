// SPDX-License-Identifier: GPL-2.0-or-later
/* Three letters for a high score, picked from a wheel. */
#include "cabinet/widgets.h"

#include <stdio.h>
#include <string.h>

#define REPEAT_AFTER_US (400 * US_PER_MS)
#define REPEAT_US (120 * US_PER_MS)
#define WHEEL_REACH 5

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

#define LETTERS ((int)sizeof(alphabet) - 1)

static int turned(int letter, int step)
{
	return (letter + step + LETTERS) % LETTERS;
}

static void enter(struct cabinet *cabinet)
{
	cabinet->initials = (struct initials){ .repeat_us = TIME_NEVER };
}

static void press(struct cabinet *cabinet, enum button button)
{
	struct initials *initials = &cabinet->initials;
	char *taken = cabinet->session.score.initials;
	size_t length = strlen(taken);

	cabinet_beep(cabinet, button);
	initials->repeat_us = TIME_NEVER;
	if (button_step(button)) {
		initials->letter = turned(initials->letter, button_step(button));
		initials->scrolling = button;
		initials->repeat_us = cabinet->now_us + REPEAT_AFTER_US;
	} else if (button == BUTTON_CONFIRM) {
		taken[length++] = alphabet[initials->letter];
		session_initials_changed(cabinet);
	} else if (length) {
		initials->letter = (int)(strchr(alphabet, taken[--length]) - alphabet);
		taken[length] = '\0';
		session_initials_changed(cabinet);
	}
	if (length == INITIALS_LENGTH || !cabinet->platform.has_screen)
		session_continue(cabinet);
}

static int64_t deadline_us(const struct cabinet *cabinet)
{
	const struct initials *initials = &cabinet->initials;

	return cabinet->held & BIT(initials->scrolling) ? initials->repeat_us : TIME_NEVER;
}

static void expire(struct cabinet *cabinet)
{
	struct initials *initials = &cabinet->initials;

	initials->letter = turned(initials->letter, button_step(initials->scrolling));
	initials->repeat_us = cabinet->now_us + REPEAT_US;
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	instance_panel(&cabinet->instance, instance_language(cabinet), panel);
	panel->lamps = cabinet->held;
	panel->tone_hz = 0;
	snprintf(panel->lcd, sizeof(panel->lcd), "%s[%c]", cabinet->session.score.initials,
		 alphabet[cabinet->initials.letter]);
}

static void draw_slots(const struct cabinet *cabinet, struct scene *scene)
{
	const char *taken = cabinet->session.score.initials;
	int length = (int)strlen(taken);

	for (int slot = 0; slot < INITIALS_LENGTH; slot++) {
		int x = MIDDLE + (slot - 1) * 116;
		bool current = slot == length;

		draw_card(scene, box_around(x, 252, 100, 116),
			  current ? COLOUR_ACCENT : COLOUR_LINE);
		if (slot <= length)
			scene_textf(scene, box_around(x, 250, 88, 80), ALIGN_CENTRE,
				    current ? COLOUR_ACCENT : COLOUR_TEXT, "%c",
				    current ? alphabet[cabinet->initials.letter] : taken[slot]);
	}
}

static void draw_wheel(const struct cabinet *cabinet, struct scene *scene)
{
	const int y = 366;

	scene_round_rect(scene, box_around(MIDDLE, y, 44, 48), 10, COLOUR_LINE);
	for (int step = -WHEEL_REACH; step <= WHEEL_REACH; step++)
		scene_textf(scene, box_around(MIDDLE + step * 44, y, 40, 30), ALIGN_CENTRE,
			    step ? COLOUR_MUTED : COLOUR_ACCENT, "%c",
			    alphabet[turned(cabinet->initials.letter, step)]);
	scene_turned_sprite(scene, box_around(MIDDLE - 268, y, 24, 24), PICTURE_ARROW,
			    button_colour(BUTTON_PREVIOUS), 2);
	scene_sprite(scene, box_around(MIDDLE + 268, y, 24, 24), PICTURE_ARROW,
		     button_colour(BUTTON_NEXT));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct session *session = &cabinet->session;

	draw_page(scene, cabinet_text(cabinet, CABINET_NEW_HIGH_SCORE), COLOUR_ACCENT);
	scene_textf(scene, box_around(MIDDLE, 114, PAGE_WIDTH, 48), ALIGN_CENTRE, COLOUR_ACCENT,
		    "%d", session->score.points);
	draw_line(scene, 154, 22, COLOUR_MUTED, cabinet_text(cabinet, CABINET_YOUR_INITIALS));
	draw_slots(cabinet, scene);
	draw_wheel(cabinet, scene);
	draw_menu_hints(cabinet, scene);
	draw_page_side_panels(cabinet, scene, cabinet->playing);
}

const struct view initials_view = { enter, press, deadline_us, expire, panel, draw };
