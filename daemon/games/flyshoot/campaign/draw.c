// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's screen. Enemy shots are drawn over everything that could hide them. */
#include <stdio.h>

#include "games/common/hud.h"
#include "games/common/vector.h"
#include "games/flyshoot/campaign/campaign.h"

#define TITLE_Y 200
#define FADE_STEPS 24
#define FADE_STEPS_PER_LEVEL 3 /* each level repaints the whole field */
#define SHOT_SIZE 16
#define PICKUP_SIZE 34
#define ROTOR_TURN_STEPS 5
#define BLAST_SPARKS 30
#define HINT_STEPS (8 * STEPS_PER_S)
#define POP_US (250 * US_PER_MS)

#define LIVES_X 12
#define BOMBS_X 122
#define ROUTE_X 240
#define ROUTE_PITCH 26
#define CHAIN_X 376

struct view {
	const struct fly_campaign *game;
	int64_t now_us;
	struct scene *scene;
};

static struct point place_of(const struct view *view, const struct body *body)
{
	struct body next = *body;

	body_move(&next);
	return to_pixels(action_interpolate(&view->game->base, body->at, next.at, view->now_us));
}

static void draw_square(const struct view *view, struct point at, int size, int picture)
{
	scene_sprite(view->scene, box_around(at.x, at.y, size, size), picture, COLOUR_TEXT);
}

/* One stage fades out after its boss, and the next fades in. */
static void draw_scenery(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	struct point flown = action_interpolate(&game->base, (struct point){ 0, game->flown },
						(struct point){ 0, game->flown + 1 }, view->now_us);
	int steps = game->stage ? min(game->flown, FADE_STEPS) : FADE_STEPS;

	if (game->phase == PHASE_CLEAR)
		steps = min(FLY_CLEAR_STEPS - game->phase_steps, FADE_STEPS);
	steps -= steps % FADE_STEPS_PER_LEVEL;
	scenery_draw(fly_stages[game->stage].scenery, flown.y, steps * 100 / FADE_STEPS,
		     view->scene);
}

static void draw_enemy(const struct view *view, const struct fly_enemy *enemy)
{
	const struct fly_enemy_type *type = &fly_enemy_types[enemy->kind];
	struct point at = place_of(view, &enemy->body);

	at.y -= shake(view->scene, view->now_us - enemy->struck_us, 4);
	draw_square(view, at, type->size, type->picture);
	if (enemy->kind == FLY_GUNSHIP)
		draw_square(view, (struct point){ at.x, at.y + 6 }, type->size,
			    PICTURE_FLYSHOOT_ROTOR_0 + enemy->age / ROTOR_TURN_STEPS % 2);
	if (enemy->kind == FLY_BALLOON)
		draw_square(view, (struct point){ at.x, at.y + 30 }, 22,
			    PICTURE_FLYSHOOT_GUN_PICKUP + enemy->cargo);
}

/* A warning is a dotted line that grows firmer, so it never blinks. */
static void draw_beam(const struct view *view, enum fly_beam beam, int x, int top)
{
	int alpha = 0xff - 2 * view->game->boss.wait;

	if (beam == BEAM_BURNING) {
		scene_round_rect(
			view->scene,
			box_at(x - FLY_BEAM_RADIUS, top, 2 * FLY_BEAM_RADIUS, FIELD_HEIGHT),
			FLY_BEAM_RADIUS, COLOUR_RED);
		scene_round_rect(view->scene, box_at(x - 6, top + 6, 12, FIELD_HEIGHT), 6,
				 COLOUR_LIGHT);
		return;
	}
	for (int y = top; y < FIELD_HEIGHT; y += 24)
		scene_round_rect(view->scene, box_at(x - 2, y, 4, 12), 2,
				 WITH_ALPHA(COLOUR_RED, alpha));
}

