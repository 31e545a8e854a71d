// SPDX-License-Identifier: GPL-2.0-or-later
#include "tour.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cabinet/catalogue.h"
#include "core/bot.h"

#define BUTTON_PREVIOUS BUTTON_LEFT
#define BUTTON_NEXT BUTTON_RIGHT
#define BUTTON_CONFIRM BUTTON_DOWN

/* The same on every run, so that two sheets differ only by their settings. */
#define SEED 1

/* Limits that end the search for a view which these settings never reach. */
#define PRESSES_MAX 8
#define WAIT_STEPS_MAX (300 * STEPS_PER_S)

/* A game is shown once it has scored this often, or has been played this long. */
#define SCORINGS 5
#define PLAY_STEPS_MAX (25 * STEPS_PER_S)

/* Long enough for a point in any game. */
#define TIME_LIMIT_S 20

/* How many modes are shown of a game that has one for each file, such as the quiz. */
#define FILES_SHOWN_MAX 6

struct tour {
	struct cabinet *cabinet;
	const struct catalogue *catalogue;
	int64_t step;
	struct point margin;
	struct shot *shots;
	int count;
	bool seen[VIEW_COUNT];
};

static int64_t now_us(const struct tour *tour)
{
	return step_time_us(tour->step);
}

static struct cabinet_status status_of(const struct tour *tour)
{
	return cabinet_status(tour->cabinet);
}

static void wait_steps(struct tour *tour, int steps)
{
	tour->step += steps;
	cabinet_advance(tour->cabinet, now_us(tour));
}

static void send_input(struct tour *tour, enum input_kind kind, int index, int value)
{
	const struct input input = { now_us(tour), kind, index, value };

	cabinet_input(tour->cabinet, &input);
}

/* Press and release @button, and wait for any animation to end. */
static void tap(struct tour *tour, enum button button)
{
	send_input(tour, INPUT_PRESS, button, 0);
	wait_steps(tour, STEPS_PER_S / 10);
	send_input(tour, INPUT_RELEASE, button, 0);
	wait_steps(tour, STEPS_PER_S);
}

/* Draw the screen into the next shot. The next call overwrites it, unless keep_draft() keeps it. */
static void draw_draft(struct tour *tour)
{
	if (tour->count == SHOTS_MAX)
		return;
	scene_begin(&tour->shots[tour->count].scene, tour->margin);
	cabinet_draw(tour->cabinet, now_us(tour), &tour->shots[tour->count].scene);
}

static void keep_draft(struct tour *tour, const char *subject, const char *detail)
{
	if (tour->count < SHOTS_MAX)
		snprintf(tour->shots[tour->count++].label, sizeof(tour->shots->label),
			 "%.40s%s%.80s", subject, *detail ? ": " : "", detail);
}

static void shoot(struct tour *tour, const char *detail)
{
	tour->seen[status_of(tour).view] = true;
	draw_draft(tour);
	keep_draft(tour, view_names[status_of(tour).view], detail);
}

static void shoot_if_new(struct tour *tour)
{
	if (!tour->seen[status_of(tour).view])
		shoot(tour, "");
}

/* The automatic player may still hold a button, so all are released first. */
static void return_to_attract(struct tour *tour)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		send_input(tour, INPUT_RELEASE, button, 0);
	cabinet_attract(tour->cabinet, now_us(tour));
	wait_steps(tour, STEPS_PER_S / 2);
}

static void wait_for_demo(struct tour *tour, bool playing)
{
	for (int i = 0; i < WAIT_STEPS_MAX && !status_of(tour).game == playing; i++)
		wait_steps(tour, 1);
}

static void visit_attract(struct tour *tour)
{
	return_to_attract(tour);
	shoot(tour, "title");
	wait_for_demo(tour, true);
	wait_steps(tour, 9 * STEPS_PER_S);
	shoot(tour, "demonstration");
	wait_for_demo(tour, false);
	shoot(tour, "high scores");
}

/* Each page between attract and the first game, and any other view that a button opens there. */
static void visit_menus(struct tour *tour)
{
	for (int depth = 1; depth < PRESSES_MAX; depth++) {
		for (int button = 0; button < BUTTON_COUNT; button++) {
			return_to_attract(tour);
			for (int i = 0; i < depth; i++)
				tap(tour, BUTTON_CONFIRM);
			if (status_of(tour).view == VIEW_HOWTO || status_of(tour).view == VIEW_GAME)
				return;
			if (!button)
				shoot(tour, tour->seen[status_of(tour).view] ? "next page" : "");
			tap(tour, button);
			if (button != BUTTON_CONFIRM && status_of(tour).view != VIEW_HOWTO &&
			    status_of(tour).view != VIEW_GAME)
				shoot_if_new(tour);
		}
	}
}

