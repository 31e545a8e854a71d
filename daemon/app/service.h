/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet joined to its board, screen, sound, store and bus, on one event loop. */
#ifndef GAMEBOARD_APP_SERVICE_H
#define GAMEBOARD_APP_SERVICE_H

#include "app/hardware.h"
#include "app/status.h"
#include "audio/audio.h"
#include "config/load.h"
#include "config/schedule.h"
#include "dbus/bus.h"
#include "input/coin_ledger.h"
#include "loop/udev_grace.h"
#include "loop/worker.h"

struct service_options {
	const char *settings_path; /* or NULL */
	const char *state_directory;
	bool module_tried;
	const struct hardware_ops *hardware;
	const struct display_ops *display;
	const struct audio_ops *audio;
	bool standalone; /* in the simulator: no bus, no watchdog and no log */
	const char *runtime_directory; /* lasts until a reboot; or NULL */
};

/* Call an operation of a back end, which leaves NULL those that would do nothing. */
#define backend_call(backend, operation, ...)                              \
	do {                                                               \
		if ((backend) && (backend)->ops->operation)                \
			(backend)->ops->operation(backend, ##__VA_ARGS__); \
	} while (0)

struct standing_commands {
	int version;
	struct override override;
	char message[MESSAGE_BYTES_MAX + 1];
	char language[LANGUAGE_CODE_SIZE];
	bool out_of_order;
	char out_of_order_text[MESSAGE_BYTES_MAX + 1];
};

struct reload {
	struct job job;
	struct settings_load load;
	struct settings *settings;
	bool again; /* another was asked for while the job was busy */
};

/* The members are for the files of this folder. */
struct service {
	sd_event *loop;
	struct service_options options;
	struct settings *settings;
	struct worker *loader;
	struct reload reload;
	struct journal journal;

	struct cabinet *cabinet;
	struct input_mux mux;
	struct coin_ledger coin_ledger;
	struct pulse_count earlier_pulses; /* booked by earlier runs since the boot */
	int key_coins; /* not yet given to the cabinet */
	struct hardware *hardware;
	struct display *display;
	struct mixer *mixer;
	struct audio *audio;
	struct store *store;
	struct bus *bus;
	sd_event_source *game_timer, *deferred_update_timer, *minute_timer, *watchdog_timer;
	uint64_t watchdog_period_us;

	bool running; /* every component exists */
	bool platform_stale, clearing_refused, asleep;
	bool lines_skipped; /* bad lines were skipped, so a setting may be its default by mistake */
	struct saved_volume volume;
	struct schedule schedule;
	struct standing_commands commands, saved_commands;
	char *fault_log; /* or NULL */
	struct udev_grace udev_grace;
	struct bus_state status;
	bool line_stale; /* health or the message has changed since the status line was made */
};

/* Missing hardware and bad settings are no failure: they are reported, and it plays on. */
int service_new(sd_event *loop, const struct service_options *options, struct service **result,
		struct error *err);

/* Leaves the board dark, and every score saved. */
void service_free(struct service *service);

/* A worker reads the files, which are then swapped in. If any is bad, the old ones stay. */
void service_reload(struct service *service);

/* The commands' context is the service. */
extern const struct bus_commands service_commands;

void service_choose_volume(struct service *service, int volume);

/* A volume that someone chose lasts until the settings' own volume is changed. */
void service_follow_configured_volume(struct service *service);

/* With 0 @seconds the message stays until the next one. */
void service_show_message(struct service *service, const char *text, int seconds);

#endif
