// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Snake's screen. The body is a chain of capsules between the middles of its cells. Only
 * its two ends move, and a capsule's colour goes with its cell, so the rest stands still.
 */
#include <stdlib.h>

#include "games/common/effects.h"
#include "games/common/hud.h"
#include "games/snake/snake.h"

#define CELL 28
#define BOARD_SIZE (SNAKE_BOARD * CELL)
#define BOARD_X ((FIELD_WIDTH - BOARD_SIZE) / 2)
#define BOARD_Y ((FIELD_HEIGHT - BOARD_SIZE) / 2)
#define SIDE_X (BOARD_X / 2 - 3)
#define SIDE_WIDTH 78
#define GAUGE_Y 128

#define GIRTH 22
#define HEAD_SIZE 36
#define SNAKE_TAIL_DISCS (PICTURE_SNAKE_TAIL_19 - PICTURE_SNAKE_TAIL_0 + 1)
#define DISC_PITCH 2
#define APPLE_GROWTH_US (240 * US_PER_MS)

static struct point middle(struct point cell)
{
	return (struct point){ BOARD_X + cell.x * CELL + CELL / 2,
			       BOARD_Y + cell.y * CELL + CELL / 2 };
}

/* @distance pixels from the middle of @from towards its neighbour @to. */
static struct point towards(struct point from, struct point to, int distance)
{
	struct point at = middle(from);

	return (struct point){ at.x + (to.x - from.x) * distance,
			       at.y + (to.y - from.y) * distance };
}

static struct box square(struct point at, int size)
{
	return box_around(at.x, at.y, size, size);
}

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

