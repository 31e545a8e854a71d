// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/buttons.h"

#include <stdio.h>
#include <string.h>

#include "board/wire_names.h"
#include "loop/timer.h"

static void describe_fault(const struct buttons *buttons, enum button button, FILE *text)
{
	const struct fault_detector *detector = &buttons->detectors[button];
	const struct wire *wire = wiring_find(buttons->wiring, WIRE_INPUT, button);

	fprintf(text, "%s%s", ftell(text) ? "; " : "", button_colour_names[button]);
	if (wire)
		fprintf(text, " on %s", wire_place(wire).text);
	fprintf(text, " is %s", detector->fault == BUTTON_STUCK ? "stuck" : "chattering");
	if (detector->suggested_release_us && buttons->wiring->binding == BINDING_STOCK)
		fprintf(text, ", which debounce_ms=%d in config.txt would cure",
			detector->suggested_release_us / 1000);
	else if (detector->suggested_release_us)
		fprintf(text, ", which [board] release_us = %d would cure",
			detector->suggested_release_us);
}

static void report(const struct buttons *buttons)
{
	const struct health_listener *listener = &buttons->listener->health;
	struct health health = { .state = HEALTH_FAULTY };
	FILE *text = fmemopen(health.detail, sizeof(health.detail) - 1, "w");
	bool curable = true;

	for (int button = 0; text && button < BUTTON_COUNT; button++) {
		if (buttons->detectors[button].fault == BUTTON_HEALTHY)
			continue;
		describe_fault(buttons, button, text);
		curable &= buttons->detectors[button].suggested_release_us > 0;
	}
	if (text)
		fclose(text);
	health.hint = curable ? "Set that debounce time, or replace the button." :
				"Free or replace the button, and check its wires.";
	listener->reported(listener->context, COMPONENT_BUTTONS,
			   *health.detail ? &health : &buttons->of_way);
}

static void set_timer(struct buttons *buttons)
{
	int64_t due_us =
		buttons->switches == (buttons->mux->toggled ^ SWITCHES_PLAYING) ? TIME_NEVER : 0;

	for (int button = 0; button < BUTTON_COUNT; button++)
		due_us = min(due_us, buttons->detectors[button].check_us);
	timer_set(buttons->timer, due_us);
}

/* Act on whatever has changed in a button's diagnosis. */
static void follow(struct buttons *buttons, enum button button, const struct fault_detector *before,
		   int64_t time_us)
{
	const struct fault_detector *now = &buttons->detectors[button];
	bool was_heard = before->down && !before->muted, heard = now->down && !now->muted;

	if (heard != was_heard)
		input_mux_button(buttons->mux, buttons, button, heard, time_us);
	if (now->fault != before->fault ||
	    now->suggested_release_us != before->suggested_release_us) {
		report(buttons);
		buttons->listener->fault_changed(buttons->listener->context, button);
	}
	set_timer(buttons);
}

static int on_timer(sd_event_source *source, uint64_t due_us, void *data)
{
	struct buttons *buttons = data;
	int64_t now_us = clock_now_us();

	for (int id = 0; id < SWITCH_COUNT; id++)
		input_mux_switch(buttons->mux, id, buttons->switches & BIT(id), now_us);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct fault_detector before = buttons->detectors[button];
		struct button_wear wear;

		if (now_us < before.check_us)
			continue;
		buttons_wear(buttons, button, &wear);
		fault_detector_check(&buttons->detectors[button], wear.dropouts, now_us);
		follow(buttons, button, &before, now_us);
	}
	set_timer(buttons);
	return 0;
}

static void note_switch(struct buttons *buttons, enum switch_id id, bool on)
{
	buttons->switches = (buttons->switches & ~BIT(id)) | (on ? BIT(id) : 0);
}

void buttons_found(struct buttons *buttons, int input_line, bool on)
{
	int64_t now_us = clock_now_us();
	struct fault_detector before;

	if (input_line >= BUTTON_COUNT) {
		note_switch(buttons, input_line - BUTTON_COUNT, on);
		set_timer(buttons);
		return;
	}
	before = buttons->detectors[input_line];
	fault_detector_start(&buttons->detectors[input_line], on, now_us);
	follow(buttons, input_line, &before, now_us);
}

void buttons_changed(struct buttons *buttons, int input_line, bool on, int64_t time_us)
{
	struct fault_detector before;

	if (input_line >= BUTTON_COUNT) {
		note_switch(buttons, input_line - BUTTON_COUNT, on);
		input_mux_switch(buttons->mux, input_line - BUTTON_COUNT, on, time_us);
		return;
	}
	before = buttons->detectors[input_line];
	fault_detector_change(&buttons->detectors[input_line], on, time_us);
	follow(buttons, input_line, &before, time_us);
}

void buttons_lost(struct buttons *buttons)
{
	buttons->switches = SWITCHES_PLAYING;
	for (int button = 0; button < BUTTON_COUNT; button++)
		buttons_found(buttons, button, false);
}

void buttons_report(struct buttons *buttons, const struct health *of_way)
{
	buttons->of_way = *of_way;
	report(buttons);
}

void buttons_debounce_changed(struct buttons *buttons, enum button button)
{
	struct fault_detector before = buttons->detectors[button];

	fault_detector_forget_doubles(&buttons->detectors[button]);
	follow(buttons, button, &before, clock_now_us());
}

void buttons_wear(struct buttons *buttons, enum button button, struct button_wear *wear)
{
	struct backend *backend = *buttons->backend;

	*wear = (struct button_wear){
		.fault = buttons->detectors[button].fault,
		.suggested_release_us = buttons->detectors[button].suggested_release_us,
	};
	if (backend)
		backend->ops->read_wear(backend, button, wear);
}

int buttons_start(struct buttons *buttons, sd_event *loop)
{
	buttons->switches = SWITCHES_PLAYING;
	for (int button = 0; button < BUTTON_COUNT; button++)
		fault_detector_start(&buttons->detectors[button], false, clock_now_us());
	return timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_timer, buttons, &buttons->timer);
}

void buttons_stop(struct buttons *buttons)
{
	buttons->timer = sd_event_source_disable_unref(buttons->timer);
}
