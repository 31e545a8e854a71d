// SPDX-License-Identifier: GPL-2.0-or-later
/* Three letters for a high score, picked from a wheel. */
#include "cabinet/widgets.h"

#include <stdio.h>
#include <string.h>

#define REPEAT_AFTER_US (400 * US_PER_MS)
#define REPEAT_US (120 * US_PER_MS)
#define WHEEL_REACH 5

/* Six groups of six take a scan 7 steps on average, where 36 letters would take 18. */
#define GROUP 6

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
	if (scan_is_running(cabinet) && initials->in_group == (button == BUTTON_BACK)) {
		initials->in_group = !initials->in_group;
	} else if (button_step(button)) {
		initials->letter = turned(initials->letter, button_step(button));
		initials->scrolling = button;
		initials->repeat_us = cabinet->now_us + REPEAT_AFTER_US;
	} else if (button == BUTTON_CONFIRM) {
		taken[length++] = alphabet[initials->letter];
		initials->in_group = false;
		session_initials_changed(cabinet);
	} else if (length) {
		initials->letter = (int)(strchr(alphabet, taken[--length]) - alphabet);
		taken[length] = '\0';
		session_initials_changed(cabinet);
	}
	if (scan_is_running(cabinet) && !initials->in_group)
		initials->letter = 0;
	if (strlen(taken) == INITIALS_LENGTH || !cabinet->platform.has_screen)
		session_continue(cabinet);
}

static int scan_count(const struct cabinet *cabinet)
{
	return cabinet->initials.in_group ? GROUP : LETTERS / GROUP;
}

static void scan_next(struct cabinet *cabinet)
{
	struct initials *initials = &cabinet->initials;

	if (initials->in_group)
		initials->letter =
			initials->letter / GROUP * GROUP + (initials->letter + 1) % GROUP;
	else
		initials->letter = turned(initials->letter, GROUP);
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

static void draw_letter(struct scene *scene, struct box box, int size, uint32_t colour, char letter)
{
	scene_textf(scene, box_centred(box, box.w, size), ALIGN_CENTRE, colour, "%c", letter);
}

/* Initials are Latin, so the slots and the wheel run from left to right in every language. */
static void draw_slots(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	struct grid grid = grid_fit(box, INITIALS_LENGTH, (struct point){ 116, 132 }, 170);
	const char *taken = cabinet->session.score.initials;
	int length = (int)strlen(taken);

	for (int slot = 0; slot < INITIALS_LENGTH; slot++) {
		struct box card = box_inset(grid_cell(&grid, slot), 8, 8);
		bool current = slot == length;

		draw_card(scene, card, current ? COLOUR_ACCENT : COLOUR_LINE);
		if (current && (!scan_is_running(cabinet) || cabinet->initials.in_group))
			draw_letter(scene, card, card.w * 4 / 5, COLOUR_ACCENT,
				    alphabet[cabinet->initials.letter]);
		else if (slot < length)
			draw_letter(scene, card, card.w * 4 / 5, COLOUR_TEXT, taken[slot]);
	}
}

static void draw_wheel(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	int pitch = scene_scaled(scene, 44), arrow = pitch * 6 / 11;
	int reach = min((box.w / pitch - 3) / 2, WHEEL_REACH), end = (reach + 1) * pitch;
	struct point middle = box_middle(box);

	scene_round_rect(scene, box_centred(box, pitch, pitch + 4), 10, COLOUR_LINE);
	for (int step = -reach; step <= reach; step++)
		draw_letter(scene, box_around(middle.x + step * pitch, middle.y, pitch, pitch),
			    pitch * 2 / 3, step ? COLOUR_MUTED : COLOUR_ACCENT,
			    alphabet[turned(cabinet->initials.letter, step)]);
	scene_turned_sprite(scene, box_around(middle.x - end, middle.y, arrow, arrow),
			    PICTURE_ARROW, button_colour(BUTTON_PREVIOUS), 2);
	scene_sprite(scene, box_around(middle.x + end, middle.y, arrow, arrow), PICTURE_ARROW,
		     button_colour(BUTTON_NEXT));
}

/* For one button: the groups of letters, or the letters of the chosen group. */
static void draw_scan(const struct cabinet *cabinet, struct scene *scene, struct box box)
{
	const struct initials *initials = &cabinet->initials;
	struct grid grid = grid_fit(box, GROUP, (struct point){ 96, 64 }, 160);

	for (int i = 0; i < GROUP; i++) {
		int first = initials->in_group ? initials->letter / GROUP * GROUP + i : i * GROUP;
		char text[sizeof("ABC\nDEF")] = { alphabet[first] };

		if (!initials->in_group)
			snprintf(text, sizeof(text), "%.3s\n%.3s", alphabet + first,
				 alphabet + first + 3);
		draw_scan_stop(scene, grid_cell(&grid, i), text,
			       first == initials->letter && choice_is_marked(cabinet));
	}
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	struct box body;
	int unit;

	draw_page(scene, result_praise(cabinet), COLOUR_ACCENT);
	draw_menu_hints(cabinet, scene);
	draw_page_side_panel(cabinet, scene, cabinet->playing);
	body = page_body(scene);
	unit = body.h / 20;
	draw_number(scene, box_cut_top(&body, 4 * unit), 48, COLOUR_ACCENT,
		    cabinet->session.score.points);
	draw_text(scene, box_cut_top(&body, 2 * unit), 22, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_YOUR_INITIALS));
	(scan_is_running(cabinet) ? draw_scan : draw_wheel)(cabinet, scene,
							    box_cut_bottom(&body, 5 * unit));
	draw_slots(cabinet, scene, body);
}

const struct view initials_view = {
	.enter = enter,
	.press = press,
	.deadline_us = deadline_us,
	.expire = expire,
	.panel = panel,
	.draw = draw,
	.scan_count = scan_count,
	.scan_next = scan_next,
	.scan_buttons = BIT(BUTTON_BACK),
};
