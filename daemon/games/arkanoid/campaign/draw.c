// SPDX-License-Identifier: GPL-2.0-or-later
/* The campaign's screen. The wall never shakes as a whole, because its pattern would flash. */
#include "core/area.h"
#include "games/arkanoid/campaign/campaign.h"
#include "games/arkanoid/parts.h"

#define DROP_US (420 * US_PER_MS)
#define DROP_DELAY_US (22 * US_PER_MS)
#define DROP_PIXELS 40
#define SWELL_US (300 * US_PER_MS)
#define FLAME_SIZE 28
#define TITLE_Y 336
#define ROUTE_PITCH 15
#define CLEARED_DELAY_US (250 * US_PER_MS)

static void draw_block(const struct block *block, struct box box, int alpha, struct scene *scene)
{
	scene_sprite(scene, box, PICTURE_ARKANOID_BLOCK + block->kind - BLOCK_PLAIN,
		     WITH_ALPHA(block->colour, alpha));
	if (block->kind == BLOCK_GIFT)
		scene_sprite(scene, box_inset(box, 7, 3), PICTURE_ARKANOID_WIDE + block->gift,
			     WITH_ALPHA(block->colour, alpha));
}

/* A level's blocks drop into place in a wave, from the middle of the top outwards. */
static void draw_row(const struct campaign *game, int row, int shift, int64_t now_us,
		     struct scene *scene)
{
	for (int column = 0; column < GRID_COLUMNS; column++) {
		const struct block *block = &game->rows[row].blocks[column];
		int place = abs(2 * column + 1 - GRID_COLUMNS) + 2 * row;
		struct box box = cell_box(game, column, row);
		int percent;

		if (!block->kind)
			continue;
		percent = animate(scene, now_us - game->built_us - place * DROP_DELAY_US, DROP_US);
		box.x += shift - game->rows[row].shift;
		box.y -= lerp(DROP_PIXELS, 0, ease_overshoot(percent)) + block->jolt / 3;
		if (percent)
			draw_block(block, box, min(0xff, percent * 5), scene);
		if (game->countdown && is_breakable(block))
			scene_sprite(scene, box_inset(box, -2, -2), PICTURE_ARKANOID_SIGHTS,
				     COLOUR_TEXT);
	}
}

static int between(const struct campaign *game, int from, int to, int64_t now_us)
{
	return action_interpolate(&game->base, (struct point){ from }, (struct point){ to }, now_us)
		.x;
}

static void draw_beams(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	for (int i = 0; i < game->beam_count; i++) {
		struct point tip = game->beams[i];
		int y = between(game, tip.y, tip.y - BEAM_SPEED, now_us);

		scene_sprite(scene, box_at(tip.x - 4, y, 8, BEAM_LENGTH), PICTURE_ARKANOID_BEAM,
			     arkanoid_power_colours[POWER_LASER]);
	}
}

static uint32_t paddle_colour(const struct campaign *game)
{
	if (game->shrunk_steps)
		return COLOUR_VIOLET;
	return game->power_steps[POWER_WIDE] ? COLOUR_GREEN : arkanoid_game.colour;
}

static void draw_paddle(const struct campaign *game, int x, int64_t now_us, struct scene *scene)
{
	struct box box = paddle_box(game);
	int kick = max(game->reload_steps - RELOAD_STEPS + 6, 0);

	box.x += x - game->paddle;
	box.y += arkanoid_recoil(game->returned_us, now_us, scene);
	for (int side = -1; side <= 1 && game->power_steps[POWER_LASER]; side += 2)
		scene_sprite(
			scene,
			box_around(x + side * (box.w / 2 - CANNON_INSET), box.y - 5 + kick, 12, 18),
			PICTURE_ARKANOID_CANNON, arkanoid_power_colours[POWER_LASER]);
	arkanoid_draw_paddle(box, paddle_colour(game), scene);
}

static void draw_balls(const struct campaign *game, const struct campaign *next, int64_t now_us,
		       struct scene *scene)
{
	bool blazing = balls_are_blazing(game);

	for (int i = 0; i < BALLS_MAX; i++) {
		struct point at;

		if (!game->balls[i].live)
			continue;
		at = arkanoid_draw_ball(&game->base, &game->balls[i], &next->balls[i],
					blazing ? COLOUR_ORANGE : COLOUR_CYAN, now_us, scene);
		if (blazing)
			scene_turned_sprite(scene, box_around(at.x, at.y, FLAME_SIZE, FLAME_SIZE),
					    PICTURE_FIREBALL, COLOUR_ORANGE,
					    (int)(game->base.steps / 5 % 4));
	}
}

/* The shield fades as it runs out. */
static void draw_powers(const struct campaign *game, struct scene *scene)
{
	int shield = game->power_steps[POWER_SHIELD];

	if (shield)
		scene_rect(
			scene, box_at(0, SHIELD_Y, FIELD_WIDTH, FIELD_HEIGHT - SHIELD_Y),
			WITH_ALPHA(arkanoid_power_colours[POWER_SHIELD], min(0xff, 0x40 + shield)));
	for (int power = 0; power < POWER_COUNT; power++)
		if (game->power_steps[power])
			arkanoid_draw_timer(
				power, 100 * game->power_steps[power] / capsules_lifetime(power),
				scene);
}

