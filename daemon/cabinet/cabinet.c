// SPDX-License-Identifier: GPL-2.0-or-later
/* Creating and configuring the cabinet, and moving between its views. */
#include "cabinet/internal.h"

#include <errno.h>
#include <stdlib.h>

#define BEEP_MS 45

const char *const view_names[VIEW_COUNT] = {
	[VIEW_ATTRACT] = "attract",
	[VIEW_MENU] = "menu",
	[VIEW_HOWTO] = "howto",
	[VIEW_GAME] = "game",
	[VIEW_RESULT] = "result",
	[VIEW_INITIALS] = "initials",
	[VIEW_SERVICE] = "service",
	[VIEW_ASLEEP] = "asleep",
	[VIEW_LANGUAGE] = "language",
	[VIEW_OUT_OF_ORDER] = "out_of_order",
	[VIEW_ACCESSIBILITY] = "accessibility",
};

static const struct view asleep_view;

const struct view *const views[VIEW_COUNT] = {
	[VIEW_ATTRACT] = &attract_view,
	[VIEW_MENU] = &menu_view,
	[VIEW_HOWTO] = &howto_view,
	[VIEW_GAME] = &game_view,
	[VIEW_RESULT] = &result_view,
	[VIEW_INITIALS] = &initials_view,
	[VIEW_SERVICE] = &service_view,
	[VIEW_ASLEEP] = &asleep_view,
	[VIEW_LANGUAGE] = &language_view,
	[VIEW_OUT_OF_ORDER] = &out_of_order_view,
	[VIEW_ACCESSIBILITY] = &accessibility_view,
};

void cabinet_emit(const struct cabinet *cabinet, const struct cabinet_event *event)
{
	if (cabinet->listener.happened && !cabinet->lookahead)
		cabinet->listener.happened(cabinet->listener.context, event);
}

void cabinet_enter(struct cabinet *cabinet, enum view_id view)
{
	if (view != VIEW_GAME && view != VIEW_RESULT && view != VIEW_INITIALS)
		session_end(cabinet);
	if (view == VIEW_ATTRACT || view == VIEW_SERVICE || view == VIEW_ASLEEP ||
	    view == VIEW_OUT_OF_ORDER) {
		visit_end(cabinet);
		cabinet->language =
			catalogue_language(cabinet->catalogue, cabinet->attract_language);
	}
	cabinet->view = view;
	cabinet->view_since_us = cabinet->now_us;
	/* The chord to leave goes on into the result, since its first press may have lost the game. */
	if (view != VIEW_RESULT)
		cabinet->chord_us = TIME_NEVER;
	scan_restart(cabinet);
	if (views[view]->enter)
		views[view]->enter(cabinet);
}

void cabinet_rest(struct cabinet *cabinet)
{
	if (cabinet->asleep)
		cabinet_enter(cabinet, VIEW_ASLEEP);
	else
		cabinet_enter(cabinet, cabinet->out_of_order ? VIEW_OUT_OF_ORDER : VIEW_ATTRACT);
}

void cabinet_go_home(struct cabinet *cabinet)
{
	if (!cabinet->platform.has_screen)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	else if (catalogue_game_count(cabinet->catalogue) == 1)
		cabinet_enter(cabinet, VIEW_HOWTO);
	else
		cabinet_enter(cabinet, VIEW_MENU);
}

void cabinet_leave_home(struct cabinet *cabinet)
{
	cabinet_enter(cabinet, language_can_be_chosen(cabinet) ? VIEW_LANGUAGE : VIEW_ATTRACT);
}

void cabinet_beep(struct cabinet *cabinet, enum button button)
{
	static const struct note tunes[BUTTON_COUNT][2] = {
		{ { 587, BEEP_MS } },
		{ { 392, BEEP_MS } },
		{ { 659, BEEP_MS } },
		{ { 880, BEEP_MS } },
	};

	cabinet->beep =
		(struct game_event){ GAME_EVENT_SOUND, tunes[button], SOUND_PREVIOUS + button };
	cabinet->beep_until_us = cabinet->now_us + BEEP_MS * US_PER_MS;
	event_queue_add(&cabinet->sounds, cabinet->beep);
}

