/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the ways to a board have in common. */
#ifndef GAMEBOARD_INPUT_BACKEND_H
#define GAMEBOARD_INPUT_BACKEND_H

#include "board/board.h"
#include "board/wiring.h"
#include "kmod/segments.h"

#define OUTPUT_COMPONENTS                                                      \
	(BIT(COMPONENT_LAMPS) | BIT(COMPONENT_TALLY) | BIT(COMPONENT_DIGITS) | \
	 BIT(COMPONENT_SPEAKER))

struct buttons;

/* What a way may use. It outlives the way. */
struct way_host {
	sd_event *loop;
	const struct board_config *config;
	const struct wiring *wiring; /* constant while the way lives */
	struct buttons *buttons; /* takes the contacts */
	struct health_listener health;
	sd_event_source *scan_timer; /* leads to connect() */
};

struct backend {
	const struct way_ops *ops;
	const struct way_host *host;
	unsigned int components; /* those that write() can reach */
	unsigned int quick_components; /* those whose write() is called on the loop */
};

struct way_ops {
	/*
	 * Open whatever has come, forget whatever has gone, apply the configuration, and report on
	 * each part. Called after every change of hardware, and never during a write().
	 */
	void (*connect)(struct backend *backend);
	/* On another thread, unless the part is quick. Returns 0 or a negative errno value. */
	int (*write)(struct backend *backend, enum component component, const struct panel *panel);
	/* Fill in the figures, and leave the fault alone. */
	void (*read_wear)(struct backend *backend, enum button button, struct button_wear *wear);
	void (*free)(struct backend *backend);
};

/* Each returns NULL when memory is short. The first serves the module and the stock drivers. */
struct backend *driver_way_new(const struct way_host *host);
struct backend *gpiod_way_new(const struct way_host *host);

/* Have connect() called within @delay_us, unless it is due already. */
void way_scan_within(const struct way_host *host, int64_t delay_us);

/* @found has a bit for each contact that works. */
void way_report_buttons(const struct way_host *host, unsigned int found, const char *through);
void way_report_switches(const struct way_host *host, unsigned int found);

/* The debounce times that the configuration asks for, or else the tree. */
struct input_line_settings way_contact_settings(const struct way_host *host, int input_line);

/* The panel's text for a display of @count digits: to the right, and cut only if it is blank. */
void way_digits_text(const struct panel *panel, int count, char text[SEGMENTS_DIGITS_MAX + 1]);

#endif