static void go_to_howto(struct tour *tour, int place_in_menu)
{
	return_to_attract(tour);
	for (int i = 0; i < PRESSES_MAX && status_of(tour).view != VIEW_HOWTO; i++) {
		for (; place_in_menu && status_of(tour).view == VIEW_MENU; place_in_menu--)
			tap(tour, BUTTON_NEXT);
		tap(tour, BUTTON_CONFIRM);
	}
}

/* Play until the score has changed @scorings times. The draft shows the moment before the last. */
static void play(struct tour *tour, int scorings)
{
	struct bot bot = { 0 };

	for (int i = 0; i < PLAY_STEPS_MAX && scorings && status_of(tour).view == VIEW_GAME; i++) {
		int score = status_of(tour).instance.score;

		draw_draft(tour);
		cabinet_autoplay(tour->cabinet, &bot, step_time_us(++tour->step));
		scorings -= status_of(tour).instance.score != score;
	}
}

/* Play badly, and then go through the result and the initials. */
static void visit_ending(struct tour *tour)
{
	for (int i = 0; i < WAIT_STEPS_MAX / STEPS_PER_S && status_of(tour).view == VIEW_GAME; i++)
		tap(tour, BUTTON_LEFT);
	for (int i = 0; i < WAIT_STEPS_MAX && status_of(tour).instance.stage == STAGE_CLOSING; i++)
		wait_steps(tour, 1);
	wait_steps(tour, STEPS_PER_S);
	for (int i = 0; i < PRESSES_MAX && status_of(tour).view != VIEW_GAME; i++) {
		shoot_if_new(tour);
		tap(tour, BUTTON_CONFIRM);
	}
}

static void visit_mode(struct tour *tour, const struct catalogue_entry *entry, bool from_file)
{
	struct error err;

	return_to_attract(tour);
	cabinet_start_game(tour->cabinet, entry->game->name, entry->mode->name, now_us(tour), &err);
	play(tour, from_file ? 1 : SCORINGS);
	keep_draft(tour, entry->game->name, entry->mode->name);
	if (from_file) {
		wait_steps(tour, STEPS_PER_S);
		draw_draft(tour);
		keep_draft(tour, entry->game->name, "after an answer");
	}
}

static const struct catalogue_entry *first_scored(const struct catalogue *catalogue,
						  const struct catalogue_entry *first)
{
	const struct catalogue_entry *entry = first;

	while (entry->mode->unscored && catalogue_step_mode(catalogue, entry, 1) != first)
		entry = catalogue_step_mode(catalogue, entry, 1);
	return entry;
}

static void visit_games(struct tour *tour)
{
	const struct catalogue *catalogue = tour->catalogue;
	const struct catalogue_entry *first = catalogue_first(catalogue, NULL);

	for (int i = 0; i < catalogue_game_count(catalogue); i++) {
		const struct catalogue_entry *entry = first_scored(catalogue, first);
		bool from_files = !games[game_find(first->game->name)]->mode_count;
		int modes = from_files ? catalogue_mode_count(catalogue, first->game) : 1;

		go_to_howto(tour, i);
		shoot(tour, first->game->name);
		for (int mode = 0; mode < min(modes, FILES_SHOWN_MAX); mode++) {
			visit_mode(tour, entry, from_files);
			entry = catalogue_step_mode(catalogue, entry, 1);
		}
		first = catalogue_step_game(catalogue, first, 1);
	}
	visit_ending(tour);
}

/* Whether no mode before it in its game has the same rules, and so the same picture. */
static bool has_own_picture(const struct catalogue *catalogue, const struct catalogue_entry *entry)
{
	for (const struct catalogue_entry *other = catalogue->entries; other < entry; other++)
		if (other->offered && other->mode->ops == entry->mode->ops)
			return false;
	return true;
}

/* visit_games() has shown the first mode of each. */
static void visit_other_modes(struct tour *tour)
{
	const struct catalogue *catalogue = tour->catalogue;

	for (int i = 0; i < catalogue->count; i++) {
		const struct catalogue_entry *entry = &catalogue->entries[i];

		if (entry->offered && has_own_picture(catalogue, entry) &&
		    entry != catalogue_first(catalogue, entry->game->name))
			visit_mode(tour, entry, false);
	}
}

static void visit_accessibility(struct tour *tour)
{
	return_to_attract(tour);
	tap(tour, BUTTON_CONFIRM);
	/* The offer leaves time to read the instructions. */
	wait_steps(tour, (status_of(tour).view == VIEW_HOWTO ? 22 : 10) * STEPS_PER_S);
	draw_draft(tour);
	keep_draft(tour, "offer of one button", "");
	go_to_howto(tour, 0);
	tap(tour, BUTTON_PREVIOUS);
	shoot(tour, "");
}

static void reconfigure(struct tour *tour, const struct cabinet_options *options)
{
	cabinet_set_options(tour->cabinet, options, now_us(tour));
	return_to_attract(tour);
}

