// SPDX-License-Identifier: GPL-2.0-or-later
/* Asks for each control, and writes the section [keys] that maps what was pressed. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "config/key_list.h"
#include "devices.h"
#include "loop/clock.h"
#include "tools/gameboardctl/command.h"
#include "tools/gameboardctl/files.h"
#include "util/lines.h"

#define WAIT_S 10
#define WAIT_S_MAX 3600

/* A stick may slip into a diagonal, or spring back through the other side. */
#define SETTLE_US (300 * US_PER_MS)

#define QUESTIONS_MAX (2 * CONTROL_COUNT)

static const enum control usual_controls[] = {
	CONTROL_LEFT,	 CONTROL_UP,	  CONTROL_RIGHT,   CONTROL_DOWN,    CONTROL_BUTTON1,
	CONTROL_BUTTON2, CONTROL_BUTTON3, CONTROL_BUTTON4, CONTROL_CONFIRM, CONTROL_BACK,
};

struct lesson {
	struct devices devices;
	int64_t wait_us;
	int question_count;
	struct key_binding questions[QUESTIONS_MAX];

	struct key_binding pressed;
	const struct device *pressed_on; /* NULL until something is */
	int answer_count;
	struct key_binding answers[QUESTIONS_MAX];
	const struct device *answered_on[QUESTIONS_MAX];
};

static void on_event(struct device *device, const struct input_event *event)
{
	struct lesson *lesson = container_of(device->all, struct lesson, devices);
	struct key_binding pressed = lesson->pressed;

	if (device->learner.device && learner_feed(&device->learner, event, &pressed) &&
	    !lesson->pressed_on) {
		lesson->pressed = pressed;
		lesson->pressed_on = device;
	}
}

/* Without a grab, each key that is pressed would be typed at the shell too. */
static int grab_devices(struct devices *devices)
{
	int grabbed = 0;

	for (guint i = 0; i < devices->list->len; i++) {
		struct device *device = devices->list->pdata[i];

		if (device->decoder.map.kind < DEVICE_OTHER)
			continue;
		if (libevdev_grab(device->reader.device, LIBEVDEV_GRAB) < 0)
			return command_failed("'%s' is in use; if by the cabinet, first run "
					      "'sudo systemctl stop gameboard'",
					      libevdev_get_name(device->reader.device));
		learner_start(&device->learner, device->reader.device);
		grabbed++;
	}
	return grabbed ? EXIT_SUCCESS : command_failed("no controller is plugged in");
}

/* Returns false once the time has come. */
static bool run_once(struct lesson *lesson, int64_t until_us)
{
	int64_t left_us = until_us - clock_now_us();

	return left_us > 0 && sd_event_run(lesson->devices.loop, left_us) >= 0;
}

static bool wait_for_press(struct lesson *lesson)
{
	int64_t until_us = clock_now_us() + lesson->wait_us;

	lesson->pressed_on = NULL;
	while (!lesson->pressed_on)
		if (!run_once(lesson, until_us))
			return false;
	until_us = clock_now_us() + SETTLE_US;
	while (run_once(lesson, until_us))
		;
	return true;
}

/* The two players' devices may send the same codes. */
static const struct key_binding *earlier_answer(const struct lesson *lesson)
{
	for (int i = 0; i < lesson->answer_count; i++) {
		const struct key_binding *answer = &lesson->answers[i];

		if (bindings_overlap(answer, &lesson->pressed) &&
		    (answer->player2 == lesson->pressed.player2 ||
		     lesson->answered_on[i] == lesson->pressed_on))
			return answer;
	}
	return NULL;
}

static const char *prefix_of(const struct key_binding *binding)
{
	return binding->player2 ? "p2_" : "";
}

static void ask(struct lesson *lesson, const struct key_binding *question)
{
	const struct key_binding *earlier;

	do {
		fprintf(stderr, "Press %s%s\n", prefix_of(question),
			control_names[question->control]);
		lesson->pressed = *question;
		if (!wait_for_press(lesson)) {
			fputs("  skipped\n", stderr);
			return;
		}
		earlier = earlier_answer(lesson);
		fputs("  ", stderr);
		binding_write_source(&lesson->pressed, stderr);
		if (earlier)
			fprintf(stderr, " is already %s%s", prefix_of(earlier),
				control_names[earlier->control]);
		fputc('\n', stderr);
	} while (earlier);
	lesson->answered_on[lesson->answer_count] = lesson->pressed_on;
	lesson->answers[lesson->answer_count++] = lesson->pressed;
}

static const struct libevdev *device_of(const struct lesson *lesson, bool player2)
{
	for (int i = 0; i < lesson->answer_count; i++)
		if (lesson->answers[i].player2 == player2)
			return lesson->answered_on[i]->reader.device;
	return NULL;
}

