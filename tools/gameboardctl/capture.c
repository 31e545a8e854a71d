// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "board/line.h"
#include "board/wiring.h"
#include "command.h"
#include "edge_file.h"
#include "kmod/debounce.h"

#define QUIET_MS (DEBOUNCE_BOUNCE_MAX_NS / 1000000)

struct capture {
	struct line *line;
	bool began_closed, closed, too_long;
	int64_t first_ns;
	struct actuation actuation;
};

static int find_contact(const struct wiring *wiring, const char *name, struct pin *pin)
{
	for (int input_line = 0; input_line < INPUT_LINE_COUNT; input_line++) {
		const struct wire *wire = wiring_find(wiring, WIRE_INPUT, input_line);

		if (strcasecmp(name, input_line_name(input_line)) != 0)
			continue;
		if (!wire)
			return command_failed(
				"the device tree has no '%s'; name its pin, as in gpio5", name);
		*pin = wire->pin;
		return EXIT_SUCCESS;
	}
	return command_misused("'%s' is not a button's colour, a switch or a pin such as gpio5",
			       name);
}

static int find_pin(const struct wiring *wiring, const char *name, bool active_high,
		    struct pin *pin)
{
	const struct gpio_chip *header;
	struct gpio_chips chips;
	int64_t line;

	if (strncasecmp(name, "gpio", 4) != 0 ||
	    !parse_integer(name + 4, 0, HEADER_LINES - 1, &line))
		return find_contact(wiring, name, pin);
	gpio_chips_read(&chips);
	header = gpio_chips_header(&chips);
	if (!header)
		return command_failed("this computer has no Raspberry Pi header");
	*pin = (struct pin){
		.chip = *header,
		.line = line,
		.flags = active_high ? PIN_PULL_DOWN : PIN_PULL_UP | PIN_ACTIVE_LOW,
	};
	return EXIT_SUCCESS;
}

static bool is_held_by_board(const struct wiring *wiring, const struct pin *pin)
{
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		if (wiring_gives_to_device(wiring, wire) && pins_are_one(&wire->pin, pin))
			return sysfs_has(wiring->device.text, "driver");
	return false;
}

static int explain_busy(const struct wiring *wiring, const struct pin *pin)
{
	const char *driver = wiring->binding == BINDING_STOCK ? "gpio_keys" : "gameboard";
	struct label place = pin_label(pin), owner = line_owner(pin);

	if (strcmp(owner.text, DAEMON_LINE_OWNER) == 0)
		return command_failed("%s is held by %s. Free it with 'systemctl stop gameboard'.",
				      place.text, owner.text);
	if (is_held_by_board(wiring, pin))
		return command_failed("%s is held by the %s module. Free it with "
				      "'systemctl stop gameboard; modprobe -r %s', and "
				      "give it back with 'modprobe %s; systemctl start gameboard'.",
				      place.text, driver, driver, driver);
	return command_failed("%s is held by '%s'. Stop that program, or unload its driver.",
			      place.text, owner.text);
}

/* The same level twice is a pulse too short for the kernel to see, and is left out. */
static void add_edge(struct capture *capture, const struct line_edge *edge)
{
	struct actuation *actuation = &capture->actuation;

	if (edge->active == capture->closed)
		return;
	capture->closed = edge->active;
	if (!actuation->count)
		capture->first_ns = edge->time_ns;
	capture->too_long |= actuation->count == ACTUATION_EDGES_MAX ||
			     edge->time_ns - capture->first_ns > ACTUATION_NS_MAX;
	if (!capture->too_long)
		actuation->edges_ns[actuation->count++] = edge->time_ns - capture->first_ns;
}

/* Wait for edges, and collect them until the line is quiet. Returns its level then. */
static int collect(struct capture *capture)
{
	struct pollfd queue = { .fd = line_fd(capture->line), .events = POLLIN };
	struct line_edge edges[LINE_EDGES_MAX];

	capture->began_closed = capture->closed;
	capture->too_long = false;
	capture->actuation.count = 0;
	for (int wait_ms = -1; !capture->too_long && poll(&queue, 1, wait_ms) > 0;
	     wait_ms = QUIET_MS) {
		int count = line_read_edges(capture->line, edges);

		if (count < 0)
			return count;
		for (int i = 0; i < count; i++)
			add_edge(capture, &edges[i]);
	}
	return line_get(capture->line);
}

/* Returns whether it was a press or a release. What the format cannot hold becomes a comment. */
static bool print_actuation(struct capture *capture, bool closed)
{
	struct actuation *actuation = &capture->actuation;
	bool changed = closed != capture->began_closed;

	if (capture->too_long) {
		puts("# left out: the line did not come to rest");
		return false;
	}
	if (closed != capture->closed) {
		puts("# left out: edges came faster than they could be read");
		return false;
	}
	if (!changed && closed && actuation->count) {
		printf("# left out: %d edges while it was held\n", actuation->count);
	} else if (actuation->count) {
		if (changed)
			actuation->kind = closed ? ACTUATION_PRESS : ACTUATION_RELEASE;
		else
			actuation->kind = ACTUATION_NOISE;
		actuation_write(actuation, stdout);
	}
	return changed;
}

static int record(struct line *line, const struct pin *pin, int64_t count)
{
	struct capture capture = { .line = line };
	int level = line_get(line);

	printf("# Edges of %s, from gameboardctl capture\n", pin_label(pin).text);
	fputs("Press the button, hold it a moment, and let go. Ctrl-C ends the capture.\n", stderr);
	while (level >= 0 && fflush(stdout) == 0 && count > 0) {
		capture.closed = level;
		level = collect(&capture);
		if (level >= 0)
			count -= print_actuation(&capture, level);
	}
	return level < 0 ? command_failed("%s: %s", pin_label(pin).text, strerror(-level)) : 0;
}

static int capture_from(const char *name, bool active_high, int64_t count)
{
	struct wiring wiring;
	struct pin pin = {};
	struct line *line;
	int ret;

	wiring_read(&wiring);
	ret = find_pin(&wiring, name, active_high, &pin);
	if (ret != EXIT_SUCCESS)
		return ret;
	ret = line_request(&pin, LINE_EDGES, &line);
	if (ret == -EBUSY)
		return explain_busy(&wiring, &pin);
	if (ret < 0)
		return command_failed("cannot watch %s: %s%s", pin_label(&pin).text, strerror(-ret),
				      ret == -EACCES ? "; try it with sudo" : "");
	ret = record(line, &pin, count);
	line_release(line);
	return ret;
}

static int run(int argc, char **argv)
{
	static const struct option options[] = {
		{ "count", required_argument, NULL, 'c' },
		{ "active-high", no_argument, NULL, 'a' },
		{},
	};
	int64_t count = INT64_MAX;
	bool active_high = false;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (option == 'a')
			active_high = true;
		else if (!parse_integer(optarg, 1, INT32_MAX, &count))
			return command_misused("'%s' is not a count of 1 or more", optarg);
	}
	if (argc - optind != 1)
		return command_misused("name one button");
	return capture_from(argv[optind], active_high, count);
}

const struct command capture_command = {
	.name = "capture",
	.arguments = "BUTTON [--count N] [--active-high] >FILE",
	.summary = "Record a real button's edges",
	.details =
		"BUTTON is yellow, red, green, blue, a switch's name, or a pin such as gpio5.\n"
		"A pin is taken to close to ground, unless --active-high is given.\n"
		"--count stops after N presses and releases. 'gameboardctl debounce' reads FILE.\n",
	.run = run,
};
