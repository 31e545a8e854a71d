// SPDX-License-Identifier: GPL-2.0-or-later
/* The rules of Arkanoid's campaign. */
#include <string.h>

#include "core/area.h"
#include "games/arkanoid/campaign/campaign.h"
#include "render/flash_meter.h"
#include "tests/support/gameplay.h"
#include "tests/support/human_player.h"
#include "tests/support/test.h"

#define FIRST_WARDEN 3
#define FUSE_LEVEL 7
#define UNSHIELDED_LEVEL 2
#define TARGET_ROW 8
#define TARGET_COLUMN 8

static struct game_instance instance;
static struct campaign *const game = (struct campaign *)instance.state;

static void begin_at(int level)
{
	begin(&instance, &arkanoid_game, "campaign", 1);
	arkanoid_campaign_begin_level(game, level);
}

static struct block *place(int column, int row, enum block_kind kind)
{
	struct block *block = &game->rows[row].blocks[column];

	*block = (struct block){ kind, COLOUR_BLUE };
	game->blocks += is_breakable(block);
	return block;
}

/* A rally with only a top row, which keeps the level from ending. */
static void begin_bare(void)
{
	begin_at(UNSHIELDED_LEVEL);
	memset(game->rows, 0, sizeof(game->rows));
	game->blocks = 0;
	for (int column = 0; column < GRID_COLUMNS; column++)
		place(column, 0, BLOCK_PLAIN);
	tap(&instance, LAUNCH_BUTTON);
}

static void throw_ball(int x, int y, int dx, int dy)
{
	ball_put(&game->balls[0], (struct point){ x, y });
	ball_aim(&game->balls[0], (struct point){ dx, dy });
}

static void strike(int column, int row)
{
	struct box box = cell_box(game, column, row);

	throw_ball(box_middle(box).x, box.y + box.h + BALL_RADIUS + 1, 0, -1);
	wait_steps(&instance, 1);
}

static void strike_warden(void)
{
	throw_ball(game->warden.at.x, game->warden.at.y + WARDEN_HEIGHT / 2 + 4, 0, -1);
	wait_steps(&instance, 1);
}

static void catch_capsule(enum power power)
{
	capsules_drop(game, (struct point){ game->paddle, PADDLE_Y }, power);
	wait_steps(&instance, 1);
}

static void drop_ball(void)
{
	throw_ball(20, FIELD_HEIGHT - 20, 0, 1);
	wait_steps(&instance, 6);
}

static bool heard(enum sound sound)
{
	struct game_event event;
	bool found = false;

	while (event_queue_take(&instance.sounds, &event))
		found |= event.sound == sound;
	return found;
}

static void levels_are_well_formed(void **state)
{
	int wardens = 0;

	for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
		for (const char *const *row = campaign_levels[level].rows; *row; row++) {
			assert_int_equal(strspn(*row, ".roygcbvROYGCBV#*WHFLMS+"), GRID_COLUMNS);
			assert_int_equal(strspn(*row + GRID_COLUMNS, "<>"),
					 strlen(*row) - GRID_COLUMNS);
		}
		wardens += campaign_levels[level].warden_health > 0;
		begin_at(level);
		for (int row = 0; campaign_levels[level].rows[row]; row++)
			assert_int_equal(game->rows[row].reach != 0,
					 campaign_levels[level].rows[row][GRID_COLUMNS] != '\0');
	}
	assert_int_equal(wardens, SECTOR_COUNT);
	assert_true(CAMPAIGN_LEVELS - wardens >= 20);
}

static void the_ball_rides_the_paddle_and_launches_itself(void **state)
{
	begin_at(0);
	move_pointer(&instance, -100);
	assert_point(point_field(&instance, "balls", 0), 220, PADDLE_Y - BALL_RADIUS);
	wait_steps(&instance, SERVE_STEPS - 1);
	assert_int_equal(instance_status(&instance).state, GAME_READY);
	wait_steps(&instance, 1);
	assert_int_equal(instance_status(&instance).state, GAME_PLAYING);
	assert_true(heard(SOUND_LAUNCH));
}