static void draw_board(struct scene *scene)
{
	struct point centre = { FIELD_WIDTH / 2, FIELD_HEIGHT / 2 };

	/* The walls are four bars, so that a backdrop can show through the board. */
	scene_rect(scene, square(centre, BOARD_SIZE + 4), COLOUR_BOARD);
	for (int side = -1; side <= 1; side += 2) {
		int out = side * (BOARD_SIZE / 2 + 4);

		scene_round_rect(scene, box_around(centre.x + out, centre.y, 6, BOARD_SIZE + 14), 3,
				 COLOUR_LINE);
		scene_round_rect(scene, box_around(centre.x, centre.y + out, BOARD_SIZE + 14, 6), 3,
				 COLOUR_LINE);
	}
	for (int y = 0; y < SNAKE_BOARD; y++)
		for (int x = y % 2; x < SNAKE_BOARD; x += 2)
			scene_rect(scene, square(middle((struct point){ x, y }), CELL),
				   COLOUR_MIX(COLOUR_BOARD, COLOUR_FIELD, 80));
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

/* The path that the snake is drawn along: its cells, then the one that the tail has left. */
struct track {
	const struct snake *snake;
	int head, tail; /* pixels along it, from the middle of the first cell */
};

static struct point track_cell(const struct track *track, int index)
{
	return index < track->snake->length ? track->snake->body[index] : track->snake->vacated;
}

static struct point track_point(const struct track *track, int distance)
{
	return towards(track_cell(track, distance / CELL), track_cell(track, distance / CELL + 1),
		       distance % CELL);
}

/* The picture is one move behind the rules: it slides into the cells of the last move. */
static struct track find_track(const struct snake *snake, int64_t now_us)
{
	int64_t move_us = snake->move_ms * US_PER_MS;
	int64_t left_us = snake->move_due_us - (snake->paused ? snake->paused_us : now_us);
	struct track track = { snake, 0, (snake->length - 1) * CELL };

	if (!snake->moved || snake->base.state == GAME_LOST)
		return track;
	track.head = (int)(clamp(left_us, 0, move_us) * CELL / move_us);
	if (!same_cell(snake->vacated, snake->body[snake->length - 1]))
		track.tail += track.head;
	return track;
}

static void draw_capsule(struct point a, struct point b, struct scene *scene)
{
	scene_round_rect(scene,
			 box_at(min(a.x, b.x) - GIRTH / 2, min(a.y, b.y) - GIRTH / 2,
				abs(a.x - b.x) + GIRTH, abs(a.y - b.y) + GIRTH),
			 GIRTH / 2, COLOUR_GREEN);
}

static void draw_body(const struct track *track, struct scene *scene)
{
	int end = track->tail - SNAKE_TAIL_DISCS * DISC_PITCH;

	for (int i = 0; i < SNAKE_TAIL_DISCS; i++)
		scene_sprite(scene, square(track_point(track, end + (i + 1) * DISC_PITCH), GIRTH),
			     PICTURE_SNAKE_TAIL_0 + i, COLOUR_GREEN);
	for (int from = end / CELL * CELL; from >= 0; from -= CELL)
		draw_capsule(track_point(track, max(from, track->head)),
			     track_point(track, min(from + CELL, end)), scene);
	for (int at = end / CELL * CELL; at > track->head; at -= CELL)
		scene_round_rect(scene, square(track_point(track, at), 8), 4, COLOUR_DARK_GREEN);
}

static void draw_head(const struct track *track, struct scene *scene)
{
	const struct snake *snake = track->snake;
	bool dazed = snake->base.state == GAME_LOST;
	enum button turns = facing(snake);
	struct point at = track_point(track, track->head);
	struct point direction = snake_neighbour((struct point){ 0, 0 }, turns);
	int hunger =
		abs(snake->apple.x - snake->body[0].x) + abs(snake->apple.y - snake->body[0].y);

	if (!dazed && (hunger <= 2 || snake->base.state == GAME_READY))
		scene_turned_sprite(
			scene, box_around(at.x + direction.x * 21, at.y + direction.y * 21, 16, 16),
			PICTURE_SNAKE_TONGUE, COLOUR_TEXT, turns);
	scene_turned_sprite(scene, square(at, HEAD_SIZE), PICTURE_SNAKE_HEAD, COLOUR_GREEN, turns);
	scene_turned_sprite(scene, square(at, HEAD_SIZE),
			    dazed ? PICTURE_SNAKE_DAZED_FACE : PICTURE_SNAKE_FACE, COLOUR_TEXT,
			    turns);
}

static void draw_apples(const struct snake *snake, int64_t now_us, struct scene *scene)
{
	int grown = 100;

	if (snake->base.score) {
		grown = animate(scene, now_us - snake->ate_us, APPLE_GROWTH_US);
		/* The eaten apple stays until the head covers it. */
		if (grown < 50)
			scene_sprite(scene, square(middle(snake->eaten), CELL), PICTURE_SNAKE_APPLE,
				     COLOUR_TEXT);
	}
	if (snake->length < SNAKE_CELLS)
		scene_sprite(scene,
			     square(middle(snake->apple), CELL - (100 - grown + 24) / 25 * 4),
			     PICTURE_SNAKE_APPLE, COLOUR_TEXT);
}

static void draw_bursts(const struct snake *snake, int64_t now_us, struct scene *scene)
{
	struct point head = snake->body[0];
	struct point crash = towards(head, snake_neighbour(head, snake->heading), CELL / 2);

	if (snake->base.score && now_us >= snake->ate_us + APPLE_GROWTH_US / 2)
		burst_draw(&(struct burst){ snake->ate_us + APPLE_GROWTH_US / 2,
					    middle(snake->eaten), BURST_MEDIUM, COLOUR_RED, 0 },
			   now_us, scene);
	if (snake->base.state == GAME_LOST)
		burst_draw(&(struct burst){ snake->base.ended_us, crash, BURST_BLAST, COLOUR_YELLOW,
					    0 },
			   now_us, scene);
}

void snake_draw(const void *state, int64_t now_us, struct scene *scene)
{
	const struct snake *snake = state;
	const struct action_base *base = &snake->base;
	struct track track = find_track(snake, now_us);

	draw_board(scene);
	draw_sides(snake, scene);
	draw_apples(snake, now_us, scene);
	draw_body(&track, scene);
	draw_head(&track, scene);
	draw_bursts(snake, now_us, scene);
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
