// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/flash_guard.h"

#include <errno.h>
#include <stdlib.h>

#include "render/flash_meter.h"
#include "util/time.h"

/* Long enough for the meter to forget, and for the change of look to be no flicker itself. */
#define BLUR_STEPS (3 * STEPS_PER_S)

struct flash_guard {
	const struct theme *theme;
	struct flash_meter *meter;
	int64_t step, blurred_until;
	struct scene sweeping;
};

static bool has_patterns(const struct theme *theme)
{
	for (int picture = 0; theme && picture < PICTURE_COUNT; picture++)
		if (theme->sprites[picture].blurred)
			return true;
	return false;
}

int flash_guard_new(const struct theme *theme, struct flash_guard **result, struct error *err)
{
	struct flash_guard *guard;
	int ret;

	*result = NULL;
	if (!has_patterns(theme))
		return 0;
	guard = calloc(1, sizeof(*guard));
	if (!guard)
		return error_set(err, -ENOMEM, "no memory for a renderer");
	guard->theme = theme;
	ret = flash_meter_new_warning(theme, &guard->meter, err);
	if (ret < 0)
		free(guard);
	else
		*result = guard;
	return ret;
}

void flash_guard_free(struct flash_guard *guard)
{
	if (guard)
		flash_meter_free(guard->meter);
	free(guard);
}

bool flash_guard_check(struct flash_guard *guard, const struct scene *scene)
{
	int64_t step = (scene->time_us * STEPS_PER_S + US_PER_S / 2) / US_PER_S;
	struct scene *sweeping = &guard->sweeping;

	if (step <= guard->step)
		return step < guard->blurred_until;
	/* The rest keeps the limit by its timing, and may come as near to it as it likes. */
	scene_begin(sweeping, (struct point){ 0 });
	sweeping->background = scene->background;
	for (size_t i = 0; i < scene->count; i++) {
		if (!guard->theme->sprites[scene->items[i].picture].sweeps)
			continue;
		sweeping->items[sweeping->count] = scene->items[i];
		sweeping->items[sweeping->count++].blurred = step < guard->blurred_until;
	}
	if (flash_meter_warns(guard->meter, sweeping, step - guard->step))
		guard->blurred_until = step + BLUR_STEPS;
	guard->step = step;
	return step < guard->blurred_until;
}
