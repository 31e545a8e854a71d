// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A pilot who sees only what the screen shows. It imagines a few ways to steer through the next
 * second, and takes the one that meets least danger and ends nearest to a target.
 */
#include <limits.h>
#include <stdlib.h>

#include "core/bot.h"
#include "games/flyshoot/campaign/campaign.h"

/* A path has a point for each repeat of a held button. */
#define PATH_POINTS 20
#define SHORT_DASH 5
#define LONG_DASH 12
#define CRUISE_MAX 4

#define CLEARANCE 26 /* beyond a hit, that is still worth avoiding */
#define HUNTING_Y 330 /* an enemy below this is too near to go after */
#define AIM_TOLERANCE 10
#define DANGER_COST 40
#define STEERING_COST 4
#define BOMB_STEPS 10

/* Something that passes the aircraft's row, between two points of a path. */
struct threat {
	int x, velocity; /* in a body's units */
	int reach;
	int first, last;
};

struct threats {
	int count;
	struct threat all[FLY_BODIES_MAX + FLY_ENEMIES_MAX + 2];
};

static void notice(struct threats *threats, const struct body *body, int reach)
{
	int above = PLAYER_Y * FINE - body->at.y, stride = body->velocity.y * FLY_REPEAT_STEPS;
	int first, last;

	if (stride <= 0 || above < -reach * FINE)
		return;
	first = max((above - reach * FINE) / stride, 1);
	last = min((above + reach * FINE) / stride + 1, PATH_POINTS - 1);
	if (first <= last)
		threats->all[threats->count++] =
			(struct threat){ body->at.x, body->velocity.x, reach, first, last };
}

static void find_threats(const struct fly_campaign *game, struct threats *threats)
{
	int beams[2];
	enum fly_beam beam = fly_boss_beams(game, beams);

	threats->count = 0;
	for (int i = 0; i < game->shots.count; i++)
		notice(threats, &game->shots.all[i], FLY_PLAYER_RADIUS + FLY_SHOT_RADIUS);
	for (int i = 0; i < game->enemy_count; i++) {
		const struct fly_enemy *enemy = &game->enemies[i];

		if (fly_enemy_in_sight(enemy) && enemy->kind != FLY_BALLOON)
			notice(threats, &enemy->body,
			       FLY_PLAYER_RADIUS + fly_enemy_types[enemy->kind].size / 2);
	}
	for (int i = 0; i < 2 && beam != BEAM_OFF; i++)
		threats->all[threats->count++] = (struct threat){
			beams[i] * FINE, 0, FLY_PLAYER_RADIUS + FLY_BEAM_RADIUS,
			beam == BEAM_WARNING ? max(game->boss.wait / FLY_REPEAT_STEPS - 2, 1) : 1,
			PATH_POINTS - 1
		};
}

/* Where a bullet fired now would meet @body. */
static int lead(const struct body *body)
{
	int steps = (MUZZLE_Y * FINE - body->at.y) / (FLY_BULLET_SPEED * FINE + body->velocity.y);

	return (body->at.x + body->velocity.x * steps) / FINE;
}

static int choose_target(const struct fly_campaign *game)
{
	int target = game->phase == PHASE_BOSS ? lead(&game->boss.body) : FIELD_WIDTH / 2;
	int least = INT_MAX;

	for (int i = 0; i < game->pickup_count; i++)
		if (game->pickups[i].body.at.y > FIELD_HEIGHT / 2 * FINE &&
		    game->pickups[i].body.at.y < PLAYER_Y * FINE)
			return game->pickups[i].body.at.x / FINE;
	for (int i = 0; i < game->enemy_count && game->phase != PHASE_BOSS; i++) {
		const struct fly_enemy *enemy = &game->enemies[i];
		int x = lead(&enemy->body), y = enemy->body.at.y / FINE;
		int cost = abs(x - game->x) - y / 4 - (enemy->kind == FLY_BALLOON ? 200 : 0);

		if (fly_enemy_in_sight(enemy) && y < HUNTING_Y && cost < least) {
			least = cost;
			target = x;
		}
	}
	return target;
}

/* Steer to @wanted for @dash points, and then to a stop. */
static void imagine(const struct fly_campaign *game, int wanted, int dash, int path[PATH_POINTS])
{
	int velocity = game->velocity;

	path[0] = game->x;
	for (int i = 1; i < PATH_POINTS; i++) {
		/* The second repeat of a held button comes late. */
		if (i != 2)
			velocity += clamp((i <= dash ? wanted : 0) - velocity, -1, 1);
		path[i] = clamp(path[i - 1] + velocity * FLY_REPEAT_STEPS, BORDER,
				FIELD_WIDTH - BORDER);
	}
}

/* By how much @path is clear of @threat. A hit is below 0. */
static int clearance(const struct threat *threat, const int path[PATH_POINTS])
{
	int least = INT_MAX;

	for (int i = threat->first; i <= threat->last; i++) {
		int apart =
			abs((threat->x + threat->velocity * i * FLY_REPEAT_STEPS) / FINE - path[i]);

		least = min(least, apart);
	}
	return least - threat->reach;
}

struct plan {
	int velocity, cost;
	bool doomed; /* a hit is moments away */
};

static struct plan judge(const struct fly_campaign *game, const struct threats *threats, int target,
			 int wanted, int dash)
{
	struct plan plan = { wanted, STEERING_COST * abs(wanted - game->velocity) };
	int path[PATH_POINTS];

	imagine(game, wanted, dash, path);
	plan.cost += max(abs(path[LONG_DASH] - target), AIM_TOLERANCE) +
		     max(abs(path[PATH_POINTS - 1] - target), AIM_TOLERANCE);
	for (int i = 0; i < threats->count; i++) {
		const struct threat *threat = &threats->all[i];
		int clear = clearance(threat, path), lack = max(CLEARANCE - clear, 0);

		plan.cost +=
			DANGER_COST * lack * lack * (clear < 0 ? 2 : 1) / (8 + threat->first * 2);
		plan.doomed |= clear < 0 && threat->first * FLY_REPEAT_STEPS < BOMB_STEPS;
	}
	return plan;
}

unsigned int fly_autoplay(const void *state, const struct bot *bot, int64_t now_us)
{
	const struct fly_campaign *game = state;
	struct plan best = { .cost = INT_MAX };
	unsigned int buttons = BIT(FLY_SHOOT);
	int target = choose_target(game);
	struct threats threats;

	if (game->base.stage != STAGE_OPEN)
		return 0;
	find_threats(game, &threats);
	for (int wanted = -CRUISE_MAX; wanted <= CRUISE_MAX; wanted++) {
		for (int dash = SHORT_DASH; dash <= LONG_DASH; dash += LONG_DASH - SHORT_DASH) {
			struct plan plan = judge(game, &threats, target, wanted, dash);

			if (plan.cost < best.cost)
				best = plan;
		}
	}
	if (best.velocity != game->velocity)
		buttons |= BIT(best.velocity < game->velocity ? FLY_LEFT : FLY_RIGHT);
	if (best.doomed && game->bombs && !game->safe_steps && !game->blast_steps)
		buttons |= BIT(FLY_FASTER);
	return buttons;
}
