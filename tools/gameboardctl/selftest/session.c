// SPDX-License-Identifier: GPL-2.0-or-later
#include "session.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "loop/clock.h"

#define ANIMATION_STEP_US (400 * US_PER_MS)

static void on_input(void *context, const struct input *input)
{
	struct session *session = context;
	bool active = input->kind == INPUT_PRESS;
	int input_line = input->index;

	if (input->kind == INPUT_SWITCH) {
		active = input->value != !!(SWITCHES_PLAYING & BIT(input->index));
		input_line += BUTTON_COUNT;
	}
	session->active = (session->active & ~BIT(input_line)) | (active ? BIT(input_line) : 0);
	session->moved |= BIT(input_line);
}

static void on_pulses(void *context, const struct pulse_count *count)
{
	struct session *session = context;

	session->coin_pulses = count->count;
}

static void on_health(void *context, enum component component, const struct health *health)
{
	struct session *session = context;

	session->health[component] = *health;
}

/* The driver would keep a lamp lit after we have gone. */
static int on_interrupt(sd_event_source *source, const struct signalfd_siginfo *info, void *context)
{
	struct session *session = context;

	board_hardware_ops.free(session->hardware);
	putchar('\n');
	exit(128 + (int)info->ssi_signo);
}

int selftest_open(struct session *session, const struct board_config *config)
{
	struct hardware_listener listener = { &session->mux, { on_health, session } };
	static const int interrupts[] = { SIGINT, SIGTERM, SIGHUP };
	int ret = sd_event_new(&session->loop);

	for (size_t i = 0; ret >= 0 && i < ARRAY_SIZE(interrupts); i++)
		ret = sd_event_add_signal(session->loop, NULL,
					  interrupts[i] | SD_EVENT_SIGNAL_PROCMASK, on_interrupt,
					  session);
	session->faults = open_memstream(&session->fault_text, &session->fault_size);
	if (ret < 0 || !session->faults)
		return ret < 0 ? ret : -ENOMEM;
	session->mux = (struct input_mux){ on_input, session, .pulses = on_pulses };
	session->opened_us = clock_now_us();
	session->colour_order = colour_order_names[config->outputs.lights.order];
	panel_clear(&session->panel);
	wiring_read(&session->wiring);
	return board_hardware_ops.create(session->loop, config, &listener, &session->hardware);
}

void selftest_close(struct session *session)
{
	if (session->hardware)
		board_hardware_ops.free(session->hardware);
	sd_event_unref(session->loop);
	if (session->faults)
		fclose(session->faults);
	free(session->fault_text);
}

void selftest_show(struct session *session)
{
	board_hardware_ops.show(session->hardware, &session->panel);
}

/* Returns false once the time has come. */
static bool run_once(struct session *session, int64_t until_us)
{
	int64_t left_us = until_us - clock_now_us();

	fflush(stdout);
	return left_us > 0 && sd_event_run(session->loop, left_us) >= 0;
}

void selftest_pause(struct session *session, int64_t pause_us)
{
	int64_t until_us = clock_now_us() + pause_us;

	while (run_once(session, until_us))
		;
}

bool selftest_wait_until(struct session *session, bool (*done)(const struct session *session))
{
	int64_t until_us = clock_now_us() + session->timeout_us;

	while (!done(session) && run_once(session, until_us))
		;
	return done(session);
}

int selftest_wait_for_input(struct session *session)
{
	int64_t until_us = clock_now_us() + session->timeout_us;
	unsigned int before;
	int input_line;

	while (sd_event_run(session->loop, 0) > 0)
		;
	before = session->active;
	session->moved = 0;
	while (!session->moved)
		if (!run_once(session, until_us))
			return -1;
	input_line = __builtin_ctz(session->moved);
	until_us = clock_now_us() + session->timeout_us;
	while ((session->active ^ before) & BIT(input_line) && run_once(session, until_us))
		;
	return input_line;
}

/* Standard input may be a file, which the loop cannot watch, so the two take turns. */
static int read_character(struct session *session, void (*animate)(struct session *session))
{
	struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
	int64_t step_us = 0;
	unsigned char character;

	while (poll(&input, 1, 0) == 0) {
		if (animate && clock_now_us() >= step_us) {
			animate(session);
			step_us = clock_now_us() + ANIMATION_STEP_US;
		}
		selftest_pause(session, ANIMATION_STEP_US / 8);
	}
	return read(STDIN_FILENO, &character, 1) == 1 ? character : EOF;
}

int selftest_ask(struct session *session, const char *question, const char *letters,
		 void (*animate)(struct session *session))
{
	while (!session->input_ended) {
		int character, letter = 0;

		printf("%s ", question);
		fflush(stdout);
		while ((character = read_character(session, animate)) != EOF && character != '\n')
			if (!letter && isalnum(character))
				letter = tolower(character);
		if (!isatty(STDIN_FILENO) || character == EOF)
			putchar('\n');
		if (letter && strchr(letters, letter))
			return letter;
		session->input_ended = character == EOF;
	}
	return 0;
}

void selftest_fault(struct session *session, const char *format, ...)
{
	char text[512];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	printf("  FAULT: %s\n", text);
	fprintf(session->faults, "- %s\n", text);
	session->fault_count++;
}