static void visit_quick_start(struct tour *tour, struct cabinet_options options)
{
	options.quick_start = true;
	reconfigure(tour, &options);
	tap(tour, BUTTON_CONFIRM);
	shoot(tour, "quick start");
}

/* The first game, pressed now and then until its time is up; and the pause in a second one. */
static void visit_with_one_button(struct tour *tour, struct cabinet_options options)
{
	int64_t limit_step;

	options.one_button = true;
	options.time_limit_seconds = TIME_LIMIT_S;
	reconfigure(tour, &options);
	memset(tour->seen, 0, sizeof(tour->seen));
	for (int i = 0; i < PRESSES_MAX && status_of(tour).view != VIEW_GAME; i++) {
		tap(tour, BUTTON_CONFIRM);
		if (!tour->seen[status_of(tour).view])
			shoot(tour, "one button");
	}
	limit_step = tour->step + (TIME_LIMIT_S - 2) * (int64_t)STEPS_PER_S;
	for (int i = 0; i < 2 * TIME_LIMIT_S && status_of(tour).view == VIEW_GAME; i++)
		tap(tour, BUTTON_CONFIRM);
	wait_steps(tour, STEPS_PER_S / 3);
	if (tour->step >= limit_step)
		shoot(tour, "time limit");
	wait_steps(tour, 6 * STEPS_PER_S);
	if (status_of(tour).view == VIEW_INITIALS)
		shoot(tour, "one button");

	options.time_limit_seconds = 0;
	reconfigure(tour, &options);
	for (int i = 0; i < PRESSES_MAX && status_of(tour).view != VIEW_GAME; i++)
		tap(tour, BUTTON_CONFIRM);
	wait_steps(tour, 22 * STEPS_PER_S);
	if (status_of(tour).view == VIEW_GAME)
		shoot(tour, "one button, left alone");
}

static void visit_the_rest(struct tour *tour)
{
	return_to_attract(tour);
	tap(tour, BUTTON_CONFIRM);
	if (tour->catalogue->idle_seconds) {
		wait_steps(tour, max(tour->catalogue->idle_seconds - 4, 0) * STEPS_PER_S);
		draw_draft(tour);
		keep_draft(tour, "idle warning", "");
	}
	return_to_attract(tour);
	cabinet_show_message(tour->cabinet, "The gallery closes in ten minutes", 2 * US_PER_S,
			     now_us(tour));
	wait_steps(tour, STEPS_PER_S);
	draw_draft(tour);
	keep_draft(tour, "message", "");
	wait_steps(tour, 2 * STEPS_PER_S);
	cabinet_set_out_of_order(tour->cabinet, "", now_us(tour));
	shoot(tour, "");
	cabinet_set_out_of_order(tour->cabinet, NULL, now_us(tour));
	send_input(tour, INPUT_SWITCH, SWITCH_SERVICE, true);
	wait_steps(tour, 2 * STEPS_PER_S);
	shoot(tour, "");
}

/* Leaderboards that are half full show both kinds of row, and have room for the tour's score. */
static void invent_scores(struct tour *tour)
{
	static const struct score examples[] = { { 42, "AMY" }, { 27, "BEN" }, { 16, "CY" } };
	const struct catalogue *catalogue = tour->catalogue;
	struct scores scores = { 0 };

	/* The tour's own games count as scripted, so the scripted tables are filled too. */
	for (int i = 0; i < 2 * catalogue->count; i++) {
		struct leaderboard leaderboard = catalogue->entries[i / 2].leaderboard;

		leaderboard.scripted = i % 2;
		for (size_t j = 0; j < ARRAY_SIZE(examples); j++)
			scores_add(&scores, &leaderboard, &examples[j]);
	}
	cabinet_set_scores(tour->cabinet, &scores);
	scores_clear(&scores);
}

int tour_take(const struct cabinet_options *options, struct point margin,
	      struct shot shots[SHOTS_MAX])
{
	struct cabinet_options plain = *options;
	struct catalogue *catalogue;
	struct tour tour = { .margin = margin, .shots = shots };

	/* These settings change the order of the views, so each is toured apart from the rest. */
	plain.quick_start = plain.one_button = false;
	plain.time_limit_seconds = 0;
	plain.speed_percent = 100;
	tour.catalogue = catalogue = catalogue_new(&plain);
	tour.cabinet = cabinet_new(&plain, NULL, SEED, 0);
	if (tour.cabinet && catalogue) {
		invent_scores(&tour);
		visit_attract(&tour);
		visit_menus(&tour);
		visit_games(&tour);
		visit_other_modes(&tour);
		visit_accessibility(&tour);
		visit_quick_start(&tour, plain);
		visit_with_one_button(&tour, plain);
		reconfigure(&tour, &plain);
		visit_the_rest(&tour);
	}
	cabinet_free(tour.cabinet);
	catalogue_unref(catalogue);
	return tour.count ?: -ENOMEM;
}
