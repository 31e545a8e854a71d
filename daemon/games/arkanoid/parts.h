/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The parts of the picture that all of Arkanoid's modes have. */
#ifndef GAMEBOARD_GAMES_ARKANOID_PARTS_H
#define GAMEBOARD_GAMES_ARKANOID_PARTS_H

#include "games/arkanoid/arkanoid.h"
#include "games/arkanoid/flight.h"

#define BALL_SIZE (2 * BALL_RADIUS + 2)
#define NOTICE_Y 408

static inline const char *arkanoid_text(const struct scene *scene, enum arkanoid_message id)
{
	return scene_translate(scene, &arkanoid_messages[id]);
}

/* The side walls, and stars behind the picture @scenery. It changes sides with each @level. */
void arkanoid_draw_sky(int scenery, int level, struct scene *scene);

void arkanoid_draw_bar(const struct action_base *base, int level, struct scene *scene);

/* How far a paddle has given way, if it last hit a ball at @returned_us. */
int arkanoid_recoil(int64_t returned_us, int64_t now_us, struct scene *scene);

/* The paddle lies along the longer side of @box. */
void arkanoid_draw_paddle(struct box box, uint32_t colour, struct scene *scene);

/* With its trail in the colour @glow. @next is the ball a step later. Returns where it is. */
struct point arkanoid_draw_ball(const struct action_base *base, const struct ball *ball,
				const struct ball *next, uint32_t glow, int64_t now_us,
				struct scene *scene);

void arkanoid_draw_capsules(const struct action_base *base, const struct capsule *capsules,
			    int count, int64_t now_us, struct scene *scene);

/* The name of a power that was caught @age_us ago, which rises and fades. */
void arkanoid_draw_notice(enum power power, int64_t age_us, struct scene *scene);

/* Under the paddle: the @percent of a power's time that is left. */
void arkanoid_draw_timer(enum power power, int percent, struct scene *scene);

#endif
