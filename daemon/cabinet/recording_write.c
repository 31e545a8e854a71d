// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/recording.h"

#include <inttypes.h>

void recording_write_header(FILE *file, const struct game *game, const struct game_setup *setup)
{
	const struct game_mode *mode = &game->modes[setup->mode];

	fprintf(file, "gameboard-recording %d\n", mode->quiz ? RECORDING_VERSION : 1);
	fprintf(file, "game %s\n", game->name);
	lines_write_escaped(file, "mode", mode->name);
	fprintf(file, "rules %d\nseed %" PRIu64 "\n", game->rules, setup->seed);
	fprintf(file, "option flash_limit %s\n", setup->flash_limit ? "on" : "off");
	if (setup->start_ms)
		fprintf(file, "option start_ms %d\n", setup->start_ms);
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
	}
}

void recording_write_end(FILE *file, int64_t time_us)
{
	fprintf(file, "%" PRId64 " end\n", time_us);
}
