// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/arkanoid/parts.h"

#define SIDE_WALL_WIDTH 3
#define CAP_LENGTH 20
#define PADDLE_SHADOW 5
#define RECOIL_US (220 * US_PER_MS)
#define RECOIL_PIXELS 5
#define NOTICE_US (1500 * US_PER_MS)
#define TIMER_PITCH 104
#define TIMER_LENGTH 56

const uint32_t arkanoid_power_colours[POWER_COUNT] = {
	[POWER_WIDE] = COLOUR_GREEN,  [POWER_SLOW] = COLOUR_CYAN,    [POWER_BLAST] = COLOUR_ORANGE,
	[POWER_LASER] = COLOUR_RED,   [POWER_MULTI] = COLOUR_YELLOW, [POWER_SHIELD] = COLOUR_BLUE,
	[POWER_LIFE] = COLOUR_VIOLET,
};

/* A theme may give the field the colour of the screen around it. */
static void draw_side_walls(struct scene *scene)
{
	bool outside = scene->outside;

	scene->walled = true;
	scene->outside = true;
	scene_rect(scene, box_at(-SIDE_WALL_WIDTH, 0, SIDE_WALL_WIDTH, FIELD_HEIGHT), COLOUR_LINE);
	scene_rect(scene, box_at(FIELD_WIDTH, 0, SIDE_WALL_WIDTH, FIELD_HEIGHT), COLOUR_LINE);
	scene->outside = outside;
}

void arkanoid_draw_sky(int scenery, int level, struct scene *scene)
{
	int shift = level % 2 ? -170 : 170;

	draw_side_walls(scene);
	starfield_draw(scene);
	scene_sprite(scene, box_around(FIELD_WIDTH / 2 + shift, 330, 240, 144), scenery,
		     COLOUR_TEXT);
	scene_sprite(scene, box_around(FIELD_WIDTH / 2 - shift, 290, 36, 36), PICTURE_ARKANOID_MOON,
		     COLOUR_TEXT);
}

void arkanoid_draw_bar(const struct action_base *base, int level, struct scene *scene)
{
	hud_bar(scene, arkanoid_game.colour, arkanoid_text(scene, ARKANOID_MSG_TITLE),
		arkanoid_text(scene, ARKANOID_MSG_SCORE), base->score);
	hud_lives(scene, 200, PICTURE_ARKANOID_BALL, COLOUR_TEXT, base->lives, ARKANOID_LIVES);
	hud_figure(scene, 420, arkanoid_text(scene, ARKANOID_MSG_LEVEL), level + 1);
}

int arkanoid_recoil(int64_t returned_us, int64_t now_us, struct scene *scene)
{
	if (!returned_us)
		return 0;
	return lerp(RECOIL_PIXELS, 0, ease_out(animate(scene, now_us - returned_us, RECOIL_US)));
}

/* The part of a paddle that begins @from along it, and is @length long and @thickness thick. */
static struct box along(struct box paddle, int from, int length, int thickness)
{
	int edge = thickness > PADDLE_HEIGHT ? (PADDLE_HEIGHT - thickness) / 2 : 0;

	if (paddle.w > paddle.h)
		return box_at(paddle.x + from, paddle.y + edge, length, thickness);
	return box_at(paddle.x + edge, paddle.y + from, thickness, length);
}

void arkanoid_draw_paddle(struct box box, uint32_t colour, struct scene *scene)
{
	int body = max(box.w, box.h) - 2 * CAP_LENGTH;
	int turns = box.h > box.w;

	scene_rect(scene, along(box, CAP_LENGTH, body, PADDLE_HEIGHT), COLOUR_MUTED);
	scene_rect(scene, along(box, CAP_LENGTH, body, PADDLE_HEIGHT - PADDLE_SHADOW), COLOUR_TEXT);
	scene_turned_sprite(scene, along(box, 0, CAP_LENGTH, PADDLE_HEIGHT + 2),
			    PICTURE_ARKANOID_PADDLE_CAP, colour, turns);
	scene_turned_sprite(scene, along(box, CAP_LENGTH + body, CAP_LENGTH, PADDLE_HEIGHT + 2),
			    PICTURE_ARKANOID_PADDLE_CAP, colour, turns + 2);
}

struct point arkanoid_draw_ball(const struct action_base *base, const struct ball *ball,
				const struct ball *next, uint32_t glow, int64_t now_us,
				struct scene *scene)
{
	struct point at;

	for (int i = TRAIL_STEPS - 1; i >= 0; i--) {
		int size = BALL_SIZE - 2 - i / 2 * 2;

		at = action_interpolate(base, ball->trail[i], next->trail[i], now_us);
		scene_round_rect(scene, box_around(at.x, at.y, size, size), size / 2,
				 WITH_ALPHA(glow, 0xa0 - 0x0e * i));
	}
	at = action_interpolate(base, ball->at, next->at, now_us);
	scene_sprite(scene, box_around(at.x, at.y, BALL_SIZE, BALL_SIZE), PICTURE_ARKANOID_BALL,
		     COLOUR_TEXT);
	return at;
}

void arkanoid_draw_capsules(const struct action_base *base, const struct capsule *capsules,
			    int count, int64_t now_us, struct scene *scene)
{
	for (const struct capsule *capsule = capsules; capsule < capsules + count; capsule++) {
		struct point next = { capsule->at.x, capsule->at.y + CAPSULE_SPEED };
		struct point at = action_interpolate(base, capsule->at, next, now_us);

		scene_sprite(scene, box_around(at.x, at.y, CAPSULE_WIDTH, CAPSULE_HEIGHT),
			     PICTURE_ARKANOID_WIDE + capsule->power,
			     arkanoid_power_colours[capsule->power]);
	}
}

void arkanoid_draw_notice(enum power power, int64_t age_us, struct scene *scene)
{
	int percent = animate(scene, age_us, NOTICE_US);
	int y = NOTICE_Y + lerp(12, -8, ease_out(min(4 * percent, 100)));

	if (percent < 100)
		scene_text(
			scene, box_around(FIELD_WIDTH / 2, y, 300, 24), ALIGN_CENTRE,
			WITH_ALPHA(arkanoid_power_colours[power], min(0xff, (100 - percent) * 12)),
			arkanoid_text(scene, ARKANOID_MSG_WIDE + power));
}

void arkanoid_draw_timer(enum power power, int percent, struct scene *scene)
{
	int x = 14 + (int)power * TIMER_PITCH, y = FIELD_HEIGHT - 12;

	scene_sprite(scene, box_at(x, y - 7, 26, 14), PICTURE_ARKANOID_WIDE + power,
		     arkanoid_power_colours[power]);
	scene_round_rect(scene, box_at(x + 30, y - 2, lerp(4, TIMER_LENGTH, percent), 4), 2,
			 arkanoid_power_colours[power]);
}