static void the_paddle_aims_the_ball_and_never_straight_up(void **state)
{
	int last = -SUBPIXELS;

	for (int offset = -52; offset <= 52; offset += 4) {
		begin_bare();
		throw_ball(game->paddle + offset, PADDLE_Y - BALL_RADIUS, 0, 1);
		wait_steps(&instance, 1);
		assert_true(game->balls[0].heading.y < 0 && game->balls[0].heading.x >= last);
		last = game->balls[0].heading.x;
		assert_true(offset < 0 ? last < 0 : last > 0);
	}
}

static void armour_takes_two_hits_and_steel_stays(void **state)
{
	struct block *armour, *steel;

	begin_bare();
	armour = place(4, TARGET_ROW, BLOCK_ARMOURED);
	steel = place(TARGET_COLUMN, TARGET_ROW, BLOCK_STEEL);
	strike(4, TARGET_ROW);
	assert_int_equal(armour->kind, BLOCK_CRACKED);
	assert_true(heard(SOUND_DENT));
	strike(4, TARGET_ROW);
	assert_int_equal(armour->kind, BLOCK_NONE);
	assert_true(heard(SOUND_BRICK));
	for (int i = 0; i < 5; i++)
		strike(TARGET_COLUMN, TARGET_ROW);
	assert_int_equal(steel->kind, BLOCK_STEEL);
	assert_true(game->balls[0].heading.y > 0);
	assert_int_equal(instance_status(&instance).score, 1);
}

static void a_bomb_pauses_play_and_sets_off_its_neighbours(void **state)
{
	struct block *steel, *far, *spared;
	struct point at;

	begin_bare();
	place(TARGET_COLUMN, TARGET_ROW, BLOCK_BOMB);
	steel = place(TARGET_COLUMN - 1, TARGET_ROW, BLOCK_STEEL);
	place(TARGET_COLUMN + 1, TARGET_ROW - 1, BLOCK_BOMB);
	far = place(TARGET_COLUMN + 2, TARGET_ROW - 2, BLOCK_ARMOURED);
	spared = place(TARGET_COLUMN - 2, TARGET_ROW, BLOCK_PLAIN);
	strike(TARGET_COLUMN, TARGET_ROW);
	assert_true(heard(SOUND_EXPLOSION));
	at = point_field(&instance, "balls", 0);
	wait_steps(&instance, 3);
	assert_point(point_field(&instance, "balls", 0), at.x, at.y);
	wait_steps(&instance, 15);
	assert_int_equal(steel->kind, BLOCK_NONE);
	assert_int_equal(far->kind, BLOCK_NONE);
	assert_int_equal(spared->kind, BLOCK_PLAIN);
	assert_int_equal(number_field(&instance, "blocks"), GRID_COLUMNS + 1);
}

static void a_combo_multiplies_points_until_the_hits_stop(void **state)
{
	begin_bare();
	for (int i = 0; i < 30; i++) {
		place(TARGET_COLUMN, TARGET_ROW, BLOCK_PLAIN);
		strike(TARGET_COLUMN, TARGET_ROW);
	}
	assert_int_equal(instance_status(&instance).score, 5 * (1 + 2 + 3 + 4) + 10 * 5);
	assert_true(screen_says(&instance, "×5"));
	for (int i = 0; i < COMBO_STEPS; i++) {
		assert_int_equal(number_field(&instance, "multiplier"), 5);
		throw_ball(100, 350, 0, -1);
		wait_steps(&instance, 1);
	}
	assert_int_equal(number_field(&instance, "multiplier"), 1);
}

