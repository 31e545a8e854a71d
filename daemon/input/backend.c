// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/backend.h"

#include <stdio.h>
#include <string.h>

#include "loop/timer.h"

void way_scan_within(const struct way_host *host, int64_t delay_us)
{
	int64_t wanted_us = clock_now_us() + delay_us;
	uint64_t due_us = 0;

	sd_event_source_get_time(host->scan_timer, &due_us);
	if (sd_event_source_get_enabled(host->scan_timer, NULL) <= 0 ||
	    (uint64_t)wanted_us < due_us)
		timer_set(host->scan_timer, wanted_us);
}

static void list_inputs(unsigned int input_lines, char *text)
{
	const char *separator = "";

	*text = '\0';
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++) {
		if (!(input_lines & BIT(input_line)))
			continue;
		text = stpcpy(stpcpy(text, separator), input_line_name(input_line));
		separator = ", ";
	}
}

void way_report_buttons(const struct way_host *host, unsigned int found, const char *through)
{
	char names[64];

	list_inputs(~found & BUTTONS_ALL, names);
	if (*names)
		health_report(&host->health, COMPONENT_BUTTONS, HEALTH_FAULTY,
			      "The overlay must describe all four buttons.",
			      "not in the device tree: %s", names);
	else
		health_report(&host->health, COMPONENT_BUTTONS, HEALTH_OK, "", "%s", through);
}

void way_report_switches(const struct way_host *host, unsigned int found)
{
	char names[64];

	list_inputs(found & ~BUTTONS_ALL, names);
	health_report(&host->health, COMPONENT_SWITCHES, *names ? HEALTH_OK : HEALTH_MISSING, "",
		      "%s", *names ? names : "not fitted");
}

struct input_line_settings way_contact_settings(const struct way_host *host, int input_line)
{
	struct input_line_settings settings = host->wiring->input_lines[input_line];

	if (input_line < BUTTON_COUNT) {
		settings.press_us = host->config->press_us[input_line] ?: settings.press_us;
		settings.release_us = host->config->release_us[input_line] ?: settings.release_us;
	}
	return settings;
}

void way_digits_text(const struct panel *panel, int count, char text[SEGMENTS_DIGITS_MAX + 1])
{
	const char *digits = panel->digits;

	while ((int)strlen(digits) > count && *digits == ' ')
		digits++;
	snprintf(text, SEGMENTS_DIGITS_MAX + 1, "%*s", min(count, SEGMENTS_DIGITS_MAX), digits);
}