/* Player 2's device goes by its name if that is unique, so that it may move to another port. */
static int write_player2(const struct lesson *lesson, FILE *file)
{
	const struct libevdev *first = device_of(lesson, false), *second = device_of(lesson, true);
	const char *pattern;

	if (!first || !second || first == second)
		return EXIT_SUCCESS;
	pattern = libevdev_get_name(second);
	if (device_matches(first, pattern))
		pattern = libevdev_get_phys(second);
	if (!pattern || device_matches(first, pattern))
		return command_failed("the two controllers have the same name and port; "
				      "wire them alike, and learn one player");
	fputs("player2 = ", file);
	conf_write_text(pattern, file);
	fputc('\n', file);
	return EXIT_SUCCESS;
}

static int save(const struct lesson *lesson, const char *path)
{
	struct blob blob = {};
	FILE *file;
	int status;

	if (!lesson->answer_count)
		return command_failed("nothing was pressed");
	file = open_memstream(&blob.bytes, &blob.size);
	if (!file)
		return command_failed("there is no memory");
	fputs("[keys]\n", file);
	status = write_player2(lesson, file);
	bindings_write(lesson->answers, lesson->answer_count, "", file);
	fclose(file);
	status = status ?: blob_save(path, &blob);
	free(blob.bytes);
	return status;
}

static int learn(struct lesson *lesson, const char *config, const char *output)
{
	int status = devices_open(&lesson->devices, config) ?: grab_devices(&lesson->devices);

	if (!status)
		fprintf(stderr, "To skip one, wait for %d s.\n", (int)(lesson->wait_us / US_PER_S));
	for (int i = 0; !status && i < lesson->question_count; i++)
		ask(lesson, &lesson->questions[i]);
	status = status ?: save(lesson, output);
	devices_close(&lesson->devices);
	return status;
}

static void add_usual_questions(struct lesson *lesson, int players)
{
	for (int player = 0; player < players; player++)
		for (size_t i = 0; i < ARRAY_SIZE(usual_controls); i++)
			lesson->questions[lesson->question_count++] =
				(struct key_binding){ .control = usual_controls[i],
						      .player2 = player };
	lesson->questions[lesson->question_count++] =
		(struct key_binding){ .control = CONTROL_COIN };
}

static int add_question(struct lesson *lesson, const char *name)
{
	struct key_binding question = {};

	if (!binding_find_control(name, &question) || question.control > CONTROL_SERVICE)
		return command_misused("there is no control '%s' to press", name);
	if (lesson->question_count == QUESTIONS_MAX)
		return command_misused("it asks for up to %d controls", QUESTIONS_MAX);
	lesson->questions[lesson->question_count++] = question;
	return EXIT_SUCCESS;
}

static int run(int argc, char **argv)
{
	static const struct option options[] = { { "players", required_argument, NULL, 'p' },
						 { "wait", required_argument, NULL, 'w' },
						 { "output", required_argument, NULL, 'o' },
						 { "config", required_argument, NULL, 'c' },
						 {} };
	struct lesson lesson = { .devices.event = on_event };
	const char *output = "-", *config = NULL;
	int64_t wait_s = WAIT_S, players = 1;
	int option, status = EXIT_SUCCESS;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		if (option == 'p' && !parse_integer(optarg, 1, 2, &players))
			return command_misused("--players is 1 or 2");
		if (option == 'w' && !parse_integer(optarg, 1, WAIT_S_MAX, &wait_s))
			return command_misused("--wait is from 1 to %d", WAIT_S_MAX);
		output = option == 'o' ? optarg : output;
		config = option == 'c' ? optarg : config;
	}
	for (int i = optind; i < argc && !status; i++)
		status = add_question(&lesson, argv[i]);
	if (optind == argc)
		add_usual_questions(&lesson, (int)players);
	lesson.wait_us = wait_s * US_PER_S;
	return status ?: learn(&lesson, config, output);
}

const struct command learn_command = {
	.name = "learn",
	.arguments = "[OPTION]... [CONTROL]...",
	.summary = "Make a map of keys, by asking for each button",
	.details =
		"  --players N      1 or 2 (1)\n"
		"  --output FILE    save the map, as in /etc/gameboard/gameboard.conf.d/keys.conf\n"
		"  --wait SECONDS   until a control is skipped (10)\n"
		"  --config FILE    other settings than the cabinet's, for the devices to ignore\n"
		"\n"
		"It asks for left, up, right, down, button1 to button4, confirm, back and coin, unless\n"
		"you name controls: those, yellow, red, green, blue or service, with p2_ for player 2.\n"
		"Stop the service before, and run this as root.\n",
	.run = run,
};
