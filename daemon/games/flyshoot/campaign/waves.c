// SPDX-License-Identifier: GPL-2.0-or-later
/* Sends a stage's waves. The stage says what comes and when, and chance says where. */
#include <stdlib.h>

#include "games/flyshoot/campaign/campaign.h"

#define ENTRY_Y (-12)
#define SIDE_MARGIN 80 /* leaves room to weave */
#define PITCH 48
#define RANK_STEPS 16
#define FILE_STEPS 36
#define EMPTY_SKY_HASTE 3

struct slot {
	int x, delay;
};

/* The place of enemy @index, from the wave's middle. */
static struct slot find_slot(const struct fly_wave *wave, int index)
{
	int halves = 2 * index - (wave->count - 1);

	switch (wave->formation) {
	case FORM_VEE:
		return (struct slot){ halves * PITCH / 2, abs(halves) * RANK_STEPS / 2 };
	case FORM_ECHELON:
		return (struct slot){ halves * PITCH / 2, index * 2 * RANK_STEPS };
	case FORM_ABREAST:
		return (struct slot){ halves * (FIELD_WIDTH - 2 * SIDE_MARGIN) / (2 * wave->count),
				      index * RANK_STEPS };
	case FORM_COLUMN:
		break;
	}
	/* In two lanes, and well apart: a close file flashes wherever it passes. */
	return (struct slot){ index % 2 ? PITCH / 2 : -PITCH / 2, index * FILE_STEPS };
}

static void send(struct fly_campaign *game, const struct fly_wave *wave)
{
	int side = rng_below(&game->rng, 2) ? 1 : -1;
	int leeway = FIELD_WIDTH / 2 - SIDE_MARGIN - abs(find_slot(wave, 0).x);
	int middle = FIELD_WIDTH / 2 - leeway + rng_below(&game->rng, 2 * leeway + 1);

	if (wave->kind == FLY_SWALLOW)
		middle = FIELD_WIDTH / 2 - side * (FIELD_WIDTH / 2 - BORDER - PITCH / 2);
	game->wave_survivors[game->wave] = wave->count;
	for (int i = 0; i < wave->count; i++) {
		struct slot slot = find_slot(wave, i);
		struct fly_enemy *enemy = fly_add_enemy(
			game, wave->kind, to_fine(middle + side * slot.x, ENTRY_Y), side);

		if (!enemy)
			return;
		enemy->age -= slot.delay;
		enemy->wave = game->wave;
		enemy->cargo = wave->cargo;
	}
}

bool fly_send_waves(struct fly_campaign *game)
{
	const struct fly_wave *wave = &fly_stages[game->stage].waves[game->wave];

	if (!wave->count)
		return false;
	/* A player who has cleared the sky is not kept waiting. */
	game->wave_steps += game->wave && !fly_has_targets(game) ? EMPTY_SKY_HASTE : 1;
	if (game->wave_steps >= wave->delay) {
		send(game, wave);
		game->wave++;
		game->wave_steps = 0;
	}
	return true;
}
