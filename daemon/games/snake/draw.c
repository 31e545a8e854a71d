// SPDX-License-Identifier: GPL-2.0-or-later
/* Snake's screen, for one player. */
#include "games/common/hud.h"
#include "games/snake/board.h"

#define SIDE_WIDTH 78
#define GAUGE_Y 128

static const char *message(const struct scene *scene, enum snake_message id)
{
	return scene_translate(scene, &snake_messages[id]);
}

/* The head faces the next queued turn, which shows at once that a press has counted. */
static enum button facing(const struct snake *snake)
{
	return snake->turn_count && snake->base.stage == STAGE_OPEN ? snake->turns[0] :
								      snake->heading;
}

static void draw_figure(const char *label, int number, struct point at, int size,
			struct scene *scene)
{
	scene_text(scene, box_around(at.x, at.y, SIDE_WIDTH, 14), ALIGN_CENTRE, COLOUR_MUTED,
		   label);
	scene_textf(scene, box_around(at.x, at.y + 12 + size / 2, SIDE_WIDTH, size), ALIGN_CENTRE,
		    COLOUR_TEXT, "%d", number);
}

static void draw_score(const struct snake *snake, int y, struct scene *scene)
{
	draw_figure(message(scene, SNAKE_MSG_SCORE), snake->base.score, (struct point){ SIDE_X, y },
		    40, scene);
}

/* The gauge shows the score as a share of the winning score. */
static void draw_gauge(const struct snake *snake, int x, int bottom, struct scene *scene)
{
	struct box gauge = box_at(x - 6, GAUGE_Y, 12, bottom - GAUGE_Y);
	int goal = snake_winning_score(snake);
	int filled = gauge.w + (gauge.h - gauge.w) * snake->base.score / goal;

	draw_figure(message(scene, SNAKE_MSG_TARGET), goal, (struct point){ x, 36 }, 24, scene);
	scene_sprite(scene, box_around(x, 102, CELL, CELL), PICTURE_SNAKE_APPLE, COLOUR_TEXT);
	scene_round_rect(scene, gauge, 6, COLOUR_LINE);
	scene_round_rect(scene, box_at(gauge.x, bottom - filled, gauge.w, filled), 6, COLOUR_GREEN);
}

/* The buttons stand in a row, so this shows which way each one steers. */
static void draw_compass(const struct snake *snake, struct scene *scene)
{
	for (enum button button = 0; button < BUTTON_COUNT; button++) {
		struct point at = { FIELD_WIDTH - SIDE_X, 84 + 104 * (int)button };
		bool chosen = button == facing(snake);

		scene_round_rect(scene, box_around(at.x, at.y, 64, 88), 16,
				 chosen ? COLOUR_LINE : COLOUR_CARD);
		scene_sprite(scene, box_around(at.x, at.y - 19, CELL, CELL), button_icon(button),
			     button_colour(button));
		scene_turned_sprite(scene, box_around(at.x, at.y + 19, CELL, CELL),
				    PICTURE_SNAKE_ARROW, chosen ? COLOUR_TEXT : COLOUR_MUTED,
				    button);
	}
}

/* On a screen with a margin beyond the field, the cabinet shows the buttons there. */
static void draw_sides(const struct snake *snake, struct scene *scene)
{
	if (scene->margin.x >= SIDE_MARGIN_MIN || scene->margin.y >= TALL_MARGIN_MIN) {
		draw_score(snake, 36, scene);
		draw_gauge(snake, FIELD_WIDTH - SIDE_X, 456, scene);
	} else {
		draw_gauge(snake, SIDE_X, 378, scene);
		draw_score(snake, 400, scene);
		draw_compass(snake, scene);
	}
}

static int find_lag(const struct snake *snake, int64_t now_us)
{
	int64_t move_us = snake->move_ms * US_PER_MS;
	int64_t left_us = snake->move_due_us - (snake->paused ? snake->paused_us : now_us);

	if (!snake->moved || snake->base.state == GAME_LOST)
		return 0;
	return (int)(clamp(left_us, 0, move_us) * CELL / move_us);
}

static void draw_play(const struct snake *snake, int64_t now_us, struct scene *scene)
{
	const struct action_base *base = &snake->base;
	int64_t since_bite_us = base->score ? now_us - snake->ate_us : US_PER_S;
	struct snake_look look = {
		.body = snake->body,
		.length = snake->length,
		.vacated = snake->vacated,
		.lag = find_lag(snake, now_us),
		.facing = facing(snake),
		.dazed = base->state == GAME_LOST,
		.hungry =
			cells_apart(snake->apple, snake->body[0]) <= 2 || base->state == GAME_READY,
		.colour = COLOUR_GREEN,
	};

	board_draw_eaten_apple(snake->eaten, since_bite_us, scene);
	if (snake->length < SNAKE_CELLS)
		board_draw_apple(snake->apple, since_bite_us, scene);
	board_draw_snake(&look, scene);
	board_draw_crumbs(snake->eaten, since_bite_us, scene);
	if (look.dazed)
		board_draw_crash(snake->body[0], snake->heading, now_us - base->ended_us, scene);
}

void snake_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct snake *snake = state;
	const struct action_base *base = &snake->base;

	board_draw(scene);
	draw_sides(snake, scene);
	draw_play(snake, now_us, scene);
	scene->moving |= base->state == GAME_PLAYING && !snake->paused;

	if (snake->paused && base->state == GAME_PLAYING)
		hud_banner(scene, now_us - snake->paused_us, COLOUR_ACCENT,
			   message(scene, SNAKE_MSG_PAUSED));
	if (snake->paused)
		hud_hint(scene, 340, 0, message(scene, SNAKE_MSG_SWITCH_IS_OFF));
	else if (base->state == GAME_READY)
		hud_hint(scene, 340, 0, message(scene, SNAKE_MSG_PRESS_TO_START));
	action_draw_ending(base, now_us, scene);
}
