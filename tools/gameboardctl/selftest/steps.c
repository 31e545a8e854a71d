// SPDX-License-Identifier: GPL-2.0-or-later
#include "steps.h"

#include <string.h>

#include "board/wire_names.h"
#include "input/fault_detector.h"
#include "loop/clock.h"

#define LCD_SAMPLE "0123456789ABCDEF"
#define TONE_HZ 440

static void report_swap(struct session *session, const struct wire *wire, const struct wire *found)
{
	selftest_fault(session, "the %s is wired to %s, and belongs on %s", wire_name(wire).text,
		       wire_place(found).text, wire_place(wire).text);
}

static void report_silence(struct session *session, const struct wire *wire)
{
	struct button_wear wear = {};

	/* A contact that was closed from the start takes this long to be called stuck. */
	selftest_pause(session,
		       session->opened_us + STUCK_FROM_START_US + US_PER_S - clock_now_us());
	if (wire->index < BUTTON_COUNT)
		board_hardware_ops.read_wear(session->hardware, wire->index, &wear);
	if (wear.fault != BUTTON_HEALTHY)
		selftest_fault(session, "the %s on %s is %s", wire_name(wire).text,
			       wire_place(wire).text,
			       wear.fault == BUTTON_STUCK ? "closed all the time" : "chattering");
	else
		selftest_fault(session, "the %s does not reach %s: check both of its wires",
			       wire_name(wire).text, wire_place(wire).text);
}

static void step_inputs(struct session *session, int first, int end, const char *request)
{
	for (int input_line = first; input_line < end; input_line++) {
		const struct wire *wire = wiring_find(&session->wiring, WIRE_INPUT, input_line);
		const struct wire *found;
		int moved;

		if (!wire)
			continue;
		printf("%s the %s.\n", request, wire_name(wire).text);
		moved = selftest_wait_for_input(session);
		found = moved < 0 ? NULL : wiring_find(&session->wiring, WIRE_INPUT, moved);
		if (!found)
			report_silence(session, wire);
		else if (found != wire)
			report_swap(session, wire, found);
		else
			puts("  good");
	}
}

void step_buttons(struct session *session)
{
	step_inputs(session, 0, BUTTON_COUNT, "Press and release");
}

void step_switches(struct session *session)
{
	step_inputs(session, BUTTON_COUNT, INPUT_LINE_COUNT, "Flip, and flip back,");
}

void step_lamps(struct session *session)
{
	static const char letters[] = "yrgbn";

	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++) {
		const struct wire *driven = wiring_find(&session->wiring, WIRE_LAMP, lamp), *lit;
		int answer;

		if (!driven)
			continue;
		session->panel.lamps = BIT(lamp);
		selftest_show(session);
		answer = selftest_ask(session,
				      "Which lamp is lit: yellow, red, green, blue or none?",
				      letters, NULL);
		if (!answer)
			return;
		lit = wiring_find(&session->wiring, WIRE_LAMP, strchr(letters, answer) - letters);
		if (answer == 'n' || !lit)
			selftest_fault(
				session,
				"%s does not light the %s: check its wires, and which way round it is",
				wire_place(driven).text, wire_name(driven).text);
		else if (lit != driven)
			report_swap(session, lit, driven);
	}
}

bool answer_is_no(struct session *session, const char *question,
		  void (*animate)(struct session *session))
{
	selftest_show(session);
	return selftest_ask(session, path_of("%s (yes or no)", question).text, "yn", animate) ==
	       'n';
}

static void count_up(struct session *session)
{
	session->panel.tally = (session->panel.tally + 1) % (PANEL_TALLY_MAX + 1);
	selftest_show(session);
}

/* Only a tally that fails as a whole is worth a question for each LED. */
void step_tally(struct session *session)
{
	int faults = session->fault_count;

	if (!answer_is_no(session, "Do all tally LEDs light, one after the other?", count_up))
		return;
	for (int led = 0; led < PANEL_TALLY_MAX; led++) {
		const struct wire *wire = wiring_find(&session->wiring, WIRE_TALLY, led);

		session->panel.tally = led + 1;
		if (wire &&
		    answer_is_no(session, path_of("Has LED %d come on?", led + 1).text, NULL))
			selftest_fault(session, "%s does not light %s", wire_place(wire).text,
				       wire_name(wire).text);
	}
	if (session->fault_count == faults)
		selftest_fault(session,
			       "the tally is wrong: check it against 'gameboardctl wiring'");
}

static void report_digit(struct session *session, int digit)
{
	const struct wiring *wiring = &session->wiring;
	const struct wire *a = wiring_find(wiring, WIRE_SEGMENT, digit * SEGMENTS_PER_DIGIT);
	const struct wire *common = wiring_find(wiring, WIRE_DIGIT_SELECT, digit);

	if (wiring->modules.digit_chip)
		selftest_fault(session, "digit %d of the %s is wrong. " HINT_DIGIT_CHIP, digit + 1,
			       digit_chip_name(&wiring->modules).text);
	else if (a || common)
		selftest_fault(session,
			       "digit %d is wrong: %s %s; 'gameboardctl wiring' has the rest",
			       digit + 1, a ? "its segment a belongs on" : "its common belongs on",
			       wire_place(a ?: common).text);
}

/* A panel's digits are the right-hand ones of a longer display. */
void step_digits(struct session *session)
{
	int count = session->wiring.digits;

	for (int digit = max(count - PANEL_DIGITS, 0); digit < count; digit++) {
		panel_set_digits(&session->panel, "");
		session->panel.digits[PANEL_DIGITS - count + digit] = '8';
		if (answer_is_no(session,
				 path_of("Does digit %d from the left, alone, show a whole 8?",
					 digit + 1)
					 .text,
				 NULL))
			report_digit(session, digit);
	}
}

void step_lcd(struct session *session)
{
	panel_set_lcd(&session->panel, LCD_SAMPLE);
	for (int note = 0; note < PANEL_NOTES; note++)
		snprintf(session->panel.notes[note].text, PANEL_NOTE_BYTES, LCD_SAMPLE);
	if (!answer_is_no(session, "Does the LCD read " LCD_SAMPLE " in each row?", NULL))
		return;
	if (wiring_lcd_backpack(&session->wiring).fitted)
		selftest_fault(
			session,
			"the LCD is wrong: if part of it shows, name its size in config.txt; "
			"if nothing or blocks, turn the contrast screw on its backpack");
	else
		selftest_fault(
			session,
			"the LCD is wrong: if half of it shows, add or remove lcd_linear in "
			"config.txt; if nothing or blocks, turn its contrast; otherwise check "
			"its wires against 'gameboardctl wiring'");
}

static void beep(struct session *session)
{
	session->panel.tone_hz = session->panel.tone_hz ? 0 : TONE_HZ;
	selftest_show(session);
}

void step_speaker(struct session *session)
{
	const struct wire *wire = wiring_find(&session->wiring, WIRE_SPEAKER, -1);

	if (answer_is_no(session, "Does the speaker beep?", beep))
		selftest_fault(session, "the speaker on %s is silent: check both of its wires",
			       wire ? wire_place(wire).text : "its PWM pin");
}