static void only_the_last_of_several_balls_costs_a_life(void **state)
{
	begin_bare();
	catch_capsule(POWER_MULTI);
	assert_int_equal(number_field(&instance, "balls"), 3);
	drop_ball();
	assert_int_equal(number_field(&instance, "balls"), 2);
	assert_int_equal(number_field(&instance, "lives"), 3);
	for (int i = 0; i < 4; i++)
		catch_capsule(POWER_MULTI);
	assert_int_equal(number_field(&instance, "balls"), BALLS_MAX);

	begin_bare();
	drop_ball();
	assert_int_equal(number_field(&instance, "lives"), 2);
	assert_true(heard(SOUND_LIFE_LOST));
}

static void the_shield_returns_a_missed_ball(void **state)
{
	begin_bare();
	catch_capsule(POWER_SHIELD);
	drop_ball();
	assert_int_equal(number_field(&instance, "lives"), 3);
	assert_true(game->balls[0].heading.y < 0);
}

static void the_laser_fires_only_once_caught(void **state)
{
	begin_bare();
	press(&instance, LAUNCH_BUTTON);
	wait_steps(&instance, 2);
	assert_false(heard(SOUND_SHOT));
	release(&instance, LAUNCH_BUTTON);
	wait_steps(&instance, 1);
	catch_capsule(POWER_LASER);
	assert_true(screen_says(&instance, "Fire the laser"));
	tap(&instance, LAUNCH_BUTTON);
	wait_steps(&instance, 1);
	assert_true(heard(SOUND_SHOT));
	wait_steps(&instance, 35);
	assert_int_equal(number_field(&instance, "blocks"), GRID_COLUMNS - 2);
}

static void a_fireball_goes_through_anything(void **state)
{
	struct block *steel, *armour;

	begin_bare();
	steel = place(TARGET_COLUMN, TARGET_ROW, BLOCK_STEEL);
	armour = place(TARGET_COLUMN, TARGET_ROW - 1, BLOCK_ARMOURED);
	catch_capsule(POWER_BLAST);
	strike(TARGET_COLUMN, TARGET_ROW);
	wait_steps(&instance, 8);
	assert_int_equal(steel->kind | armour->kind, BLOCK_NONE);
	assert_true(game->balls[0].heading.y < 0);
}

static void the_last_blocks_go_by_themselves(void **state)
{
	begin_bare();
	for (int column = 4; column < GRID_COLUMNS; column++)
		strike(column, 0);
	wait_steps(&instance, 1);
	assert_true(screen_says(&instance, "Last blocks  5"));
	for (int i = 0; i < COUNTDOWN_STEPS + 20 && game->phase == PHASE_RALLY; i++) {
		throw_ball(600, 350, 0, -1);
		wait_steps(&instance, 1);
	}
	wait_ms(&instance, 1000);
	assert_true(screen_says(&instance, "CLEARED"));
	wait_ms(&instance, 1500);
	assert_int_equal(number_field(&instance, "level"), UNSHIELDED_LEVEL + 2);
}

static void the_wardens_bolt_shrinks_the_paddle_for_a_while(void **state)
{
	int width;

	begin_at(FIRST_WARDEN);
	width = game->paddle_width;
	tap(&instance, LAUNCH_BUTTON);
	while (!heard(SOUND_CRASH)) {
		assert_true(instance.now_us < 8 * US_PER_S);
		throw_ball(20, 350, 0, -1);
		wait_steps(&instance, 1);
	}
	wait_steps(&instance, 15);
	assert_true(number_field(&instance, "paddle_width") < width * 3 / 4);
	assert_int_equal(number_field(&instance, "lives"), 3);
	game->warden.reload_steps = 5 * STEPS_PER_S;
	wait_ms(&instance, 4200);
	assert_int_equal(number_field(&instance, "paddle_width"), width);
}