void cabinet_start_instance(struct cabinet *cabinet, const struct catalogue_entry *entry,
			    struct game_setup setup)
{
	struct catalogue *catalogue = catalogue_ref(cabinet->catalogue);
	const struct score_list *list = cabinet_score_list(cabinet, entry);

	setup.mode = (int)(entry->mode - entry->game->modes);
	setup.seed = rng_next(&cabinet->seeds);
	setup.flash_limit = catalogue->flash_limit;
	setup.levels = catalogue->levels;
	setup.withheld_modes = catalogue_withheld_modes(catalogue, entry->game);
	if (setup.withheld_modes)
		setup.withheld_modes &= ~BIT(setup.mode);
	if (entry->mode->start_ms && list->recent_count)
		setup.start_ms = entry->mode->start_ms(list->recent, list->recent_count);
	catalogue_unref(cabinet->instance_catalogue);
	cabinet->instance_catalogue = catalogue;
	cabinet->playing = entry;
	cabinet->playing_language = cabinet->language;
	cabinet->instance_epoch_us = cabinet->now_us;
	instance_start(&cabinet->instance, entry->game, &setup);
}

void cabinet_choose(struct cabinet *cabinet, const struct catalogue_entry *wanted)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	struct menu *menu = &cabinet->menu;

	menu->chosen = catalogue_find(catalogue, wanted->game->name, wanted->mode->name);
	if (!menu->chosen || !menu->chosen->offered)
		menu->chosen = catalogue_first(catalogue, wanted->game->name);
	if (!menu->chosen)
		*menu = (struct menu){ .chosen = catalogue_first(catalogue, NULL) };
}

struct cabinet *cabinet_new(const struct cabinet_options *options,
			    const struct cabinet_listener *listener, uint64_t seed, int64_t now_us)
{
	struct cabinet *cabinet = calloc(1, sizeof(*cabinet));
	struct catalogue *catalogue = catalogue_new(options);

	if (!cabinet || !catalogue) {
		free(cabinet);
		catalogue_unref(catalogue);
		return NULL;
	}
	cabinet->catalogue = catalogue;
	cabinet->instance_catalogue = catalogue_ref(catalogue);
	cabinet->playing = catalogue->entries;
	cabinet->language = catalogue->languages;
	cabinet->playing_language = catalogue->languages;
	if (listener)
		cabinet->listener = *listener;
	cabinet->platform =
		(struct platform_state){ .has_screen = true, .has_lcd = true, .has_digits = true };
	cabinet->seeds.state = seed;
	cabinet->now_us = now_us;
	cabinet->switches = SWITCHES_PLAYING;
	cabinet->session.rank = -1;
	cabinet->menu.chosen = catalogue->entries;
	cabinet_enter(cabinet, VIEW_ATTRACT);
	return cabinet;
}

void cabinet_free(struct cabinet *cabinet)
{
	if (!cabinet)
		return;
	catalogue_unref(cabinet->catalogue);
	catalogue_unref(cabinet->instance_catalogue);
	scores_clear(&cabinet->scores);
	free(cabinet);
}

int cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options,
			int64_t now_us)
{
	struct catalogue *catalogue = catalogue_new(options), *old = cabinet->catalogue;

	if (!catalogue)
		return -ENOMEM;
	cabinet_advance(cabinet, now_us);
	cabinet->catalogue = catalogue;
	cabinet->language = catalogue_language(catalogue, cabinet->language->code);
	visit_apply_choices(cabinet);
	catalogue_unref(old);
	scores_censor(&cabinet->scores, &catalogue->blocked_initials);
	cabinet->active_us = cabinet->now_us;

	if (cabinet->view == VIEW_ATTRACT)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	return 0;
}

void cabinet_set_platform(struct cabinet *cabinet, const struct platform_state *platform,
			  int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	cabinet->platform = *platform;
}

void cabinet_score_stored(struct cabinet *cabinet, bool saved, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	/* In attract, whoever made the score has gone. */
	if (cabinet->view != VIEW_ATTRACT)
		banners_notify(cabinet, saved ? CABINET_SCORE_SAVED : CABINET_SCORE_NOT_SAVED);
}

void cabinet_scores_cleared(struct cabinet *cabinet, bool done, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	banners_notify(cabinet, done ? CABINET_SCORES_CLEARED : CABINET_SCORES_NOT_CLEARED);
}
