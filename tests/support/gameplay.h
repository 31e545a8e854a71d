/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Playing a game in a test, through the calls that the cabinet uses. */
#ifndef GAMEBOARD_TESTS_SUPPORT_GAMEPLAY_H
#define GAMEBOARD_TESTS_SUPPORT_GAMEPLAY_H

#include "core/bot.h"
#include "core/instance.h"

/* With the flash limit on. */
void begin(struct game_instance *instance, const struct game *game, const char *mode,
	   uint64_t seed);

/* The language of the panel and the scene, until the next begin() brings English back. */
void show_in(const struct language *language);

/* These happen at the game's present time, or a microsecond later if a deadline fell on it. */
void press(struct game_instance *instance, int button);
void release(struct game_instance *instance, int button);
void tap(struct game_instance *instance, int button);
void tap_times(struct game_instance *instance, int button, int count);
void flip(struct game_instance *instance, enum switch_id id, bool on);
void move_pointer(struct game_instance *instance, int pixels);

void wait_ms(struct game_instance *instance, int64_t ms);

/* To the @count-th 60 Hz step from now. */
void wait_steps(struct game_instance *instance, int count);

/* To the next deadline. Returns how many milliseconds that took, to the nearest. */
int wait_for_change(struct game_instance *instance);

/* One step, and then whatever the automatic player does in it. */
void autoplay_step(struct game_instance *instance, struct bot *bot);

/* Any input at all, as from a child who hammers the buttons. */
struct input random_input(struct rng *rng, int64_t time_us);

/* What these return lasts until the next call of the same function. */
const struct panel *panel_of(const struct game_instance *instance);
const struct scene *scene_of(const struct game_instance *instance);

/* The trace's fields. A list's number is its length. */
int64_t number_field(const struct game_instance *instance, const char *name);
const char *text_field(const struct game_instance *instance, const char *name);
struct point point_field(const struct game_instance *instance, const char *name, size_t index);

bool panel_equal(const struct panel *a, const struct panel *b);
bool screen_says(const struct game_instance *instance, const char *text);

/* The last item that draws @picture, or NULL. It lies in scene_of()'s result. */
const struct scene_item *find_sprite(const struct game_instance *instance, int picture);

/* Of the status, the panel and the fields. */
uint64_t play_hash(const struct game_instance *instance);

#define assert_point(place, want_x, want_y)         \
	do {                                        \
		struct point got_ = (place);        \
		assert_int_equal(got_.x, (want_x)); \
		assert_int_equal(got_.y, (want_y)); \
	} while (0)

#endif
