// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/flash_meter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/input.h"
#include "render/flash_red.h"
#include "render/luminance.h"
#include "render/renderer.h"
#include "util/time.h"

/* Half the field's size: fine enough for areas that span thousands of pixels. */
#define WIDTH 320
#define HEIGHT 240
#define WINDOW_WIDTH (WIDTH / 3)
#define WINDOW_HEIGHT (HEIGHT / 3)
#define LARGE_PIXELS (WINDOW_WIDTH * WINDOW_HEIGHT / 4)

#define LAMP_CHANGES_MAX 256

struct history {
	int64_t changed_step;
	uint64_t changes; /* bit n: it changed n steps before changed_step */
	bool above_peak; /* that change left it flashing more than the worst second did */
};

/* How many pixels were left above the peak in one step, and have not changed since. */
struct step_count {
	int64_t step;
	int pixels;
};

struct pixel {
	struct swing swing;
	struct red_swing red_swing;
};

/* What the meter needs of a colour. Neighbours mostly share one, so a row keeps the last. */
struct sample {
	uint32_t colour;
	float luminance;
	struct chromaticity chromaticity;
};

enum flash_kind { FLASH_GENERAL, FLASH_RED, FLASH_KINDS };

struct light {
	struct swing swing;
	size_t count;
	int64_t changes_us[LAMP_CHANGES_MAX]; /* a ring */
};

struct flash_meter {
	struct renderer *renderer;
	int large_pixels;
	int64_t step;
	struct flash_peak screen_peak, lamp_peak;
	struct light lamps[BUTTON_COUNT], together;
	uint32_t frame[HEIGHT][WIDTH], last_frame[HEIGHT][WIDTH];
	struct pixel pixels[HEIGHT][WIDTH];
	struct history histories[FLASH_KINDS][HEIGHT][WIDTH];
	struct step_count above_peak[FLASH_KINDS][STEPS_PER_S]; /* a ring */
	int sums[HEIGHT + 1][WIDTH + 1];
};

static int create(struct render_options options, int large_pixels, struct flash_meter **result,
		  struct error *err)
{
	struct flash_meter *meter = calloc(1, sizeof(*meter));
	int ret;

	if (!meter)
		return error_set(err, -ENOMEM, "out of memory");
	ret = renderer_new(&options, &meter->renderer, err);
	if (ret < 0) {
		free(meter);
		return ret;
	}
	meter->large_pixels = large_pixels;
	*result = meter;
	return 0;
}

int flash_meter_new(const struct theme *theme, struct flash_meter **result, struct error *err)
{
	return create((struct render_options){ WIDTH, HEIGHT, .theme = theme }, LARGE_PIXELS,
		      result, err);
}

int flash_meter_new_warning(const struct theme *theme, struct flash_meter **result,
			    struct error *err)
{
	const struct render_options options = { WIDTH, HEIGHT, .theme = theme, .never_wait = true,
						.unguarded = true };

	return create(options, LARGE_PIXELS / 2, result, err);
}

void flash_meter_free(struct flash_meter *meter)
{
	if (!meter)
		return;
	renderer_free(meter->renderer);
	free(meter);
}

static uint64_t changes_in_last_second(const struct history *history, int64_t step)
{
	int64_t age = step - history->changed_step;

	return age < STEPS_PER_S ? history->changes << age & ((UINT64_C(1) << STEPS_PER_S) - 1) : 0;
}

static int flashes_in_last_second(const struct history *history, int64_t step)
{
	return __builtin_popcountll(changes_in_last_second(history, step)) / 2;
}

/* Returns the bit of @kind if the pixel now flashes more than the worst second did. */
static unsigned int note_change(struct flash_meter *meter, enum flash_kind kind, int x, int y)
{
	struct history *history = &meter->histories[kind][y][x];
	struct step_count *then = &meter->above_peak[kind][history->changed_step % STEPS_PER_S];
	struct step_count *now = &meter->above_peak[kind][meter->step % STEPS_PER_S];

	if (history->above_peak && then->step == history->changed_step)
		then->pixels--;
	history->changes = changes_in_last_second(history, meter->step) | 1;
	history->changed_step = meter->step;
	history->above_peak =
		flashes_in_last_second(history, meter->step) > meter->screen_peak.flashes;
	if (!history->above_peak)
		return 0;
	if (now->step != meter->step)
		*now = (struct step_count){ meter->step };
	now->pixels++;
	return BIT(kind);
}

/* A pixel's count only falls between its changes, so no others can be above the peak. */
static int most_pixels_above_peak(const struct flash_meter *meter, enum flash_kind kind)
{
	int pixels = 0;

	for (int i = 0; i < STEPS_PER_S; i++)
		if (meter->step - meter->above_peak[kind][i].step < STEPS_PER_S)
			pixels += meter->above_peak[kind][i].pixels;
	return pixels;
}

