/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The cabinet's interface on the system bus, given a state and a table of commands. The bus may
 * be late, restart or never be there. Clients are served one message at a time, after all else.
 */
#ifndef GAMEBOARD_DBUS_BUS_H
#define GAMEBOARD_DBUS_BUS_H

#include "dbus/names.h"
#include "loop/journal.h"
#include "render/renderer.h"
#include "store/store.h"

#define STATUS_LINE_SIZE 1024

/* The properties' values. The texts' pointers lead to constants, and the flags are ints for sd-bus. */
struct bus_state {
	const char *view, *board, *override;
	char message[MESSAGE_BYTES_MAX + 1]; /* a message with no time limit, or "" */
	char out_of_order[MESSAGE_BYTES_MAX + 1]; /* what the screen then says, or "" */
	char game[GAME_NAME_SIZE], mode[MODE_NAME_SIZE]; /* a visitor's, or "" */
	unsigned int blocking_switches;
	int open, time_unknown;
	struct health health[COMPONENT_COUNT];

	char line[STATUS_LINE_SIZE]; /* sums up the members above */
	const char *game_state;
	int score;
	unsigned int volume;
	char name[CABINET_NAME_SIZE], currency[CURRENCY_SIZE];
	char language[LANGUAGE_CODE_SIZE];
	struct language_codes languages;
	const struct quiz_set *quizzes; /* those of the settings in force, or NULL */
};

/* The arguments are in range. An int is 0, -EBUSY while play is locked, or -EINVAL with @err. */
struct bus_commands {
	int (*start_game)(void *context, const char *game, const char *mode, struct error *err);
	int (*attract)(void *context);
	void (*set_asleep)(void *context, bool asleep);
	void (*set_volume)(void *context, int volume);
	void (*show_message)(void *context, const char *text, int seconds); /* 0: until the next */
	int (*set_language)(void *context, const char *code, struct error *err);
	void (*set_out_of_order)(void *context, const char *text); /* NULL: back in service */
	void (*move_button)(void *context, enum button button, bool down);
	void (*read_wear)(void *context, enum button button, struct button_wear *wear);
	/* Fill in the scene that the screen shows now, and the options to paint it with. */
	void (*screenshot)(void *context, struct scene *scene, struct render_options *options);
};

/* All of it must outlive the bus. */
struct bus_server {
	const struct bus_state *state;
	const struct bus_commands *commands;
	void *context;
	struct store *store;
	struct journal *journal;
};

struct bus;

/*
 * Tells systemd that the service is ready once it has the name, or has failed to get it.
 * Returns 0 or a negative errno value.
 */
int bus_new(sd_event *loop, const struct bus_server *server, struct bus **result);
void bus_free(struct bus *bus);

/* These two do nothing with a NULL @bus. A signal is dropped if the bus is not reading. */
void bus_emit(struct bus *bus, const char *signal, const char *types, ...);

/* Announce what has changed in the state. What could not be sent goes at a later call. */
void bus_announce(struct bus *bus);

#endif
