// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/buttons.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "board/wire_names.h"
#include "loop/timer.h"

/* In rising order of urgency. The most urgent of all buttons is given. */
enum hint { HINT_NONE, HINT_WORN, HINT_SET_TIME, HINT_IGNORED };

static const char *const hints[] = {
	[HINT_WORN] = "Replace the button. It plays meanwhile.",
	[HINT_SET_TIME] = "Set that debounce time, or replace the button.",
	[HINT_IGNORED] = "Free or replace the button, and check its wires.",
};

static enum hint describe_button(const struct buttons *buttons, enum button button, FILE *text)
{
	const struct fault_detector *detector = &buttons->detectors[button];
	const struct learnt_times *learnt = &buttons->in_force[button];
	const struct wiring *wiring = &buttons->board->wiring;
	const struct wire *wire = wiring_find(wiring, WIRE_INPUT, button);
	int suggested_us = detector->suggested_release_us;

	if (detector->fault == BUTTON_HEALTHY && !learnt->press_us && !learnt->release_us)
		return HINT_NONE;
	fprintf(text, "%s%s", ftell(text) ? "; " : "", button_colour_names[button]);
	if (wire)
		fprintf(text, " on %s", wire_place(wire).text);

	if (detector->fault != BUTTON_HEALTHY) {
		fputs(detector->fault == BUTTON_STUCK ? " is stuck" : " is chattering", text);
		if (suggested_us && wiring->binding == BINDING_STOCK)
			fprintf(text, ", which debounce_ms=%d in config.txt would cure",
				suggested_us / 1000);
		else if (suggested_us)
			fprintf(text, ", which [board] release_us = %d would cure", suggested_us);
		return suggested_us ? HINT_SET_TIME : HINT_IGNORED;
	}
	if (learnt->release_us) {
		fprintf(text, " is worn, so its release time has risen to %d us",
			learnt->release_us);
		return HINT_WORN;
	}
	/* A player does not notice a longer press time, so filtered noise is not a fault. */
	fprintf(text, " has a noisy cable, so its press time has risen to %d us", learnt->press_us);
	return HINT_NONE;
}

static void report(const struct buttons *buttons)
{
	const struct health *backend = &buttons->backend_health;
	char detail[sizeof(backend->detail)] = "";
	FILE *text = fmemopen(detail, sizeof(detail) - 1, "w");
	enum hint hint = HINT_NONE;

	if (text && backend->state != HEALTH_OK)
		fputs(backend->detail, text);
	for (int button = 0; text && button < BUTTON_COUNT; button++) {
		enum hint own = describe_button(buttons, button, text);

		hint = max(hint, own);
	}
	if (text)
		fclose(text);
	health_report(&buttons->board->health, COMPONENT_BUTTONS,
		      hint ? HEALTH_FAULTY : backend->state,
		      hint && backend->state != HEALTH_FAULTY ? hints[hint] : backend->hint, "%s",
		      *detail ? detail : backend->detail);
}

/* Returns whether the button's learnt times have changed. */
static bool check_learnt(struct buttons *buttons, enum button button)
{
	struct learnt_times before = buttons->in_force[button], now = {};

	if (buttons->backend && buttons->backend->read_learnt(buttons->backend, button, &now))
		learnt_set(&buttons->learnt, button, now);
	buttons->in_force[button] = now;
	buttons->learnt_check_us[button] = TIME_NEVER;
	if (now.release_us > before.release_us && !buttons->detectors[button].muted)
		fault_detector_forget_doubles(&buttons->detectors[button]);
	return now.press_us != before.press_us || now.release_us != before.release_us;
}

static void set_timer(struct buttons *buttons)
{
	bool now = buttons->switches != buttons->switches_sent || buttons->learnt.unsaved;
	int64_t due_us = now ? 0 : TIME_NEVER;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		due_us = min(due_us, buttons->detectors[button].check_us);
		due_us = min(due_us, buttons->learnt_check_us[button]);
	}
	timer_set(buttons->timer, due_us);
}

/* Act on what has changed in a button's fault detector. */
static void follow(struct buttons *buttons, enum button button, const struct fault_detector *before,
		   int64_t time_us)
{
	const struct fault_detector *now = &buttons->detectors[button];
	bool was_heard = before->down && !before->muted, heard = now->down && !now->muted;

	if (heard != was_heard)
		input_mux_button(buttons->mux, buttons, button, heard, time_us);
	if (now->fault != before->fault ||
	    now->suggested_release_us != before->suggested_release_us)
		report(buttons);
	set_timer(buttons);
}

/* Only changes are sent, as another source may have moved a switch of the mux. */
static void send_switches(struct buttons *buttons, int64_t time_us)
{
	unsigned int changed = buttons->switches ^ buttons->switches_sent;

	buttons->switches_sent = buttons->switches;
	for (int id = 0; id < SWITCH_COUNT; id++)
		if (changed & BIT(id))
			input_mux_switch(buttons->mux, id, buttons->switches & BIT(id), time_us);
}

