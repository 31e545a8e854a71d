// SPDX-License-Identifier: GPL-2.0-or-later
/* The cabinet's life, its clock, and the orders that come from outside. */
#include "cabinet/internal.h"

#include <errno.h>
#include <stdlib.h>

#define BEEP_US (45 * US_PER_MS)

const char *const view_names[VIEW_COUNT] = {
	[VIEW_ATTRACT] = "attract", [VIEW_MENU] = "menu",     [VIEW_HOWTO] = "howto",
	[VIEW_GAME] = "game",	    [VIEW_RESULT] = "result", [VIEW_INITIALS] = "initials",
	[VIEW_SERVICE] = "service", [VIEW_ASLEEP] = "asleep",
};

static const struct view asleep_view;

const struct view *const views[VIEW_COUNT] = {
	[VIEW_ATTRACT] = &attract_view, [VIEW_MENU] = &menu_view,
	[VIEW_HOWTO] = &howto_view,	[VIEW_GAME] = &game_view,
	[VIEW_RESULT] = &result_view,	[VIEW_INITIALS] = &initials_view,
	[VIEW_SERVICE] = &service_view, [VIEW_ASLEEP] = &asleep_view,
};

void cabinet_emit(const struct cabinet *cabinet, const struct cabinet_event *event)
{
	if (cabinet->listener.happened)
		cabinet->listener.happened(cabinet->listener.context, event);
}

void cabinet_enter(struct cabinet *cabinet, enum view_id view)
{
	if (view != VIEW_GAME && view != VIEW_RESULT && view != VIEW_INITIALS)
		session_end(cabinet);
	cabinet->view = view;
	cabinet->view_since_us = cabinet->now_us;
	cabinet->chord_us = TIME_NEVER;
	if (views[view]->enter)
		views[view]->enter(cabinet);
}

void cabinet_go_home(struct cabinet *cabinet)
{
	if (!cabinet->platform.has_screen)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	else if (choice_count(cabinet->catalogue->games) == 1)
		cabinet_enter(cabinet, VIEW_HOWTO);
	else
		cabinet_enter(cabinet, VIEW_MENU);
}

void cabinet_beep(struct cabinet *cabinet, enum button button)
{
	static const int pitches_hz[BUTTON_COUNT] = { 587, 392, 659, 880 };

	cabinet->beep_hz = pitches_hz[button];
	cabinet->beep_until_us = cabinet->now_us + BEEP_US;
}

void cabinet_start_instance(struct cabinet *cabinet, int game, int mode)
{
	const struct game_mode *rules = &games[game]->modes[mode];
	const struct score_list *list = scores_list(
		&cabinet->scores, catalogue_leaderboard(cabinet->catalogue, game, mode));
	struct game_setup setup = {
		.mode = mode,
		.seed = rng_next(&cabinet->seeds),
		.flash_limit = cabinet->catalogue->options.flash_limit,
		.levels = cabinet->catalogue->options.levels,
		.language = &cabinet->catalogue->language,
	};

	if (rules->start_ms && list->recent_count)
		setup.start_ms = rules->start_ms(list->recent, list->recent_count);
	cabinet->instance_epoch_us = cabinet->now_us;
	instance_start(&cabinet->instance, games[game], &setup);
}

static void keep_choice_on_offer(struct cabinet *cabinet)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	struct menu *menu = &cabinet->menu;

	if (!(catalogue->games & BIT(menu->game)))
		*menu = (struct menu){ .game = choice_first(catalogue->games) };
	if (!(catalogue->options.modes[menu->game] & BIT(menu->mode)))
		menu->mode = choice_first(catalogue->options.modes[menu->game]);
}

struct cabinet *cabinet_new(const struct cabinet_options *options,
			    const struct cabinet_listener *listener, uint64_t seed, int64_t now_us)
{
	struct cabinet *cabinet = calloc(1, sizeof(*cabinet));
	struct catalogue *catalogue = catalogue_new(options);

	if (!cabinet || !catalogue) {
		free(cabinet);
		free(catalogue);
		return NULL;
	}
	cabinet->catalogue = catalogue;
	if (listener)
		cabinet->listener = *listener;
	cabinet->platform =
		(struct platform_state){ .has_screen = true, .has_lcd = true, .has_digits = true };
	cabinet->seeds.state = seed;
	cabinet->now_us = now_us;
	cabinet->switches = SWITCHES_PLAYING;
	cabinet->session.rank = -1;
	cabinet_enter(cabinet, VIEW_ATTRACT);
	return cabinet;
}

