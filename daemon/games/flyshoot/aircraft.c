// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/flyshoot/aircraft.h"

#include <stdlib.h>

#define PLAYER_SIZE 52
#define SHIELD_FADE_STEPS 30

const struct note aircraft_shot_tune[] = { { 1175, 20 }, { 880, 25 }, { 0 } };
const struct note aircraft_crash_tune[] = { { 147, 80 }, { 110, 80 }, { 82, 200 }, { 0 } };
static const struct note steer_tune[] = { { 294, 15 }, { 0 } };

void aircraft_steer(int *velocity, int limit, int button)
{
	*velocity = clamp(*velocity + (button == FLY_LEFT ? -1 : 1), -limit, limit);
}

void aircraft_drift(int *x, int *velocity)
{
	*x = clamp(*x + *velocity, BORDER, FIELD_WIDTH - BORDER);
	if (*x == BORDER || *x == FIELD_WIDTH - BORDER)
		*velocity = 0;
}

bool aircraft_input(struct action_base *base, const struct input *input)
{
	/* With one button, a reversal arrives as many presses at one time. */
	bool repeat = input->time_us == base->pressed_us;

	if (!action_input(base, input) || input->kind != INPUT_PRESS)
		return false;
	if (!repeat && (input->index == FLY_LEFT || input->index == FLY_RIGHT))
		action_play_sound(base, steer_tune, SOUND_TURN);
	return true;
}

/* A dot for each unit of drift, on the side that it goes to: that many presses will stop it. */
static void draw_drift(int x, int velocity, struct scene *scene)
{
	for (int i = 0; i < abs(velocity); i++)
		scene_round_rect(
			scene,
			box_around(x + (velocity < 0 ? -1 : 1) * (16 + 8 * i), PLAYER_Y + 36, 5, 5),
			2, COLOUR_MUTED);
}

struct point aircraft_draw(const struct action_base *base, struct aircraft_look look,
			   int64_t now_us, struct scene *scene)
{
	struct point at =
		action_interpolate(base, (struct point){ look.x, PLAYER_Y },
				   (struct point){ look.x + look.velocity, PLAYER_Y }, now_us);
	int flame = 10 + 4 * look.thrust + 2 * (int)(base->steps / 4 % 2);
	int banked_width = PLAYER_SIZE - abs(look.velocity) / 2 * 2;
	int shield = min(look.shield_steps, SHIELD_FADE_STEPS) * 0xff / SHIELD_FADE_STEPS;

	at.x = clamp(at.x, BORDER, FIELD_WIDTH - BORDER);
	scene_sprite(scene, box_at(at.x - 4, at.y + PLAYER_SIZE / 2 - 3, 8, flame),
		     PICTURE_FLYSHOOT_FLAME, COLOUR_TEXT);
	scene_sprite(scene, box_around(at.x, at.y, banked_width, PLAYER_SIZE),
		     PICTURE_FLYSHOOT_PLAYER, COLOUR_TEXT);
	if (shield)
		scene_sprite(scene, box_around(at.x, at.y + 3, 72, 72), PICTURE_FLYSHOOT_SHIELD,
			     WITH_ALPHA(COLOUR_CYAN, shield));
	draw_drift(at.x, look.velocity, scene);
	return at;
}
