// SPDX-License-Identifier: GPL-2.0-or-later
/* The commands that come from outside: start a game, attract, sleep and wake. */
#include "cabinet/internal.h"

#include <errno.h>

static int accept_command(struct cabinet *cabinet)
{
	if (cabinet->view == VIEW_SERVICE || cabinet->out_of_order)
		return -EBUSY;
	cabinet->asleep = false;
	cabinet->active_us = cabinet->now_us;
	return 0;
}

static const struct catalogue_entry *look_up(const struct catalogue *catalogue,
					     const char *game_name, const char *mode_name,
					     struct error *err)
{
	int index = game_lookup(game_name, err);
	const struct game *game = index < 0 ? NULL : game_with_modes(index, catalogue->quizzes);

	if (!game)
		return NULL;
	for (int mode = 0; !*mode_name && mode < game->mode_count; mode++) {
		const struct catalogue_entry *entry =
			catalogue_find(catalogue, game->name, game->modes[mode].name);

		if (entry->offered)
			return entry;
	}
	index = *mode_name || !game->mode_count ? game_lookup_mode(game, mode_name, err) : 0;
	return index < 0 ? NULL : catalogue_find(catalogue, game->name, game->modes[index].name);
}

int cabinet_start_game(struct cabinet *cabinet, const char *game, const char *mode, int64_t now_us,
		       struct error *err)
{
	const struct catalogue_entry *entry;
	int ret;

	cabinet_advance(cabinet, now_us);
	entry = look_up(cabinet->catalogue, game, mode, err);
	ret = entry ? accept_command(cabinet) : -EINVAL;
	if (ret < 0)
		return ret;
	cabinet->menu.choosing_mode = false;
	cabinet_choose(cabinet, entry);
	cabinet->commanded = true;
	session_begin(cabinet, entry);
	cabinet->commanded = false;
	return 0;
}

int cabinet_attract(struct cabinet *cabinet, int64_t now_us)
{
	int ret;

	cabinet_advance(cabinet, now_us);
	ret = accept_command(cabinet);
	if (ret == 0)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	return ret;
}

void cabinet_set_asleep(struct cabinet *cabinet, bool asleep, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	if (cabinet->asleep == asleep)
		return;
	cabinet->asleep = asleep;
	if (cabinet->view != VIEW_SERVICE)
		cabinet_rest(cabinet);
}