static void draw_boss(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	const struct fly_boss_type *type = fly_boss_type(game);
	struct point at = place_of(view, &game->boss.body);
	int x[2];
	enum fly_beam beam = fly_boss_beams(game, x);

	if (game->phase != PHASE_BOSS &&
	    (game->phase != PHASE_WRECK || game->base.state == GAME_WON))
		return;
	if (beam != BEAM_OFF) {
		draw_beam(view, beam, x[0], at.y);
		if (x[1] != x[0])
			draw_beam(view, beam, x[1], at.y);
	}
	scene_sprite(view->scene, box_around(at.x, at.y, type->size.x, type->size.y), type->picture,
		     COLOUR_TEXT);
	for (int side = -1; side <= 1 && fly_boss_is_angry(game); side += 2)
		scene_turned_sprite(view->scene,
				    box_at(at.x + side * type->size.x / 5 - 8, at.y - 40 - 8 * side,
					   16, 40 + 4 * (int)(game->base.steps / 4 % 2)),
				    PICTURE_FLYSHOOT_FLAME, COLOUR_TEXT, 2);
}

/* A bomb's shock wave is two arcs of sparks: a solid one would be a flash. */
static void draw_blast(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	int percent = 100 - game->blast_steps * 100 / FLY_BLAST_STEPS;

	for (int i = 0; i <= BLAST_SPARKS && game->blast_steps; i++) {
		int radius = lerp(70, i % 2 ? 440 : 520, ease_out(percent));
		struct point out = vector_at(170 + i * 200 / BLAST_SPARKS, radius);

		scene_sprite(view->scene,
			     box_around(game->blast_x + out.x, PLAYER_Y + out.y, 22, 22),
			     PICTURE_SPARK,
			     WITH_ALPHA(i % 2 ? COLOUR_CYAN : COLOUR_ACCENT,
					min(0xff, (100 - percent) * 6)));
	}
}

static void draw_player(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	struct aircraft_look look = { game->x, game->velocity, game->phase == PHASE_CLEAR ? 7 : 2,
				      game->safe_steps };
	struct point at;

	for (int i = 0; i < game->bullets.count && game->base.stage == STAGE_OPEN; i++) {
		at = place_of(view, &game->bullets.all[i]);
		scene_sprite(view->scene, box_at(at.x - 3, at.y - 6, 6, 24),
			     PICTURE_FLYSHOOT_BULLET, COLOUR_TEXT);
	}
	at = aircraft_draw(&game->base, look, view->now_us, view->scene);
	for (int i = 0; i < 6 && game->shielded; i++) {
		struct point out = vector_at((int)(game->base.steps % 360) * 2 + 60 * i, 36);

		scene_round_rect(view->scene, box_around(at.x + out.x, at.y + 3 + out.y, 8, 8), 4,
				 COLOUR_CYAN);
	}
}

/* A stop for each stage, on a line that fills as the waves go by. */
static void draw_route(const struct view *view)
{
	const int y = HUD_HEIGHT / 2 - 1;
	const struct fly_campaign *game = view->game;
	int waves = 1, done;

	while (fly_stages[game->stage].waves[waves].count)
		waves++;
	done = game->stage * ROUTE_PITCH + game->wave * ROUTE_PITCH / waves;
	scene_rect(view->scene, box_at(ROUTE_X - ROUTE_PITCH, y - 1, FLY_STAGES * ROUTE_PITCH, 3),
		   COLOUR_LINE);
	scene_rect(view->scene, box_at(ROUTE_X - ROUTE_PITCH, y - 1, done, 3), COLOUR_ACCENT);
	for (int i = 0; i < FLY_STAGES; i++) {
		int x = ROUTE_X + i * ROUTE_PITCH;

		if (i < game->stage + (game->phase >= PHASE_WRECK))
			scene_sprite(view->scene, box_around(x, y, 18, 18), PICTURE_STAR,
				     COLOUR_ACCENT);
		else
			scene_round_rect(view->scene, box_around(x, y, 9, 9), 4, COLOUR_MUTED);
	}
}