static void beating_the_warden_gives_a_life_and_the_last_one_wins(void **state)
{
	begin_at(CAMPAIGN_LEVELS - 1);
	tap(&instance, LAUNCH_BUTTON);
	while (number_field(&instance, "boss_health")) {
		assert_true(instance.now_us < 20 * US_PER_S);
		strike_warden();
	}
	assert_true(game->warden.enraged);
	assert_true(number_field(&instance, "lives") >= 4);
	wait_ms(&instance, 4000);
	assert_int_equal(instance_status(&instance).state, GAME_WON);
}

static void nothing_leaves_the_field_in_any_level(void **state)
{
	for (int level = 0; level < CAMPAIGN_LEVELS; level++) {
		struct human human;

		begin_at(level);
		human_start(&human, &human_profiles[HUMAN_SKILLED], level);
		while (instance.now_us < 25 * US_PER_S) {
			int blocks = 0;

			human_step(&human, &instance);
			for (struct ball *ball = game->balls; ball < game->balls + BALLS_MAX;
			     ball++) {
				if (!ball->live)
					continue;
				assert_in_range(ball->at.x, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
				assert_in_range(ball->at.y, ROOF_Y + BALL_RADIUS,
						FIELD_HEIGHT + 12);
			}
			for (int i = 0; i < GRID_ROWS * GRID_COLUMNS; i++) {
				int row = i / GRID_COLUMNS, column = i % GRID_COLUMNS;

				blocks += is_breakable(&game->rows[row].blocks[column]);
				if (game->rows[row].blocks[column].kind)
					assert_in_range(cell_box(game, column, row).x, 0,
							FIELD_WIDTH - CELL_WIDTH);
			}
			assert_int_equal(blocks, game->blocks);
		}
	}
}

/* Over the next two seconds. */
static int most_flashes(void)
{
	struct flash_meter *meter;
	struct error err;
	int flashes;

	assert_int_equal(flash_meter_new(NULL, &meter, &err), 0);
	for (int step = 0; step < 2 * STEPS_PER_S; step++) {
		flash_meter_frame(meter, scene_of(&instance));
		wait_steps(&instance, 1);
	}
	flashes = flash_meter_screen_peak(meter).flashes;
	flash_meter_free(meter);
	return flashes;
}

static void the_largest_explosions_keep_the_flash_limit(void **state)
{
	begin_at(FUSE_LEVEL);
	wait_ms(&instance, 2000);
	tap(&instance, LAUNCH_BUTTON);
	strike(6, 2);
	assert_in_range(most_flashes(), 1, FLASHES_ALLOWED);
	assert_true(instance_status(&instance).score > 50);

	begin_at(CAMPAIGN_LEVELS - 1);
	wait_ms(&instance, 2000);
	tap(&instance, LAUNCH_BUTTON);
	game->warden.health = 1;
	strike_warden();
	assert_in_range(most_flashes(), 1, FLASHES_ALLOWED);
	assert_int_equal(game->phase, PHASE_CLEARED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(levels_are_well_formed),
		cmocka_unit_test(the_ball_rides_the_paddle_and_launches_itself),
		cmocka_unit_test(the_paddle_aims_the_ball_and_never_straight_up),
		cmocka_unit_test(armour_takes_two_hits_and_steel_stays),
		cmocka_unit_test(a_bomb_pauses_play_and_sets_off_its_neighbours),
		cmocka_unit_test(a_combo_multiplies_points_until_the_hits_stop),
		cmocka_unit_test(only_the_last_of_several_balls_costs_a_life),
		cmocka_unit_test(the_shield_returns_a_missed_ball),
		cmocka_unit_test(the_laser_fires_only_once_caught),
		cmocka_unit_test(a_fireball_goes_through_anything),
		cmocka_unit_test(the_last_blocks_go_by_themselves),
		cmocka_unit_test(the_wardens_bolt_shrinks_the_paddle_for_a_while),
		cmocka_unit_test(beating_the_warden_gives_a_life_and_the_last_one_wins),
		cmocka_unit_test(nothing_leaves_the_field_in_any_level),
		cmocka_unit_test(the_largest_explosions_keep_the_flash_limit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
