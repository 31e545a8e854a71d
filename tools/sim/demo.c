// SPDX-License-Identifier: GPL-2.0-or-later
/* For when there is neither a display nor a terminal: Snake, played by the machine. */
#include <errno.h>
#include <string.h>
#include <time.h>

#include "config/settings.h"
#include "core/bot.h"
#include "front_end.h"
#include "render/png.h"

#define STEPS_MAX (600 * STEPS_PER_S)

int demo_run(const struct settings *settings, const char *png, struct error *err)
{
	const struct render_options picture = settings_render_options(
		settings, settings->rotation % 180 ? (struct point){ 720, 1280 } :
						     (struct point){ 1280, 720 });
	struct cabinet_options options = settings_cabinet_options(settings);
	struct cabinet *cabinet;
	static struct scene scene;
	struct cabinet_status status;
	struct bot bot = { 0 };
	int64_t now_us = 0;
	int ret;

	/* The automatic player steers with all four buttons. */
	options.one_button = false;
	cabinet = cabinet_new(&options, NULL, time(NULL), 0);
	if (!cabinet)
		return error_set(err, -ENOMEM, "out of memory");
	cabinet_start_game(cabinet, "snake", "classic", 0, err);
	for (int step = 1; step < STEPS_MAX && cabinet_status(cabinet).view == VIEW_GAME; step++) {
		now_us = step_time_us(step);
		scene_begin(&scene, render_margin(&picture));
		cabinet_draw(cabinet, now_us - 1, &scene);
		cabinet_autoplay(cabinet, &bot, now_us);
	}
	status = cabinet_status(cabinet);
	cabinet_free(cabinet);

	ret = render_png_file(&scene, &picture, png, err);
	if (ret == 0 && strcmp(png, "-") != 0)
		printf("The machine played Snake for %d s: %s, score %d.\nIts last move is in %s.\n",
		       (int)(now_us / US_PER_S), game_state_names[status.instance.state],
		       status.instance.score, png);
	return ret;
}