void cabinet_free(struct cabinet *cabinet)
{
	if (!cabinet)
		return;
	free(cabinet->catalogue);
	free(cabinet->retired_catalogue);
	free(cabinet);
}

int cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options,
			int64_t now_us)
{
	struct catalogue *catalogue = catalogue_new(options);

	if (!catalogue)
		return -ENOMEM;
	cabinet_advance(cabinet, now_us);
	if (cabinet->instance.setup.language == &cabinet->catalogue->language) {
		free(cabinet->retired_catalogue);
		cabinet->retired_catalogue = cabinet->catalogue;
	} else {
		free(cabinet->catalogue);
	}
	cabinet->catalogue = catalogue;
	cabinet->active_us = cabinet->now_us;

	keep_choice_on_offer(cabinet);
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

void cabinet_set_scores(struct cabinet *cabinet, const struct scores *scores)
{
	const struct session *session = &cabinet->session;
	struct score_list *list = scores_list(&cabinet->scores, session->leaderboard);
	int older = score_list_count(list, session->score.points);

	cabinet->scores = *scores;
	/* A score joins the cabinet's list only once its initials are final. */
	if (session->rank >= 0 && score_list_count(list, session->score.points) > older)
		score_list_remove_newest(list, session->score.points);
}

const struct scores *cabinet_scores(const struct cabinet *cabinet)
{
	return &cabinet->scores;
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

static int64_t view_deadline_us(const struct cabinet *cabinet)
{
	const struct view *view = views[cabinet->view];

	return view->deadline_us ? view->deadline_us(cabinet) : TIME_NEVER;
}

static int64_t beep_deadline_us(const struct cabinet *cabinet)
{
	return cabinet->beep_hz ? cabinet->beep_until_us : TIME_NEVER;
}

static void end_beep(struct cabinet *cabinet)
{
	cabinet->beep_hz = 0;
}

static void expire_view(struct cabinet *cabinet)
{
	views[cabinet->view]->expire(cabinet);
}

/* Of two that are due together, the earlier here runs first. */
static const struct timer {
	int64_t (*deadline_us)(const struct cabinet *cabinet);
	void (*expire)(struct cabinet *cabinet);
} timers[] = {
	{ session_deadline_us, session_advance }, { view_deadline_us, expire_view },
	{ idle_deadline_us, idle_expire },	  { banners_deadline_us, banners_expire },
	{ beep_deadline_us, end_beep },
};

static const struct timer *next_timer(const struct cabinet *cabinet, int64_t *due_us)
{
	const struct timer *next = timers;

	*due_us = TIME_NEVER;
	for (size_t i = 0; i < ARRAY_SIZE(timers); i++) {
		int64_t deadline_us = timers[i].deadline_us(cabinet);

		if (deadline_us < *due_us) {
			*due_us = deadline_us;
			next = &timers[i];
		}
	}
	return next;
}

int64_t cabinet_deadline_us(const struct cabinet *cabinet)
{
	int64_t due_us;

	next_timer(cabinet, &due_us);
	return due_us;
}

void cabinet_advance(struct cabinet *cabinet, int64_t now_us)
{
	for (;;) {
		int64_t due_us;
		const struct timer *timer = next_timer(cabinet, &due_us);

		if (due_us > now_us)
			break;
		cabinet->now_us = max(cabinet->now_us, due_us);
		timer->expire(cabinet);
	}
	cabinet->now_us = max(cabinet->now_us, now_us);
}

static int accept_command(struct cabinet *cabinet, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	if (cabinet->view == VIEW_SERVICE)
		return -EBUSY;
	cabinet->asleep = false;
	cabinet->active_us = cabinet->now_us;
	return 0;
}

int cabinet_start_game(struct cabinet *cabinet, int game, int mode, int64_t now_us)
{
	int ret = accept_command(cabinet, now_us);

	if (ret < 0)
		return ret;
	cabinet->menu = (struct menu){ .game = game, .mode = mode };
	keep_choice_on_offer(cabinet);
	session_begin(cabinet, game, mode);
	return 0;
}

int cabinet_attract(struct cabinet *cabinet, int64_t now_us)
{
	int ret = accept_command(cabinet, now_us);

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
		cabinet_enter(cabinet, asleep ? VIEW_ASLEEP : VIEW_ATTRACT);
}
