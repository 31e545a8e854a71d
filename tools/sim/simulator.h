/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The daemon's own service, with back ends that a window or a terminal shows. */
#ifndef GAMEBOARD_SIM_SIMULATOR_H
#define GAMEBOARD_SIM_SIMULATOR_H

#include "output/lcd_text.h"
#include "output/light_effects.h"
#include "render/renderer.h"

#define SIM_STRIP_LEDS 60
#define SIM_RELAYS 2
#define SIM_COIN_KEY '5'

/* What a front end shows, beside the screen. */
struct simulator {
	struct panel panel;
	struct lcd_shape lcd_shape;
	struct lcd_frame lcd;
	struct light_frame strip; /* as a person sees its colours */
	int digits_brightness; /* in percent */
	unsigned int relays; /* a bit for each that is on */
	unsigned int held, switches;
	unsigned int reloads; /* after each, sim_screen() may give something else */
	const char *mistake; /* in the settings or in what they name, or NULL */
	const char *asleep; /* the status line while the cabinet sleeps, and otherwise NULL */
};

/* There is one in a process. Returns NULL, with @err, if it cannot start. */
struct simulator *sim_open(const char *settings_path, const char *state_directory,
			   struct lcd_shape lcd, struct error *err);
void sim_close(struct simulator *sim);

/* Catch up with the clock. Returns how many milliseconds may pass until the next call. */
int sim_tick(struct simulator *sim);

/* The screen as a visitor sees it, as large as fits in @room. It lasts until the next tick. */
struct render_options sim_screen(const struct simulator *sim, struct point room);

void sim_button(struct simulator *sim, enum button button, bool down);
void sim_flip(struct simulator *sim, enum switch_id id);
void sim_insert_coin(struct simulator *sim);
void sim_point(struct simulator *sim, int pixels);
void sim_draw(const struct simulator *sim, struct point margin, struct scene *scene);

/* The key that works each switch. */
extern const char switch_keys[SWITCH_COUNT];

/* The switch that a typed character works, or -1. */
int switch_for_key(int key);

#endif
