// SPDX-License-Identifier: GPL-2.0-or-later
/* The laser: a cannon at each end of the paddle. */
#include "games/arkanoid/campaign/campaign.h"

static const struct note shot_tune[] = { { 1397, 25 }, { 932, 35 }, { 0 } };

static void fire(struct campaign *game)
{
	int offset = game->paddle_width / 2 - CANNON_INSET;

	for (int side = -1; side <= 1; side += 2)
		game->beams[game->beam_count++] =
			(struct point){ game->paddle + side * offset, PADDLE_Y - BEAM_LENGTH };
	game->reload_steps = RELOAD_STEPS;
	game->has_fired = true;
	feedback_sound(game, shot_tune, SOUND_SHOT);
}

void laser_step(struct campaign *game, bool firing)
{
	int kept = 0;

	for (int i = 0; i < game->beam_count; i++) {
		struct point tip = { game->beams[i].x, game->beams[i].y - BEAM_SPEED };

		if (tip.y > ROOF_Y && !blocks_meet_beam(game, tip) && !warden_meet_beam(game, tip))
			game->beams[kept++] = tip;
	}
	game->beam_count = kept;

	if (game->reload_steps)
		game->reload_steps--;
	else if (firing && game->power_steps[POWER_LASER] && game->beam_count + 2 <= BEAMS_MAX)
		fire(game);
}
