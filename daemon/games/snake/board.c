// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A snake's body is a chain of capsules between the middles of its cells. Only its two ends
 * move, and a mark on its back goes with its cell, so the rest stands still.
 */
#include "games/snake/board.h"

#include "games/common/effects.h"

#define BOARD_Y ((FIELD_HEIGHT - BOARD_SIZE) / 2)
#define GIRTH 22
#define MARK_SIZE 16
#define HEAD_SIZE 36
#define SNAKE_TAIL_DISCS (PICTURE_SNAKE_TAIL_19 - PICTURE_SNAKE_TAIL_0 + 1)
#define DISC_PITCH 2
#define APPLE_GROWTH_US (320 * US_PER_MS)
#define BITE_US (120 * US_PER_MS) /* until the head covers an apple */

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

void board_draw(struct scene *scene)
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

/* The path that a snake is drawn along: its cells, then the one that the tail has left. */
struct track {
	const struct snake_look *look;
	int head, tail; /* pixels along it, from the middle of the first cell */
};

static struct point track_cell(const struct track *track, int index)
{
	return index < track->look->length ? track->look->body[index] : track->look->vacated;
}

static struct point track_point(const struct track *track, int distance)
{
	return towards(track_cell(track, distance / CELL), track_cell(track, distance / CELL + 1),
		       distance % CELL);
}

static void draw_capsule(struct point a, struct point b, uint32_t colour, struct scene *scene)
{
	scene_round_rect(scene,
			 box_at(min(a.x, b.x) - GIRTH / 2, min(a.y, b.y) - GIRTH / 2,
				abs(a.x - b.x) + GIRTH, abs(a.y - b.y) + GIRTH),
			 GIRTH / 2, colour);
}

static void draw_body(const struct track *track, struct scene *scene)
{
	const struct snake_look *look = track->look;
	int end = track->tail - SNAKE_TAIL_DISCS * DISC_PITCH;

	for (int i = 0; i < SNAKE_TAIL_DISCS; i++)
		scene_sprite(scene, square(track_point(track, end + (i + 1) * DISC_PITCH), GIRTH),
			     PICTURE_SNAKE_TAIL_0 + i, look->colour);
	for (int from = end / CELL * CELL; from >= 0; from -= CELL)
		draw_capsule(track_point(track, max(from, track->head)),
			     track_point(track, min(from + CELL, end)), look->colour, scene);
	for (int at = end / CELL * CELL; at > track->head; at -= CELL) {
		if (look->mark)
			scene_sprite(scene, square(track_point(track, at), MARK_SIZE), look->mark,
				     COLOUR_DARK);
		else
			scene_round_rect(scene, square(track_point(track, at), 8), 4,
					 COLOUR_DARK_GREEN);
	}
}

static void draw_head(const struct snake_look *look, struct point at, struct scene *scene)
{
	struct point direction = snake_neighbour((struct point){ 0, 0 }, look->facing);

	if (look->hungry && !look->dazed)
		scene_turned_sprite(
			scene, box_around(at.x + direction.x * 21, at.y + direction.y * 21, 16, 16),
			PICTURE_SNAKE_TONGUE, COLOUR_TEXT, look->facing);
	scene_turned_sprite(scene, square(at, HEAD_SIZE), PICTURE_SNAKE_HEAD, look->colour,
			    look->facing);
	scene_turned_sprite(scene, square(at, HEAD_SIZE),
			    look->dazed ? PICTURE_SNAKE_DAZED_FACE : PICTURE_SNAKE_FACE,
			    COLOUR_TEXT, look->facing);
}

/* The picture is one move behind the rules: it slides into the cells of the last move. */
void board_draw_snake(const struct snake_look *look, struct scene *scene)
{
	struct track track = { look, look->lag, (look->length - 1) * CELL };

	if (!same_cell(look->vacated, look->body[look->length - 1]))
		track.tail += look->lag;
	draw_body(&track, scene);
	draw_head(look, track_point(&track, track.head), scene);
}

void board_draw_apple(struct point cell, int64_t age_us, struct scene *scene)
{
	int size = lerp(8, CELL, ease_overshoot(animate(scene, age_us, APPLE_GROWTH_US)));

	scene_sprite(scene, square(middle(cell), size / 2 * 2), PICTURE_SNAKE_APPLE, COLOUR_TEXT);
}

void board_draw_eaten_apple(struct point eaten, int64_t age_us, struct scene *scene)
{
	if (animate(scene, age_us, BITE_US) < 100)
		scene_sprite(scene, square(middle(eaten), CELL), PICTURE_SNAKE_APPLE, COLOUR_TEXT);
}

void board_draw_crumbs(struct point eaten, int64_t age_us, struct scene *scene)
{
	struct burst burst = {
		BITE_US, middle(eaten), BURST_MEDIUM, COLOUR_RED, 0, BURST_EXPLOSION
	};

	if (age_us >= BITE_US)
		burst_draw(&burst, age_us, scene);
}

void board_draw_crash(struct point head, enum button direction, int64_t age_us, struct scene *scene)
{
	struct point at = towards(head, snake_neighbour(head, direction), CELL / 2);

	burst_draw(&(struct burst){ 0, at, BURST_BLAST, COLOUR_YELLOW, 0, BURST_EXPLOSION }, age_us,
		   scene);
}