static int on_timer(sd_event_source *source, uint64_t due_us, void *data)
{
	struct buttons *buttons = data;
	int64_t now_us = clock_now_us();

	send_switches(buttons, now_us);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct fault_detector before = buttons->detectors[button];
		struct button_wear wear;

		if (now_us >= buttons->learnt_check_us[button] && check_learnt(buttons, button))
			report(buttons);
		if (now_us < before.check_us)
			continue;
		buttons_wear(buttons, button, &wear);
		buttons->detectors[button].in_play = buttons->mux->in_play & BIT(button);
		fault_detector_check(&buttons->detectors[button], wear.dropouts, now_us);
		follow(buttons, button, &before, now_us);
	}
	learnt_save(&buttons->learnt);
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
		send_switches(buttons, time_us);
		return;
	}
	/* Nothing announces what a filter has learnt, so it is asked once the button is at rest. */
	buttons->learnt_check_us[input_line] = time_us + CALM_US;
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

static void on_backend_health(void *context, enum component component, const struct health *health)
{
	struct buttons *buttons = context;

	if (component == COMPONENT_BUTTONS) {
		buttons->backend_health = *health;
		for (int button = 0; button < BUTTON_COUNT; button++)
			check_learnt(buttons, button);
		report(buttons);
		set_timer(buttons);
	} else {
		health_report(&buttons->board->health, component, health->state, health->hint, "%s",
			      health->detail);
	}
}

static struct label list_names(unsigned int input_lines)
{
	struct label names = { "" };
	char *end = names.text;

	for (int line = 0; line < INPUT_LINE_COUNT; line++)
		if (input_lines & BIT(line))
			end = stpcpy(stpcpy(end, *names.text ? ", " : ""), input_line_name(line));
	return names;
}

void buttons_report_buttons(struct buttons *buttons, unsigned int found, const char *through)
{
	if (~found & BUTTONS_ALL)
		health_report(&buttons->health, COMPONENT_BUTTONS, HEALTH_FAULTY,
			      "The overlay must describe all four buttons.",
			      "not in the device tree: %s", list_names(~found & BUTTONS_ALL).text);
	else
		health_report(&buttons->health, COMPONENT_BUTTONS, HEALTH_OK, "", "%s", through);
}

void buttons_report_switches(struct buttons *buttons, unsigned int found)
{
	found &= ~BUTTONS_ALL;
	health_report(&buttons->board->health, COMPONENT_SWITCHES,
		      found ? HEALTH_OK : HEALTH_MISSING, "", "%s",
		      found ? list_names(found).text : "not fitted");
}

void buttons_probe(struct buttons *buttons, unsigned int devices)
{
	struct board *board = buttons->board;

	if (board->backend == BOARD_AUTO) {
		health_report(&board->health, COMPONENT_SWITCHES, HEALTH_MISSING, "", "no board");
		return;
	}
	if (!buttons->backend)
		buttons->backend = board->backend == BOARD_LIBGPIOD ? gpiod_backend_new(buttons) :
								      driver_backend_new(buttons);
	if (!buttons->backend)
		health_report_errno(&board->health, COMPONENT_BUTTONS, -ENOMEM, "the board");
	else if (devices & buttons->backend->devices)
		buttons->backend->probe(buttons->backend);
}

void buttons_release(struct buttons *buttons)
{
	if (!buttons->backend)
		return;
	for (int button = 0; button < BUTTON_COUNT; button++)
		check_learnt(buttons, button);
	buttons->backend->free(buttons->backend);
	buttons->backend = NULL;
	memset(buttons->in_force, 0, sizeof(buttons->in_force));
	buttons_lost(buttons);
}

void buttons_debounce_changed(struct buttons *buttons, enum button button)
{
	struct fault_detector before = buttons->detectors[button];

	fault_detector_forget_doubles(&buttons->detectors[button]);
	follow(buttons, button, &before, clock_now_us());
}

void buttons_wear(struct buttons *buttons, enum button button, struct button_wear *wear)
{
	*wear = (struct button_wear){
		.missing = true,
		.fault = buttons->detectors[button].fault,
		.suggested_release_us = buttons->detectors[button].suggested_release_us,
	};
	if (wear->fault == BUTTON_HEALTHY && buttons->in_force[button].release_us)
		wear->fault = BUTTON_CHATTERING;
	if (buttons->backend)
		buttons->backend->read_wear(buttons->backend, button, wear);
}

int buttons_start(struct buttons *buttons, struct board *board, struct input_mux *mux,
		  const struct learnt_storage *storage)
{
	*buttons = (struct buttons){
		.board = board,
		.mux = mux,
		.health = { on_backend_health, buttons },
		.backend_health.hint = "",
		.switches = SWITCHES_PLAYING,
		.switches_sent = SWITCHES_PLAYING,
	};
	learnt_load(&buttons->learnt, storage);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		fault_detector_start(&buttons->detectors[button], false, clock_now_us());
		buttons->learnt_check_us[button] = TIME_NEVER;
	}
	return timer_new(board->loop, SD_EVENT_PRIORITY_NORMAL, on_timer, buttons, &buttons->timer);
}

void buttons_stop(struct buttons *buttons)
{
	buttons_release(buttons);
	learnt_save(&buttons->learnt);
	sd_event_source_disable_unref(buttons->timer);
}