static unsigned int follow_pixel(struct flash_meter *meter, int x, int y, const struct sample *now)
{
	struct pixel *pixel = &meter->pixels[y][x];
	unsigned int worse = 0;

	if (!meter->step)
		*pixel = (struct pixel){ { now->luminance, now->luminance },
					 { now->chromaticity, now->chromaticity } };
	if (swing_to(&pixel->swing, now->luminance))
		worse |= note_change(meter, FLASH_GENERAL, x, y);
	if (red_swing_to(&pixel->red_swing, now->chromaticity))
		worse |= note_change(meter, FLASH_RED, x, y);
	return worse;
}

/* The pixels need not flash in step with each other, which errs on the safe side. */
static bool large_part_flashes(struct flash_meter *meter, enum flash_kind kind, int flashes)
{
	int(*sums)[WIDTH + 1] = meter->sums;

	if (most_pixels_above_peak(meter, kind) < meter->large_pixels)
		return false;
	for (int y = 0; y < HEIGHT; y++) {
		const struct history *row = meter->histories[kind][y];
		const int *above = sums[y] + 1;
		int *sum = sums[y + 1] + 1, in_row = 0;

		for (int x = 0; x < WIDTH; x++) {
			in_row += row[x].above_peak &&
				  flashes_in_last_second(&row[x], meter->step) >= flashes;
			sum[x] = above[x] + in_row;
		}
	}
	if (sums[HEIGHT][WIDTH] < meter->large_pixels)
		return false;

	for (int y = WINDOW_HEIGHT; y <= HEIGHT; y++) {
		const int *top = sums[y - WINDOW_HEIGHT], *bottom = sums[y];

		for (int x = WINDOW_WIDTH; x <= WIDTH; x++)
			if (bottom[x] - bottom[x - WINDOW_WIDTH] - top[x] + top[x - WINDOW_WIDTH] >=
			    meter->large_pixels)
				return true;
	}
	return false;
}

static struct sample sample_of(uint32_t colour)
{
	return (struct sample){ colour, luminance_of(colour), chromaticity_of(colour) };
}

/* Returns a bit for each kind of flash that may have a new peak. */
static unsigned int follow_row(struct flash_meter *meter, int y)
{
	const uint32_t *now = meter->frame[y];
	uint32_t *before = meter->last_frame[y];
	unsigned int worse = 0;
	struct sample sample;

	if (meter->step && memcmp(now, before, sizeof(meter->frame[y])) == 0)
		return 0;
	sample = sample_of(now[0]);
	for (int x = 0; x < WIDTH; x++) {
		if (meter->step && now[x] == before[x])
			continue;
		if (now[x] != sample.colour)
			sample = sample_of(now[x]);
		worse |= follow_pixel(meter, x, y, &sample);
		before[x] = now[x];
	}
	return worse;
}

void flash_meter_frame(struct flash_meter *meter, const struct scene *scene)
{
	const struct framebuffer buffer = { &meter->frame[0][0], sizeof(meter->frame[0]) };
	struct flash_peak *peak = &meter->screen_peak;
	unsigned int worse = 0;

	if (renderer_paint(meter->renderer, scene, 0, &buffer))
		for (int y = 0; y < HEIGHT; y++)
			worse |= follow_row(meter, y);
	for (enum flash_kind kind = 0; kind < FLASH_KINDS; kind++)
		while (worse & BIT(kind) && large_part_flashes(meter, kind, peak->flashes + 1))
			*peak = (struct flash_peak){ peak->flashes + 1, step_time_us(meter->step),
						     kind == FLASH_RED };
	meter->step++;
}

bool flash_meter_warns(struct flash_meter *meter, const struct scene *scene, int64_t steps)
{
	if (meter->step)
		meter->step += steps - 1;
	meter->screen_peak.flashes = FLASHES_ALLOWED - 1;
	flash_meter_frame(meter, scene);
	return meter->screen_peak.flashes >= FLASHES_ALLOWED;
}

static void follow_light(struct flash_meter *meter, struct light *light, float luminance,
			 int64_t now_us)
{
	size_t recent = 0;

	if (!swing_to(&light->swing, luminance))
		return;
	light->changes_us[light->count++ % LAMP_CHANGES_MAX] = now_us;
	while (recent < min(light->count, LAMP_CHANGES_MAX) &&
	       now_us - light->changes_us[(light->count - recent - 1) % LAMP_CHANGES_MAX] <
		       US_PER_S)
		recent++;
	if ((int)recent / 2 > meter->lamp_peak.flashes)
		meter->lamp_peak = (struct flash_peak){ (int)recent / 2, now_us };
}

void flash_meter_lamps(struct flash_meter *meter, unsigned int lamps, int64_t now_us)
{
	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
		follow_light(meter, &meter->lamps[lamp], lamps & BIT(lamp) ? 1 : 0, now_us);
	follow_light(meter, &meter->together, (float)__builtin_popcount(lamps) / BUTTON_COUNT,
		     now_us);
}

struct flash_peak flash_meter_screen_peak(const struct flash_meter *meter)
{
	return meter->screen_peak;
}

struct flash_peak flash_meter_lamp_peak(const struct flash_meter *meter)
{
	return meter->lamp_peak;
}
