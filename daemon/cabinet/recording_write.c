// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/recording.h"

#include <inttypes.h>

static bool is_slower(const struct game_setup *setup)
{
	return setup->speed_percent && setup->speed_percent < 100;
}

/* The oldest version that will do, so that older programs can replay all that they understand. */
static int version_needed(const struct game_mode *mode, const struct game_setup *setup)
{
	bool newer = mode->quiz || mode->less_is_better || is_slower(setup) ||
		     setup->time_limit_s || setup->one_button || setup->withheld_modes;

	return newer ? RECORDING_VERSION : 1;
}

static void write_options(FILE *file, const struct game *game, const struct game_setup *setup)
{
	fprintf(file, "option flash_limit %s\n", setup->flash_limit ? "on" : "off");
	if (setup->start_ms)
		fprintf(file, "option start_ms %d\n", setup->start_ms);
	if (is_slower(setup))
		fprintf(file, "option speed_percent %d\n", setup->speed_percent);
	if (setup->time_limit_s)
		fprintf(file, "option time_limit_seconds %d\n", setup->time_limit_s);
	if (setup->one_button)
		fprintf(file, "option one_button on\noption scan_ms %d\n", setup->scan_ms);
	for (unsigned int modes = setup->withheld_modes; modes; modes &= modes - 1)
		fprintf(file, "option without %s\n", game->modes[__builtin_ctz(modes)].name);
}

void recording_write_header(FILE *file, const struct game *game, const struct game_setup *setup)
{
	const struct game_mode *mode = &game->modes[setup->mode];

	fprintf(file, "gameboard-recording %d\n", version_needed(mode, setup));
	fprintf(file, "game %s\n", game->name);
	lines_write_escaped(file, "mode", mode->name);
	fprintf(file, "rules %d\nseed %" PRIu64 "\n", game->rules, setup->seed);
	write_options(file, game, setup);
	for (int i = 0; setup->levels && i < setup->levels->count; i++) {
		fputs("level\n", file);
		level_write(&setup->levels->levels[i], file);
		fputs("endlevel\n", file);
	}
	if (mode->quiz)
		quiz_write_text(mode->quiz, setup->seed, file);
}

void recording_write_input(FILE *file, const struct input *input)
{
	fprintf(file, "%" PRId64 " ", input->time_us);
	switch (input->kind) {
	case INPUT_PRESS:
		fprintf(file, "press %d\n", input->index);
		break;
	case INPUT_RELEASE:
		fprintf(file, "release %d\n", input->index);
		break;
	case INPUT_SWITCH:
		fprintf(file, "switch %s %s\n", switch_names[input->index],
			input->value ? "on" : "off");
		break;
	case INPUT_POINTER:
		fprintf(file, "pointer %d\n", input->value);
		break;
	case INPUT_CUE_SHOWN:
		fputs("shown\n", file);
		break;
	}
}

void recording_write_end(FILE *file, int64_t time_us)
{
	fprintf(file, "%" PRId64 " end\n", time_us);
}
