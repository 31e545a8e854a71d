// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/coin_acceptor.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

#include "board/conflicts.h"
#include "board/evdev.h"
#include "board/wire_names.h"
#include "loop/timer.h"

/* A jammed acceptor holds its line active and sends no event, so the line is polled. */
#define JAM_CHECK_US (10 * US_PER_S)

/* An acceptor that is powering up may hold its line for less than this. */
#define JAMMED_MS 3000

#define HINT_NONE_FITTED "Fit one with the overlay's 'coin', name a coin key, or set price = 0."
#define HINT_NO_INTERRUPT "Use the module, or move the acceptor to a pin of the header."

static struct path coin_folder(const struct coin_acceptor *acceptor)
{
	return path_of("%s/coin", acceptor->board->wiring.device.text);
}

/* The id is read on both sides of the count, because the module may be bound anew in between. */
static void read_count(struct coin_acceptor *acceptor)
{
	struct path folder = coin_folder(acceptor);
	struct pulse_count now = {};
	char id[sizeof(now.id)];

	sysfs_text(folder.text, "count_id", now.id, sizeof(now.id));
	now.count = sysfs_number(folder.text, "count");
	if (*now.id && strcmp(sysfs_text(folder.text, "count_id", id, sizeof(id)), now.id) == 0)
		input_mux_pulses(acceptor->mux, &now);
}

static void on_event(struct evdev_reader *reader, const struct input_event *event, int64_t time_us)
{
	bool pulse = event->type == EV_KEY && event->value && input_line_of_code(event->code) < 0;

	if (pulse || (event->type == EV_SYN && event->code == SYN_DROPPED))
		read_count(container_of(reader, struct coin_acceptor, reader));
}

static void on_gone(struct evdev_reader *reader)
{
	board_probe_within(container_of(reader, struct coin_acceptor, reader)->board, DEVICES_ALL,
			   0);
}

/* The count is read after the device is open, so that no pulse falls in between. */
static int open_module(struct coin_acceptor *acceptor)
{
	struct board *board = acceptor->board;
	struct evdev_node node;
	int ret;

	if (!acceptor->reader.device) {
		if (!evdev_find(board->wiring.device.text, BOARD_INPUT_NAME, &node))
			return -ENODEV;
		ret = evdev_reader_open(&acceptor->reader, board->loop, node.file.text);
		if (ret < 0)
			return ret;
		/* It wakes for every button too, and must not come before their lamps. */
		sd_event_source_set_priority(acceptor->reader.source, SD_EVENT_PRIORITY_NORMAL);
	}
	read_count(acceptor);
	return sysfs_has(coin_folder(acceptor).text, "count") ? 0 : -ENODEV;
}

static void on_line_pulse(struct coin_line *line)
{
	struct coin_acceptor *acceptor = container_of(line, struct coin_acceptor, line);

	acceptor->count.count++;
	input_mux_pulses(acceptor->mux, &acceptor->count);
}

static void on_line_lost(struct coin_line *line)
{
	board_probe_within(container_of(line, struct coin_acceptor, line)->board, DEVICES_ALL,
			   US_PER_S);
}

static int open_line(struct coin_acceptor *acceptor, const struct wire *wire)
{
	g_autofree char *id = NULL;

	if (acceptor->line.line)
		return 0;
	id = g_uuid_string_random();
	acceptor->count = (struct pulse_count){};
	g_strlcpy(acceptor->count.id, id, sizeof(acceptor->count.id));
	input_mux_pulses(acceptor->mux, &acceptor->count);
	return coin_line_open(&acceptor->line, acceptor->board->loop, &wire->pin);
}

static void report_working(struct coin_acceptor *acceptor, const struct wire *wire)
{
	const struct health_listener *health = &acceptor->board->health;
	bool own_line = acceptor->line.line;
	int64_t held_ms = own_line ? coin_line_held_ms(&acceptor->line) :
				     sysfs_number(coin_folder(acceptor).text, "held_ms");

	timer_set(acceptor->jam_timer, clock_now_us() + JAM_CHECK_US);
	if (held_ms >= JAMMED_MS)
		health_report(health, COMPONENT_COINS, HEALTH_FAULTY, HINT_COIN_JAMMED,
			      "the acceptor holds %s active", wire_place(wire).text);
	else
		health_report(health, COMPONENT_COINS, HEALTH_OK, "", "an acceptor on %s%s",
			      wire_place(wire).text,
			      own_line ? ", through libgpiod: only while the service runs" : "");
}

static void report_absent(struct coin_acceptor *acceptor, const char *why)
{
	const struct board *board = acceptor->board;

	if (!board->config.has_price)
		health_report(&board->health, COMPONENT_COINS, HEALTH_UNUSED, "", "not in use");
	else if (acceptor->has_coin_key)
		health_report(&board->health, COMPONENT_COINS, HEALTH_OK, "", "a controller's key");
	else
		health_report(&board->health, COMPONENT_COINS, HEALTH_MISSING, HINT_NONE_FITTED,
			      "games have a price, but %s", why);
}

static void probe_module(struct coin_acceptor *acceptor, const struct wire *wire)
{
	struct board *board = acceptor->board;
	int ret;

	if (board_report_lost(board, &board->health, COMPONENT_COINS))
		return;
	ret = open_module(acceptor);
	if (ret < 0)
		health_report_errno(&board->health, COMPONENT_COINS, ret, "the coin acceptor");
	else
		report_working(acceptor, wire);
}

static void probe_line(struct coin_acceptor *acceptor, const struct wire *wire)
{
	struct board *board = acceptor->board;
	int ret = open_line(acceptor, wire);

	if (ret == -EOPNOTSUPP)
		health_report(&board->health, COMPONENT_COINS, HEALTH_FAULTY, HINT_NO_INTERRUPT,
			      "libgpiod cannot time pulses on %s", wire_place(wire).text);
	else if (ret < 0)
		board_report_wire(board, &board->health, COMPONENT_COINS, wire, ret);
	else
		report_working(acceptor, wire);
}

void coin_acceptor_probe(struct coin_acceptor *acceptor)
{
	const struct wire *wire = wiring_find(&acceptor->board->wiring, WIRE_COIN, -1);

	if (!wire)
		report_absent(acceptor, "there is no coin acceptor or coin key");
	else if (acceptor->board->backend == BOARD_MODULE)
		probe_module(acceptor, wire);
	else if (acceptor->board->backend == BOARD_LIBGPIOD)
		probe_line(acceptor, wire);
	else
		report_absent(acceptor, "nothing drives the board");
}

void coin_acceptor_release(struct coin_acceptor *acceptor)
{
	evdev_reader_close(&acceptor->reader);
	coin_line_close(&acceptor->line);
}

static int on_jam_check(sd_event_source *source, uint64_t due_us, void *acceptor)
{
	coin_acceptor_probe(acceptor);
	return 0;
}

int coin_acceptor_start(struct coin_acceptor *acceptor, struct board *board, struct input_mux *mux)
{
	*acceptor = (struct coin_acceptor){
		.board = board,
		.mux = mux,
		.reader = { on_event, on_gone },
		.line = { on_line_pulse, on_line_lost },
	};
	return timer_new(board->loop, PRIORITY_DEFERRED, on_jam_check, acceptor,
			 &acceptor->jam_timer);
}

void coin_acceptor_stop(struct coin_acceptor *acceptor)
{
	coin_acceptor_release(acceptor);
	sd_event_source_disable_unref(acceptor->jam_timer);
}
