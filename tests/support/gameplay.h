/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Playing a game in a test, through the door that the cabinet uses. */
#ifndef GAMEBOARD_TESTS_SUPPORT_GAMEPLAY_H
#define GAMEBOARD_TESTS_SUPPORT_GAMEPLAY_H

#include "core/bot.h"
#include "core/instance.h"

/* With the flash limit on. */
void begin(struct play *play, const struct game *game, const char *mode, uint64_t seed);

/* These happen at the play's present time, or a microsecond later if a deadline fell on it. */
void press(struct play *play, int button);
void release(struct play *play, int button);
void tap(struct play *play, int button);
void flip(struct play *play, enum switch_id id, bool on);
void move_pointer(struct play *play, int pixels);

void wait_ms(struct play *play, int64_t ms);

/* To the @count-th 60 Hz step from now. */
void wait_steps(struct play *play, int count);

/* To the next deadline. Returns how many milliseconds that took, to the nearest. */
int wait_for_change(struct play *play);

/* One step, and then whatever the automatic player does in it. */
void autoplay_step(struct play *play, struct bot *bot);

/* Any input at all, as from a child who hammers the buttons. */
struct input random_input(struct rng *rng, int64_t time_us);

/* What these return lasts until the next call of the same function. */
const struct panel *panel_of(const struct play *play);
const struct scene *scene_of(const struct play *play);

/* The trace's fields. A list's number is its length. */
int64_t number_field(const struct play *play, const char *name);
const char *text_field(const struct play *play, const char *name);
struct point point_field(const struct play *play, const char *name, size_t index);

bool screen_says(const struct play *play, const char *text);

/* The last item that draws @sprite, or NULL. It lies in scene_of()'s result. */
const struct scene_item *find_sprite(const struct play *play, const struct sprite *sprite);

/* Of the status, the panel and the fields. */
uint64_t fingerprint(const struct play *play);

#define assert_point(place, want_x, want_y)         \
	do {                                        \
		struct point got_ = (place);        \
		assert_int_equal(got_.x, (want_x)); \
		assert_int_equal(got_.y, (want_y)); \
	} while (0)

#endif