/* The multiplier swells when it rises, over a bar of the time left to keep it. */
static void draw_combo(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	int swell = 100 - animate(scene, now_us - game->multiplied_us, SWELL_US);
	int x = FIELD_WIDTH - 70, y = HUD_HEIGHT + 15;

	if (multiplier_of(game) == 1)
		return;
	scene_text(scene, box_at(x - 82, y - 7, 74, 14), ALIGN_RIGHT, COLOUR_MUTED,
		   arkanoid_text(scene, ARKANOID_MSG_COMBO));
	scene_textf(scene, box_around(x + 28, y - 1, 56, 20 + (swell + 33) / 34 * 4), ALIGN_LEFT,
		    COLOUR_ACCENT, "×%d", multiplier_of(game));
	scene_rect(scene, box_at(x, y + 11, 56 * game->combo_steps / COMBO_STEPS, 3),
		   COLOUR_ACCENT);
}

static void draw_countdown(const struct campaign *game, struct scene *scene)
{
	if (game->countdown <= 1 || game->phase != PHASE_RALLY)
		return;
	scene_textf(scene, box_around(FIELD_WIDTH / 2, HUD_HEIGHT + 15, 260, 20), ALIGN_CENTRE,
		    COLOUR_TEXT, "%s  %d", arkanoid_text(scene, ARKANOID_MSG_LAST_BLOCKS),
		    (game->countdown + STEPS_PER_S - 1) / STEPS_PER_S);
}

/* A dot for each level and a star for each Warden, lit as far as the player has come. */
static void draw_route(const struct campaign *game, int y, struct scene *scene)
{
	for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
		int x = FIELD_WIDTH / 2 + (2 * level + 1 - CAMPAIGN_LEVELS) * ROUTE_PITCH / 2;
		uint32_t colour = level <= game->level ? COLOUR_ACCENT : COLOUR_LINE;

		if (campaign_levels[level].warden_health)
			scene_sprite(scene, box_around(x, y, 16, 16), PICTURE_STAR, colour);
		else
			scene_round_rect(scene, box_around(x, y, 8, 8), 4, colour);
	}
}

/* Steel, and the Warden, blow up before the card comes. */
static void draw_cleared(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	int64_t age_us = now_us - game->phase_us - CLEARED_DELAY_US;
	struct box card;

	if (level_of(game)->warden_health)
		age_us -= step_time_us(WARDEN_DYING_STEPS);
	if (age_us < 0)
		return;
	card = hud_card(scene, age_us, (struct point){ 400, 140 }, COLOUR_SUCCESS);
	scene_text(scene, box_at(card.x + 20, card.y + 16, card.w - 40, 44), ALIGN_CENTRE,
		   COLOUR_SUCCESS, arkanoid_text(scene, ARKANOID_MSG_CLEARED));
	scene_textf(scene, box_at(card.x + 20, card.y + 70, card.w - 40, 22), ALIGN_CENTRE,
		    COLOUR_TEXT, "%s +%d", arkanoid_text(scene, ARKANOID_MSG_BONUS), game->bonus);
	draw_route(game, card.y + 116, scene);
}

static void draw_serve(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	const struct campaign_level *level = level_of(game);

	hud_title(scene, now_us - game->level_us, TITLE_Y,
		  level->warden_health ? COLOUR_WARNING : COLOUR_ACCENT,
		  arkanoid_text(scene, ARKANOID_MSG_LEVEL), game->level + 1,
		  arkanoid_text(scene, level->warden_health ?
					       ARKANOID_MSG_WARDEN :
					       ARKANOID_MSG_SECTOR_0 + level->sector));
	hud_hint(scene, NOTICE_Y, BIT(LAUNCH_BUTTON),
		 arkanoid_text(scene, ARKANOID_MSG_PRESS_TO_LAUNCH));
}

/* Hints are drawn before the balls, so that they never hide one. */
static void draw_advice(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	int64_t age_us = now_us - game->caught_us;

	if (game->phase == PHASE_SERVE)
		draw_serve(game, now_us, scene);
	else if (game->phase != PHASE_RALLY || !game->caught_us)
		return;
	else if (game->power_steps[POWER_LASER] && !game->has_fired)
		hud_hint(scene, NOTICE_Y, BIT(LAUNCH_BUTTON),
			 arkanoid_text(scene, ARKANOID_MSG_PRESS_TO_FIRE));
	else
		arkanoid_draw_notice(game->caught, age_us, scene);
}

void arkanoid_campaign_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct campaign *game = state;
	const struct action_base *base = &game->base;
	struct campaign next = *game;

	/* Step a copy of the game, and draw things between their present and next places. */
	if (base->stage == STAGE_OPEN)
		arkanoid_campaign_step(&next, now_us);
	if (next.phase != game->phase)
		next = *game;
	scene->moving |= base->stage == STAGE_OPEN;

	arkanoid_draw_sky(PICTURE_ARKANOID_PLANET + level_of(game)->sector, game->level, scene);
	for (int row = 0; row < GRID_ROWS; row++)
		draw_row(game, row,
			 between(game, game->rows[row].shift, next.rows[row].shift, now_us), now_us,
			 scene);
	draw_advice(game, now_us, scene);
	warden_draw(game, &next, now_us, scene);
	draw_combo(game, now_us, scene);
	draw_countdown(game, scene);
	draw_powers(game, scene);
	draw_beams(game, now_us, scene);
	bursts_draw(&game->bursts, now_us, scene);
	arkanoid_draw_capsules(base, game->capsules, game->capsule_count, now_us, scene);
	draw_paddle(game, between(game, game->paddle, next.paddle, now_us), now_us, scene);
	draw_balls(game, &next, now_us, scene);
	arkanoid_draw_bar(base, game->level, scene);
	if (game->phase == PHASE_CLEARED && base->stage == STAGE_OPEN)
		draw_cleared(game, now_us, scene);
	action_draw_ending(base, now_us, scene);
}
