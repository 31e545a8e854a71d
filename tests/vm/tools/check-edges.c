// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Plays the edge file on standard input on some buttons at once, resting after each actuation,
 * and prints what their input device made of it as shell assignments.
 */
#include <err.h>
#include <fcntl.h>
#include <inttypes.h>
#include <linux/input.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "loop/clock.h"
#include "tests/support/rig.h"

/* Time enough to queue an edge, on the slowest kernel. */
#define QUEUE_US 50
#define STAGGER_US 37

struct contact {
	unsigned int line, code;
	int64_t start_us;
	int events; /* since @start_us */
};

struct checker {
	int rig, input;
	int64_t rest_us;
	struct contact contacts[BUTTON_COUNT];
	int count;
	bool closed;

	int64_t actuations, missed, with_extra_events, noise_events, presses, releases;
	/* Of each actuation's first event, from its first edge. */
	int64_t earliest_timestamp_us, latest_timestamp_us, earliest_event_us, latest_event_us;
};

static void process_event(struct checker *checker, const struct input_event *event)
{
	int64_t timestamp_us = event->input_event_sec * US_PER_S + event->input_event_usec;

	if (event->type == EV_SYN && event->code == SYN_DROPPED)
		errx(EXIT_FAILURE, "the input device dropped events");
	for (struct contact *c = checker->contacts; c < checker->contacts + checker->count; c++) {
		if (event->type != EV_KEY || event->code != c->code)
			continue;
		checker->presses += event->value == 1;
		checker->releases += event->value == 0;
		if (c->events++)
			continue;
		checker->earliest_timestamp_us =
			min(checker->earliest_timestamp_us, timestamp_us - c->start_us);
		checker->latest_timestamp_us =
			max(checker->latest_timestamp_us, timestamp_us - c->start_us);
		checker->earliest_event_us =
			min(checker->earliest_event_us, clock_now_us() - c->start_us);
		checker->latest_event_us =
			max(checker->latest_event_us, clock_now_us() - c->start_us);
	}
}

static void listen_until(struct checker *checker, int64_t end_us)
{
	struct pollfd input = { .fd = checker->input, .events = POLLIN };
	struct input_event events[64];

	for (;;) {
		int64_t left_us = max(end_us - clock_now_us(), 0);
		ssize_t size;

		if (poll(&input, 1, (int)((left_us + US_PER_MS - 1) / US_PER_MS)) <= 0)
			return;
		size = read(checker->input, events, sizeof(events));
		if (size < 0)
			err(EXIT_FAILURE, "reading events");
		for (size_t i = 0; i < size / sizeof(*events); i++)
			process_event(checker, &events[i]);
	}
}

static void play(struct checker *checker, const struct actuation *actuation)
{
	int64_t start_us = clock_now_us() + QUEUE_US * (actuation->count + 4) * checker->count;
	int64_t end_ns = 0;

	for (int i = 0; i < checker->count; i++) {
		struct contact *contact = &checker->contacts[i];

		contact->start_us = start_us + i * STAGGER_US;
		contact->events = 0;
		end_ns = rig_play(checker->rig, contact->start_us * 1000, contact->line, actuation);
	}
	/* Waking for each event is slow, and arrival times are only used with one button. */
	if (checker->count > 1)
		sleep_until_us(end_ns / 1000 + checker->rest_us);
	listen_until(checker, end_ns / 1000 + checker->rest_us);
	checker->closed = actuation->kind == ACTUATION_PRESS;
}

static void check_actuation(struct checker *checker, const struct actuation *actuation)
{
	static const struct actuation press = { .kind = ACTUATION_PRESS, .count = 1 };
	static const struct actuation release = { .kind = ACTUATION_RELEASE, .count = 1 };

	if (checker->closed != (actuation->kind == ACTUATION_RELEASE))
		play(checker, checker->closed ? &release : &press);
	play(checker, actuation);

	for (int i = 0; i < checker->count; i++) {
		int events = checker->contacts[i].events;

		if (actuation->kind == ACTUATION_NOISE) {
			checker->noise_events += events;
			continue;
		}
		checker->actuations++;
		checker->missed += events == 0;
		checker->with_extra_events += events > 1;
	}
}

static bool parse_arguments(struct checker *checker, int argc, char **argv)
{
	int64_t line, code;

	if (argc < 5 || argc % 2 == 0 || argc > 3 + 2 * BUTTON_COUNT ||
	    !parse_integer(argv[2], 1, 60 * US_PER_S, &checker->rest_us))
		return false;
	for (int i = 3; i < argc; i += 2) {
		if (!parse_integer(argv[i], 0, RIG_LINES - 1, &line) ||
		    !parse_integer(argv[i + 1], 1, KEY_MAX, &code))
			return false;
		checker->contacts[checker->count++] =
			(struct contact){ .line = line, .code = code };
	}
	return true;
}

#define PRINT(figure) printf(#figure "=%" PRId64 " ", checker.figure)

int main(int argc, char **argv)
{
	struct checker checker = { .earliest_timestamp_us = TIME_NEVER,
				   .earliest_event_us = TIME_NEVER };
	struct error error;
	struct lines lines = {
		.file = stdin,
		.name = "the edge file",
		.bytes_max = EDGE_FILE_BYTES_MAX,
		.err = &error,
	};
	struct actuation actuation;
	struct input_event stale;
	int clock = CLOCK_MONOTONIC, ret;

	if (!parse_arguments(&checker, argc, argv))
		errx(EXIT_USAGE, "usage: check-edges DEVICE REST_US LINE CODE [LINE CODE]...");
	checker.rig = rig_open();
	checker.input = open(argv[1], O_RDONLY | O_NONBLOCK);
	/* A change of clock would turn whatever is queued into SYN_DROPPED. */
	while (checker.input >= 0 && read(checker.input, &stale, sizeof(stale)) > 0)
		;
	if (checker.input < 0 || ioctl(checker.input, EVIOCSCLOCKID, &clock))
		err(EXIT_FAILURE, "%s", argv[1]);

	while ((ret = actuation_read(&lines, &actuation)) > 0)
		check_actuation(&checker, &actuation);
	if (ret < 0)
		errx(EXIT_FAILURE, "%s", error.text);

	PRINT(actuations);
	PRINT(missed);
	PRINT(with_extra_events);
	PRINT(noise_events);
	PRINT(presses);
	PRINT(releases);
	PRINT(earliest_timestamp_us);
	PRINT(latest_timestamp_us);
	PRINT(earliest_event_us);
	PRINT(latest_event_us);
	putchar('\n');
	return EXIT_SUCCESS;
}
