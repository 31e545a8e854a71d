/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Counts flashes as WCAG 2.3.1 defines them: a pair of opposite changes of 10% or more
 * in relative luminance, the darker below 0.8. Red flashes are counted apart from those,
 * and the screen's count is the greater of the two.
 */
#ifndef GAMEBOARD_RENDER_FLASH_METER_H
#define GAMEBOARD_RENDER_FLASH_METER_H

#include "core/scene.h"
#include "util/error.h"

#define FLASHES_ALLOWED 3

/* The worst second so far. */
struct flash_peak {
	int flashes;
	int64_t end_us;
	bool red;
};

struct flash_meter;
struct theme;

/* @theme may be NULL. */
int flash_meter_new(const struct theme *theme, struct flash_meter **result, struct error *err);
/* For flash_meter_warns() alone. Its own picture has no flash guard. */
int flash_meter_new_warning(const struct theme *theme, struct flash_meter **result,
			    struct error *err);
void flash_meter_free(struct flash_meter *meter);

/* Give it one scene for each step, from step 0, begun with no margin. */
void flash_meter_frame(struct flash_meter *meter, const struct scene *scene);

/* With @scene, @steps after the last: whether half the area that counts is at the limit. */
bool flash_meter_warns(struct flash_meter *meter, const struct scene *scene, int64_t steps);

/* Give it every change of the lamps, in order. They start dark. */
void flash_meter_lamps(struct flash_meter *meter, unsigned int lamps, int64_t now_us);

/* Of a quarter or more of any window that has a third of the screen's width and height. */
struct flash_peak flash_meter_screen_peak(const struct flash_meter *meter);

/* Of the four lamps together, or of any one. */
struct flash_peak flash_meter_lamp_peak(const struct flash_meter *meter);

#endif
