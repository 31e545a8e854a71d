// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "config/load.h"
#include "dbus/names.h"
#include "steps.h"
#include "tools/gameboardctl/command.h"
#include "util/lines.h"
#include "util/time.h"

#define WAIT_S 15
#define WAIT_S_MAX 3600

static void (*const steps[])(struct session *session) = {
	[COMPONENT_BUTTONS] = step_buttons, [COMPONENT_SWITCHES] = step_switches,
	[COMPONENT_LAMPS] = step_lamps,	    [COMPONENT_TALLY] = step_tally,
	[COMPONENT_DIGITS] = step_digits,   [COMPONENT_LCD] = step_lcd,
	[COMPONENT_SPEAKER] = step_speaker, [COMPONENT_STRIP] = step_strip,
	[COMPONENT_RELAYS] = step_relays,   [COMPONENT_CEC] = step_cec,
	[COMPONENT_COINS] = step_coins,
};

static void try_part(struct session *session, enum component component)
{
	const struct health *health = &session->health[component];

	printf("\n== %s\n", component_names[component]);
	if (component == COMPONENT_CEC && health->state != HEALTH_UNUSED) {
		step_cec(session);
		return;
	}
	if (health->state == HEALTH_MISSING || health->state == HEALTH_UNUSED) {
		printf("Skipped: %s. %s\n", health->detail, health->hint);
		return;
	}
	/* One bad button is no reason to leave the others untried. */
	if (health->state != HEALTH_OK)
		selftest_fault(session, "%s: %s. %s", component_names[component], health->detail,
			       health->hint);
	if (health->state == HEALTH_OK || component == COMPONENT_BUTTONS)
		steps[component](session);
	panel_clear(&session->panel);
	selftest_show(session);
}

static int step_through(struct session *session, unsigned int components)
{
	const struct health *buttons = &session->health[COMPONENT_BUTTONS];

	if (buttons->state == HEALTH_MISSING)
		return command_failed("%s. %s", buttons->detail, buttons->hint);
	printf("Testing the board through: %s\n",
	       board_hardware_ops.backend_name(session->hardware));
	for (size_t component = 0; component < ARRAY_SIZE(steps) && !session->input_ended;
	     component++) {
		bool asked_for = components ? components & BIT(component) :
					      session->health[component].state != HEALTH_UNUSED;

		if (steps[component] && asked_for)
			try_part(session, component);
	}

	fflush(session->faults);
	if (session->fault_count)
		printf("\nTo mend:\n%s", session->fault_text);
	if (session->input_ended)
		return command_failed("the answers ended before the test did");
	if (!session->fault_count)
		puts("\nNo faults found.");
	return session->fault_count ? EXIT_FAILURE : EXIT_SUCCESS;
}

static bool cabinet_is_running(void)
{
	sd_bus *bus = NULL;
	bool running =
		sd_bus_open_system(&bus) >= 0 && sd_bus_get_name_creds(bus, BUS_NAME, 0, NULL) >= 0;

	sd_bus_flush_close_unref(bus);
	return running;
}

static int test_board(unsigned int components, int64_t wait_s)
{
	struct session session = { .timeout_us = wait_s * US_PER_S };
	struct settings *settings;
	struct settings_load load = { 0 };
	int ret;

	if (geteuid() != 0)
		return command_failed("the board's devices need root; run it with sudo");
	if (cabinet_is_running())
		return command_failed("the cabinet has the board; first run "
				      "'sudo systemctl stop gameboard'");
	settings = settings_load(&load);
	if (!settings || load.bad_lines) {
		settings_free(settings);
		return command_failed("%s", load.first_mistake.text);
	}
	settings->board.controllers = false;
	ret = selftest_open(&session, &settings->board);
	settings_free(settings);
	ret = ret < 0 ? command_failed("%s", strerror(-ret)) : step_through(&session, components);
	selftest_close(&session);
	return ret;
}

static unsigned int part_bit(const char *name)
{
	for (size_t component = 0; component < ARRAY_SIZE(steps); component++)
		if (steps[component] && strcasecmp(name, component_names[component]) == 0)
			return BIT(component);
	return 0;
}

static int run(int argc, char **argv)
{
	static const struct option options[] = { { "wait", required_argument, NULL, 'w' }, {} };
	unsigned int components = 0;
	int64_t wait_s = WAIT_S;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (!parse_integer(optarg, 1, WAIT_S_MAX, &wait_s))
			return command_misused("'%s' is not a number of seconds from 1 to %d",
					       optarg, WAIT_S_MAX);
	}
	for (int i = optind; i < argc; i++) {
		if (!part_bit(argv[i]))
			return command_misused("the board has no part '%s'", argv[i]);
		components |= part_bit(argv[i]);
	}
	return test_board(components, wait_s);
}

const struct command selftest_command = {
	.name = "selftest",
	.arguments = "[PART]... [--wait SECONDS]",
	.summary = "Try each button, lamp and digit with you, and name wiring faults",
	.details =
		"PART is buttons, switches, lamps, tally, digits, lcd, speaker, strip, relays, cec or\n"
		"coins; the default is all that are in use.\n"
		"--wait is how long a button has to answer, 15 s at first.\n"
		"Stop the service before, and run this as root. The exit status is 1 after a fault.\n",
	.run = run,
};
