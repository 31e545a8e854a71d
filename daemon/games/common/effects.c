// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/effects.h"

#include "core/area.h"
#include "core/random.h"
#include "games/common/vector.h"

#define CONFETTI_US (2 * US_PER_S)
#define CONFETTI_PIECES 56
#define CONFETTI_FADE_DISTANCE 16
#define SPARK_COUNT 12

void bursts_add(struct bursts *bursts, struct burst burst)
{
	bursts->bursts[bursts->next] = burst;
	bursts->next = (bursts->next + 1) % BURSTS_MAX;
}

static void draw_sparks(const struct burst *burst, int percent, struct scene *scene)
{
	int reach = (int)burst->size * (30 + ease_out(percent)) / 120;
	int size = 2 * ((100 - percent) * (int)burst->size / 800 + (percent < 70 ? 3 : 2));
	int stride = burst->size == BURST_SMALL ? 2 : 1;

	for (int i = 0; i < SPARK_COUNT; i += stride) {
		bool inner = i % 2;
		struct point out =
			vector_at(15 + i * 360 / SPARK_COUNT, inner ? reach * 3 / 5 : reach);

		scene_sprite(scene,
			     box_around(burst->at.x + out.x, burst->at.y + out.y, size, size),
			     PICTURE_SPARK, inner ? COLOUR_LIGHT : burst->colour);
	}
}

/* Opaque for the first half of a burst, and then fading. */
static uint32_t fading(uint32_t colour, int percent)
{
	return WITH_ALPHA(colour, min(0xff, (100 - percent) * 5));
}

static void draw_shards(const struct burst *burst, int percent, struct scene *scene)
{
	struct rng scatter = { (uint64_t)burst->at.x * FIELD_HEIGHT + burst->at.y };
	int size = (int)burst->size, count = 3 + size / 8;

	for (int i = 0; i < count; i++) {
		int degrees = (i * 360 + rng_below(&scatter, 360)) / count;
		int reach = size / 2 + rng_below(&scatter, size);
		struct point out = vector_at(degrees, reach * ease_out(percent) / 100);
		int side = i % 2 ? 8 : 12;

		out.y += size * ease_in(percent) / 100;
		scene_turned_sprite(
			scene, box_around(burst->at.x + out.x, burst->at.y + out.y, side, side),
			PICTURE_SHARD, fading(burst->colour, percent), i + percent / 20);
	}
}

static void draw_ring(const struct burst *burst, int percent, struct scene *scene)
{
	int size = (int)burst->size, count = 6 + size / 4;

	for (int i = 0; i < count; i++) {
		struct point out = vector_at(i * 360 / count, lerp(6, size, ease_out(percent)));

		scene_round_rect(scene, box_around(burst->at.x + out.x, burst->at.y + out.y, 4, 4),
				 2, fading(burst->colour, percent));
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
	if (burst->style == BURST_RING)
		draw_ring(burst, percent, scene);
	if (burst->style == BURST_SHARDS || burst->style == BURST_EXPLOSION)
		draw_shards(burst, percent, scene);
	if (burst->style == BURST_SPARKS || burst->style == BURST_EXPLOSION) {
		if (burst->size >= BURST_BLAST)
			draw_fireball(burst, percent, scene);
		draw_sparks(burst, percent, scene);
	}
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

/* The gap between @box and the nearest text, up to @limit. */
static int distance_to_text(const struct scene *scene, struct box box, int limit)
{
	for (size_t i = 0; i < scene->count; i++) {
		struct box text = scene->items[i].box;
		int across = max(text.x - box.x - box.w, box.x - text.x - text.w);
		int down = max(text.y - box.y - box.h, box.y - text.y - text.h);

		if (scene->items[i].kind == ITEM_TEXT)
			limit = clamp(max(across, down), 0, limit);
	}
	return limit;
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
		struct box piece = box_around(x + sway(age_us + i * US_PER_S / 7, US_PER_S) / 8,
					      top + (int)(fall * age_us / CONFETTI_US), size, size);
		int alpha = distance_to_text(scene, piece, CONFETTI_FADE_DISTANCE) * 0xff /
			    CONFETTI_FADE_DISTANCE;

		if (alpha)
			scene_sprite(scene, piece, button_icon(button),
				     WITH_ALPHA(button_colour(button), alpha));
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
