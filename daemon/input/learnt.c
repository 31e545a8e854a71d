// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/learnt.h"

#include <stdio.h>
#include <string.h>

#include "kmod/tuning.h"
#include "util/lines.h"

#define FORMAT "gameboard-debounce"
#define FORMAT_VERSION "1"
#define SPACES " \t\r\n"
#define TEXT_BYTES_MAX 256

static bool next_is(char **rest, const char *wanted)
{
	return strcmp(strtok_r(NULL, SPACES, rest) ?: "", wanted) == 0;
}

static bool next_time(char **rest, int most_us, int64_t *time_us)
{
	return parse_integer(strtok_r(NULL, SPACES, rest) ?: "", 0, most_us, time_us);
}

void learnt_load(struct learnt *learnt, const struct learnt_storage *storage)
{
	char text[TEXT_BYTES_MAX], *rest = text;
	const char *colour;

	*learnt = (struct learnt){ .storage = { NULL, storage->save, storage->context } };
	snprintf(text, sizeof(text), "%s", storage->text ?: "");
	if (!next_is(&rest, FORMAT) || !next_is(&rest, FORMAT_VERSION))
		return;
	while ((colour = strtok_r(NULL, SPACES, &rest))) {
		for (int button = 0; button < BUTTON_COUNT; button++) {
			int64_t press_us, release_us;

			if (strcmp(colour, button_colour_names[button]) == 0 &&
			    next_time(&rest, TUNING_PRESS_MAX_US, &press_us) &&
			    next_time(&rest, TUNING_RELEASE_MAX_US, &release_us))
				learnt->times[button] =
					(struct learnt_times){ press_us, release_us };
		}
	}
}

void learnt_set(struct learnt *learnt, enum button button, struct learnt_times times)
{
	learnt->unsaved |= memcmp(&learnt->times[button], &times, sizeof(times)) != 0;
	learnt->times[button] = times;
}

void learnt_save(struct learnt *learnt)
{
	char text[TEXT_BYTES_MAX] = FORMAT " " FORMAT_VERSION "\n";
	char *first = text + strlen(text), *end = first;

	if (!learnt->unsaved)
		return;
	learnt->unsaved = false;
	for (int button = 0; button < BUTTON_COUNT; button++) {
		const struct learnt_times *times = &learnt->times[button];

		if (times->press_us || times->release_us)
			end += sprintf(end, "%s %d %d\n", button_colour_names[button],
				       times->press_us, times->release_us);
	}
	if (learnt->storage.save)
		learnt->storage.save(learnt->storage.context, end == first ? NULL : text);
}
