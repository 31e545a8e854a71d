// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The Warden, who ends each sector. It patrols behind a few blocks, and spits bolts that shrink
 * the paddle. At half its health it rebuilds the blocks, speeds up and spits more.
 */
#include <stdlib.h>

#include "games/arkanoid/campaign/campaign.h"
#include "games/common/vector.h"

#define HOME_Y 124
#define PATROL_REACH 190
#define PATROL_LENGTH 2400
#define CALM_PACE 3
#define ENRAGED_PACE 4

#define BALL_DAMAGE 4
#define BLAZING_DAMAGE 6
#define BEAM_DAMAGE 1
#define GUARD_STEPS 30
#define HIT_PAUSE_STEPS 3
#define RAGE_PAUSE_STEPS 10

#define FIRST_RELOAD_STEPS 220
#define RELOAD_STEPS_PER_SECTOR 20
#define BOLT_SPEED (3 * SUBPIXELS)
#define BOLT_SPREAD_DEGREES 24
#define SHRUNK_STEPS (4 * STEPS_PER_S)
#define EXPLOSION_INTERVAL_STEPS 10

static const struct note alarm_tune[] = {
	{ 147, 220 }, { 110, 220 }, { 147, 220 }, { 110, 360 }, { 0 }
};
static const struct note hurt_tune[] = { { 131, 50 }, { 98, 90 }, { 0 } };
static const struct note spit_tune[] = { { 349, 40 }, { 233, 80 }, { 0 } };
static const struct note shrink_tune[] = { { 466, 50 }, { 311, 50 }, { 208, 110 }, { 0 } };

static int reload_steps(const struct campaign *game)
{
	return FIRST_RELOAD_STEPS - level_of(game)->sector * RELOAD_STEPS_PER_SECTOR;
}

void warden_arrive(struct campaign *game)
{
	game->warden = (struct warden){
		.health = level_of(game)->warden_health,
		.at = { FIELD_WIDTH / 2, HOME_Y },
		.reload_steps = reload_steps(game),
	};
	if (game->warden.health)
		feedback_sound(game, alarm_tune, SOUND_BOSS);
}

static void add_bolt(struct warden *warden, struct point from, struct point velocity)
{
	for (int i = 0; i < BOLTS_MAX; i++) {
		if (!warden->bolts[i].velocity.y) {
			warden->bolts[i] =
				(struct bolt){ { from.x * SUBPIXELS, from.y * SUBPIXELS },
					       velocity };
			return;
		}
	}
}

/* One bolt at the paddle, or two around it, or three. */
static void spit(struct campaign *game)
{
	struct warden *warden = &game->warden;
	struct point mouth = { warden->at.x, warden->at.y + WARDEN_HEIGHT / 2 };
	struct point aim = { game->paddle - mouth.x, PADDLE_Y - mouth.y };
	int count = 1 + warden->enraged + level_of(game)->sector / 2;

	aim.x = clamp(aim.x, -aim.y, aim.y);
	for (int i = 0; i < count; i++)
		add_bolt(warden, mouth,
			 vector_turned(vector_resized(aim, BOLT_SPEED),
				       (2 * i - count + 1) * BOLT_SPREAD_DEGREES / 2));
	warden->reload_steps = reload_steps(game);
	feedback_sound(game, spit_tune, SOUND_ENEMY_SHOT);
}

static void move_bolt(struct campaign *game, struct bolt *bolt)
{
	struct point at;

	bolt->at.x += bolt->velocity.x;
	bolt->at.y += bolt->velocity.y;
	at = (struct point){ bolt->at.x / SUBPIXELS, bolt->at.y / SUBPIXELS };
	if (ball_touches(at, paddle_box(game))) {
		game->shrunk_steps = SHRUNK_STEPS;
		game->combo = 0;
		action_pause(&game->base, HIT_PAUSE_STEPS);
		feedback_burst(game, at, BURST_EXPLOSION, BURST_BLAST, COLOUR_VIOLET);
		feedback_sound(game, shrink_tune, SOUND_CRASH);
	} else if (at.y < FIELD_HEIGHT + BOLT_SIZE) {
		return;
	}
	*bolt = (struct bolt){ 0 };
}

void warden_step(struct campaign *game)
{
	struct warden *warden = &game->warden;

	if (!warden->health)
		return;
	warden->patrolled += warden->enraged ? ENRAGED_PACE : CALM_PACE;
	warden->at.x = FIELD_WIDTH / 2 + swing(warden->patrolled, PATROL_LENGTH, PATROL_REACH);
	if (warden->guard_steps)
		warden->guard_steps--;
	if (!--warden->reload_steps)
		spit(game);
	for (int i = 0; i < BOLTS_MAX; i++)
		if (warden->bolts[i].velocity.y)
			move_bolt(game, &warden->bolts[i]);
}

static void hurt(struct campaign *game, struct point at, int damage)
{
	struct warden *warden = &game->warden;

	warden->health = max(warden->health - damage, 0);
	warden->hurt_us = game->now_us;
	feedback_score(game, at, COLOUR_MUTED);
	capsules_maybe_drop(game, at);
	if (warden->enraged || 2 * warden->health > level_of(game)->warden_health)
		return;
	warden->enraged = true;
	blocks_build(game);
	action_pause(&game->base, RAGE_PAUSE_STEPS);
	feedback_burst(game, warden->at, BURST_RING, BURST_LARGE, COLOUR_ORANGE);
	feedback_sound(game, alarm_tune, SOUND_BOSS);
}

/* The ball leaves by the nearest side, so it does not matter which of the two ran into the other. */
void warden_meet_ball(struct campaign *game, struct ball *ball)
{
	struct warden *warden = &game->warden;
	struct point out = { ball->at.x - warden->at.x, ball->at.y - warden->at.y };

	if (!warden->health || !ball_touches(ball->at, warden_box(warden)))
		return;
	if (WARDEN_WIDTH / 2 - abs(out.x) < WARDEN_HEIGHT / 2 - abs(out.y))
		ball->heading.x = out.x < 0 ? -abs(ball->heading.x) : abs(ball->heading.x);
	else
		ball->heading.y = out.y < 0 ? -abs(ball->heading.y) : abs(ball->heading.y);
	if (warden->guard_steps)
		return;
	warden->guard_steps = GUARD_STEPS;
	warden->struck_us = game->now_us;
	action_pause(&game->base, HIT_PAUSE_STEPS);
	feedback_burst(game, ball->at, BURST_SPARKS, BURST_BLAST, COLOUR_YELLOW);
	feedback_sound(game, hurt_tune, SOUND_EXPLOSION);
	hurt(game, ball->at, balls_are_blazing(game) ? BLAZING_DAMAGE : BALL_DAMAGE);
}

bool warden_meet_beam(struct campaign *game, struct point at)
{
	if (!game->warden.health || !ball_touches(at, warden_box(&game->warden)))
		return false;
	hurt(game, at, BEAM_DAMAGE);
	return true;
}

void warden_explode(struct campaign *game)
{
	struct box box = warden_box(&game->warden);

	if (!level_of(game)->warden_health || game->phase_steps > WARDEN_DYING_STEPS ||
	    game->phase_steps % EXPLOSION_INTERVAL_STEPS)
		return;
	box.x += rng_below(&game->rng, box.w);
	box.y += rng_below(&game->rng, box.h);
	game->warden.hurt_us = game->now_us;
	feedback_burst(game, (struct point){ box.x, box.y }, BURST_EXPLOSION, BURST_LARGE,
		       COLOUR_YELLOW);
	action_play_sound(&game->base, hurt_tune, SOUND_EXPLOSION);
}
