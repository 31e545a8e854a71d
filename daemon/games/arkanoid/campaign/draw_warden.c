// SPDX-License-Identifier: GPL-2.0-or-later
/* The Warden's picture. Only its eyes and mouth ever change colour: its hull is large enough to flash. */
#include "games/arkanoid/campaign/campaign.h"
#include "games/common/vector.h"

#define ARRIVAL_US (1200 * US_PER_MS)
#define WINCE_US (350 * US_PER_MS)
#define EYE_OFFSET 30
#define GAZE_PIXELS 5
#define SHAKE_PIXELS 3

static const uint32_t hull_colours[SECTOR_COUNT] = { COLOUR_VIOLET, COLOUR_BLUE, COLOUR_GREEN,
						     COLOUR_DARK_YELLOW };

/* The eyes follow the first ball, or else the paddle. */
static struct point gaze(const struct campaign *game, struct point eye)
{
	struct point seen = { game->paddle, PADDLE_Y };

	for (int i = BALLS_MAX - 1; i >= 0; i--)
		if (game->balls[i].live)
			seen = game->balls[i].at;
	return vector_resized((struct point){ seen.x - eye.x, seen.y - eye.y }, GAZE_PIXELS);
}

static void draw_face(const struct campaign *game, struct point at, int alpha, int64_t now_us,
		      struct scene *scene)
{
	const struct warden *warden = &game->warden;
	bool wincing = warden->hurt_us && now_us - warden->hurt_us < WINCE_US;
	int charge = max(WARDEN_CHARGE_STEPS - warden->reload_steps, 0);

	for (int side = -1; side <= 1; side += 2) {
		struct point eye = { at.x + side * EYE_OFFSET, at.y - 4 };
		struct point look = gaze(game, eye);

		if (wincing)
			scene_turned_sprite(scene, box_around(eye.x, eye.y, 26, 26), PICTURE_ARROW,
					    WITH_ALPHA(COLOUR_LIGHT, alpha), side + 1);
		else
			scene_sprite(
				scene, box_around(eye.x + look.x, eye.y + look.y, 20, 20),
				PICTURE_ARKANOID_WARDEN_EYE,
				WITH_ALPHA(warden->enraged ? COLOUR_ORANGE : COLOUR_CYAN, alpha));
	}
	/* A bolt grows in its mouth, as a warning. */
	if (charge && warden->health) {
		int size = BOLT_SIZE - 4 * (4 - 4 * charge / WARDEN_CHARGE_STEPS);

		scene_sprite(scene, box_around(at.x, at.y + WARDEN_HEIGHT / 2 - 8, size, size),
			     PICTURE_ARKANOID_BOLT, COLOUR_VIOLET);
	}
}

static void draw_bolts(const struct campaign *game, int64_t now_us, struct scene *scene)
{
	for (int i = 0; i < BOLTS_MAX; i++) {
		const struct bolt *bolt = &game->warden.bolts[i];
		struct point next = { bolt->at.x + bolt->velocity.x,
				      bolt->at.y + bolt->velocity.y };
		struct point at = action_interpolate(&game->base, bolt->at, next, now_us);

		if (bolt->velocity.y)
			scene_sprite(scene,
				     box_around(at.x / SUBPIXELS, at.y / SUBPIXELS, BOLT_SIZE,
						BOLT_SIZE),
				     PICTURE_ARKANOID_BOLT, COLOUR_VIOLET);
	}
}

void warden_draw(const struct campaign *game, const struct campaign *next, int64_t now_us,
		 struct scene *scene)
{
	const struct campaign_level *level = level_of(game);
	const struct warden *warden = &game->warden;
	struct point at = action_interpolate(&game->base, warden->at, next->warden.at, now_us);
	int arrival, alpha = 0xff;

	if (!level->warden_health)
		return;
	if (!warden->health)
		alpha = clamp((WARDEN_DYING_STEPS - game->phase_steps) * 8, 0, 0xff);
	if (!alpha)
		return;
	arrival = animate(scene, now_us - game->level_us, ARRIVAL_US);
	at.y = lerp(-WARDEN_HEIGHT, at.y, ease_out(arrival));
	if (warden->struck_us)
		at.x += shake(scene, now_us - warden->struck_us, SHAKE_PIXELS);

	scene_sprite(scene, box_around(at.x, at.y, WARDEN_WIDTH + 10, WARDEN_HEIGHT + 16),
		     PICTURE_ARKANOID_HORNED_WARDEN + level->sector,
		     WITH_ALPHA(hull_colours[level->sector], alpha));
	draw_face(game, at, alpha, now_us, scene);
	draw_bolts(game, now_us, scene);
	if (warden->health)
		hud_health(scene, now_us - game->level_us, warden->health, level->warden_health);
}
