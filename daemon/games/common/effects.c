// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/effects.h"

#include "core/area.h"
#include <stdlib.h>

#include "core/random.h"

#define CONFETTI_US (2 * US_PER_S)
#define CONFETTI_PIECES 56

/* clang-format off */
/* Twelve directions, as vectors of length 100. */
static const struct point compass[] = {
	{ 97, 26 }, { 71, 71 }, { 26, 97 }, { -26, 97 }, { -71, 71 }, { -97, 26 },
	{ -97, -26 }, { -71, -71 }, { -26, -97 }, { 26, -97 }, { 71, -71 }, { 97, -26 },
};
/* clang-format on */

int animate(struct scene *scene, int64_t age_us, int64_t length_us)
{
	if (age_us >= length_us)
		return 100;
	scene->moving = true;
	return (int)(max(age_us, 0) * 100 / length_us);
}

int ease_out(int percent)
{
	return 100 - (100 - percent) * (100 - percent) / 100;
}

/* From -100 to 100 and back, smoothly, once in each period. */
int sway(int64_t time_us, int64_t period_us)
{
	int phase = (int)(time_us % period_us * 400 / period_us) - 200;

	return phase * (200 - abs(phase)) / 100;
}

void bursts_add(struct bursts *bursts, struct burst burst)
{
	bursts->bursts[bursts->next] = burst;
	bursts->next = (bursts->next + 1) % BURSTS_MAX;
}

static void draw_sparks(const struct burst *burst, int percent, struct scene *scene)
{
	int reach = (int)burst->size * (30 + ease_out(percent)) / 120;
	int size = 2 * ((100 - percent) * (int)burst->size / 800 + (percent < 70 ? 3 : 2));
	size_t stride = burst->size == BURST_SMALL ? 2 : 1;

	for (size_t i = 0; i < ARRAY_SIZE(compass); i += stride) {
		bool inner = i % 2;
		int distance = inner ? reach * 3 / 5 : reach;

		scene_sprite(scene,
			     box_around(burst->at.x + compass[i].x * distance / 100,
					burst->at.y + compass[i].y * distance / 100, size, size),
			     PICTURE_SPARK, inner ? COLOUR_TEXT : burst->colour);
	}
}

/* The fireball swells in three sizes, and fades in the first half of the burst. */
static void draw_fireball(const struct burst *burst, int percent, struct scene *scene)
{
	int size = (int)burst->size * (3 + min(percent / 6, 2)) / 4;

	if (percent < 50)
		scene_sprite(scene, box_around(burst->at.x, burst->at.y, size, size),
			     PICTURE_FIREBALL,
			     WITH_ALPHA(burst->colour, min(0xff, (50 - percent) * 10)));
}

void burst_draw(const struct burst *burst, int64_t now_us, struct scene *scene)
{
	int percent = animate(scene, now_us - burst->time_us, (150 + 10 * burst->size) * US_PER_MS);

	if (percent == 100)
		return;
	if (burst->size >= BURST_BLAST)
		draw_fireball(burst, percent, scene);
	draw_sparks(burst, percent, scene);
	if (burst->points)
		scene_textf(scene, box_around(burst->at.x, burst->at.y - 36 - percent / 6, 48, 20),
			    ALIGN_CENTRE, COLOUR_TEXT, "+%d", burst->points);
}

void bursts_draw(const struct bursts *bursts, int64_t now_us, struct scene *scene)
{
	for (int i = 0; i < BURSTS_MAX; i++)
		if (bursts->bursts[i].colour)
			burst_draw(&bursts->bursts[i], now_us, scene);
}

void confetti_draw(struct scene *scene, int64_t age_us)
{
	struct box bounds = scene_bounds(scene);
	struct rng scatter = { 0 };

	if (animate(scene, age_us, CONFETTI_US) == 100)
		return;
	for (int i = 0; i < CONFETTI_PIECES; i++) {
		int button = i % BUTTON_COUNT;
		int x = bounds.x + rng_below(&scatter, bounds.w);
		int top = bounds.y - 10 - rng_below(&scatter, 300);
		int fall = bounds.y + bounds.h + 10 - top + rng_below(&scatter, 200);
		int size = i % 3 ? 14 : 20;

		x += sway(age_us + i * US_PER_S / 7, US_PER_S) / 8;
		scene_sprite(scene,
			     box_around(x, top + (int)(fall * age_us / CONFETTI_US), size, size),
			     button_icon(button), button_colour(button));
	}
}

void starfield_draw(struct scene *scene)
{
	const int pitch = 80;
	struct rng scatter = { 0 };

	/* One in each square of a grid, which spreads them more evenly than chance would. */
	for (int y = 0; y < FIELD_HEIGHT; y += pitch) {
		for (int x = 0; x < FIELD_WIDTH; x += pitch) {
			struct box box = box_at(x, y, 2, 2);

			box.x += rng_below(&scatter, pitch);
			box.y += rng_below(&scatter, pitch);
			if (rng_below(&scatter, 5))
				scene_round_rect(scene, box, 1, WITH_ALPHA(COLOUR_MUTED, 0x70));
			else
				scene_sprite(scene, box_at(box.x, box.y, 8, 8), PICTURE_SPARK,
					     COLOUR_LINE);
		}
	}
}