/* The multiplier hops when it rises, and the gauge beside it is the time left for a kill. */
static void draw_chain(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	int multiplier = fly_multiplier(game);
	int hop = 100 -
		  ease_overshoot(animate(view->scene, view->now_us - game->multiplied_us, POP_US));
	struct box gauge = box_at(CHAIN_X + 42, 11, 56, 8);

	scene_textf(view->scene, box_at(CHAIN_X, 4 + (multiplier > 1 ? hop / 12 : 0), 38, 22),
		    ALIGN_RIGHT, multiplier > 1 ? COLOUR_ACCENT : COLOUR_MUTED, "×%d", multiplier);
	scene_round_rect(view->scene, gauge, 4, COLOUR_LINE);
	gauge.w = game->chain ? gauge.w * game->chain_steps / FLY_CHAIN_STEPS : 0;
	scene_round_rect(view->scene, gauge, 4, COLOUR_ACCENT);
}

static void draw_bar(const struct view *view)
{
	const struct fly_campaign *game = view->game;

	hud_bar(view->scene, COLOUR_TEXT, "", flyshoot_text(view->scene, FLYSHOOT_MSG_SCORE),
		game->base.score);
	hud_lives(view->scene, LIVES_X, PICTURE_FLYSHOOT_PLAYER, COLOUR_TEXT, game->base.lives,
		  FLY_LIVES);
	hud_lives(view->scene, BOMBS_X, PICTURE_FLYSHOOT_BOMB_PICKUP, COLOUR_TEXT, game->bombs,
		  FLY_BOMBS_MAX);
	draw_route(view);
	draw_chain(view);
}

static void draw_notices(const struct view *view)
{
	const struct fly_campaign *game = view->game;
	const struct fly_stage *stage = &fly_stages[game->stage];
	int64_t age_us = view->now_us - game->phase_us;
	struct scene *scene = view->scene;
	char bonus[16];

	switch (game->phase) {
	case PHASE_WAVES:
		hud_title(scene, age_us, TITLE_Y, COLOUR_ACCENT,
			  flyshoot_text(scene, FLYSHOOT_MSG_STAGE), game->stage + 1,
			  flyshoot_text(scene, stage->name));
		break;
	case PHASE_WARNING:
		hud_title(scene, age_us, TITLE_Y, COLOUR_WARNING,
			  flyshoot_text(scene, FLYSHOOT_MSG_WARNING), 0,
			  flyshoot_text(scene, stage->boss.name));
		break;
	case PHASE_BOSS:
		hud_health(scene, age_us, game->boss.health, stage->boss.health);
		break;
	case PHASE_WRECK:
		break;
	case PHASE_CLEAR:
		snprintf(bonus, sizeof(bonus), "+%d", game->bonus);
		hud_title(scene, age_us, TITLE_Y + 60, COLOUR_SUCCESS,
			  flyshoot_text(scene, FLYSHOOT_MSG_STAGE_CLEAR), 0, bonus);
		break;
	}
	if (!game->has_fired && !game->base.setup.one_button && game->base.steps < HINT_STEPS)
		hud_hint(scene, 340, BIT(FLY_SHOOT),
			 flyshoot_text(scene, FLYSHOOT_MSG_HOLD_TO_FIRE));
}

void fly_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct fly_campaign *game = state;
	const struct view view = { game, now_us, scene };

	scene->moving |= game->base.stage == STAGE_OPEN;
	draw_scenery(&view);
	for (int i = 0; i < game->enemy_count; i++)
		if (game->enemies[i].health > 0 && game->enemies[i].age >= 0)
			draw_enemy(&view, &game->enemies[i]);
	draw_boss(&view);
	for (int i = 0; i < game->pickup_count; i++)
		draw_square(&view, place_of(&view, &game->pickups[i].body), PICKUP_SIZE,
			    PICTURE_FLYSHOOT_GUN_PICKUP + game->pickups[i].kind);
	if (game->base.lives)
		draw_player(&view);
	draw_blast(&view);
	bursts_draw(&game->bursts, now_us, scene);
	if (game->base.stage == STAGE_OPEN)
		draw_notices(&view);
	for (int i = 0; i < game->shots.count; i++)
		draw_square(&view, place_of(&view, &game->shots.all[i]), SHOT_SIZE,
			    PICTURE_FLYSHOOT_SHOT);
	draw_bar(&view);
	action_draw_ending(&game->base, now_us, scene);
}
