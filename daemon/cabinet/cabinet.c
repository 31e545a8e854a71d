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

void cabinet_tell(const struct cabinet *cabinet, const struct cabinet_event *event)
{
	if (cabinet->listener.happened)
		cabinet->listener.happened(cabinet->listener.context, event);
}

void cabinet_enter(struct cabinet *cabinet, enum view_id view)
{
	if (view != VIEW_GAME && view != VIEW_RESULT && view != VIEW_INITIALS)
		match_end(cabinet);
	cabinet->view = view;
	cabinet->view_since_us = cabinet->now_us;
	cabinet->chord_us = TIME_NEVER;
	if (views[view]->enter)
		views[view]->enter(cabinet);
}

void cabinet_go_home(struct cabinet *cabinet)
{
	if (!cabinet->facts.has_screen)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	else if (choice_count(cabinet->offer->games) == 1)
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

void cabinet_start_play(struct cabinet *cabinet, int game, int mode)
{
	const struct game_mode *rules = &games[game]->modes[mode];
	const struct score_list *list =
		scores_list(&cabinet->scores, offer_contest(cabinet->offer, game, mode));
	struct game_setup setup = {
		.mode = mode,
		.seed = rng_next(&cabinet->seeds),
		.flash_limit = cabinet->offer->options.flash_limit,
		.levels = cabinet->offer->options.levels,
		.language = &cabinet->offer->language,
	};

	if (rules->start_ms && list->recent_count)
		setup.start_ms = rules->start_ms(list->recent, list->recent_count);
	cabinet->play_epoch_us = cabinet->now_us;
	play_start(&cabinet->play, games[game], &setup);
}

static void keep_choice_on_offer(struct cabinet *cabinet)
{
	const struct offer *offer = cabinet->offer;
	struct menu *menu = &cabinet->menu;

	if (!(offer->games & BIT(menu->game)))
		*menu = (struct menu){ .game = choice_first(offer->games) };
	if (!(offer->options.modes[menu->game] & BIT(menu->mode)))
		menu->mode = choice_first(offer->options.modes[menu->game]);
}

struct cabinet *cabinet_new(const struct cabinet_options *options,
			    const struct cabinet_listener *listener, uint64_t seed, int64_t now_us)
{
	struct cabinet *cabinet = calloc(1, sizeof(*cabinet));
	struct offer *offer = offer_new(options);

	if (!cabinet || !offer) {
		free(cabinet);
		free(offer);
		return NULL;
	}
	cabinet->offer = offer;
	if (listener)
		cabinet->listener = *listener;
	cabinet->facts =
		(struct cabinet_facts){ .has_screen = true, .has_lcd = true, .has_digits = true };
	cabinet->seeds.state = seed;
	cabinet->now_us = now_us;
	cabinet->switches = SWITCHES_PLAYING;
	cabinet->match.rank = -1;
	cabinet_enter(cabinet, VIEW_ATTRACT);
	return cabinet;
}

void cabinet_free(struct cabinet *cabinet)
{
	if (!cabinet)
		return;
	free(cabinet->offer);
	free(cabinet->retired_offer);
	free(cabinet);
}

int cabinet_set_options(struct cabinet *cabinet, const struct cabinet_options *options,
			int64_t now_us)
{
	struct offer *offer = offer_new(options);

	if (!offer)
		return -ENOMEM;
	cabinet_advance(cabinet, now_us);
	if (cabinet->play.setup.language == &cabinet->offer->language) {
		free(cabinet->retired_offer);
		cabinet->retired_offer = cabinet->offer;
	} else {
		free(cabinet->offer);
	}
	cabinet->offer = offer;
	cabinet->active_us = cabinet->now_us;

	keep_choice_on_offer(cabinet);
	if (cabinet->view == VIEW_ATTRACT)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	return 0;
}

void cabinet_set_facts(struct cabinet *cabinet, const struct cabinet_facts *facts, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	cabinet->facts = *facts;
}

void cabinet_set_scores(struct cabinet *cabinet, const struct scores *scores)
{
	cabinet->scores = *scores;
}

const struct scores *cabinet_scores(const struct cabinet *cabinet)
{
	return &cabinet->scores;
}

void cabinet_score_stored(struct cabinet *cabinet, bool saved)
{
	/* In attract, whoever made the score has gone. */
	if (cabinet->view != VIEW_ATTRACT)
		banners_notify(cabinet, saved ? CABINET_SCORE_SAVED : CABINET_SCORE_NOT_SAVED);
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
	{ match_deadline_us, match_advance }, { view_deadline_us, expire_view },
	{ idle_deadline_us, idle_expire },    { banners_deadline_us, banners_expire },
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

static int take_order(struct cabinet *cabinet, int64_t now_us)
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
	int ret = take_order(cabinet, now_us);

	if (ret < 0)
		return ret;
	cabinet->menu = (struct menu){ .game = game, .mode = mode };
	keep_choice_on_offer(cabinet);
	match_begin(cabinet, game, mode);
	return 0;
}

int cabinet_attract(struct cabinet *cabinet, int64_t now_us)
{
	int ret = take_order(cabinet, now_us);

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
