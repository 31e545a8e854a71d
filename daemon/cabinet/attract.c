// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The title, a game played by the machine, its high scores, and round again. The three
 * pages share no bright place, so nothing burns into the screen. It is silent unless asked.
 */
#include "cabinet/widgets.h"

#include "games/common/effects.h"

#define TITLE_US (6 * US_PER_S)
#define DEMO_US (20 * US_PER_S)
#define SCORES_US (6 * US_PER_S)
#define CHASE_US (500 * US_PER_MS)

bool attract_is_playing(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_ATTRACT && cabinet->attract.page == PAGE_DEMO;
}

/* Feature @first's game, in its first mode that keeps scores, or else in its last. */
static void feature(struct cabinet *cabinet, const struct catalogue_entry *first)
{
	const struct catalogue_entry *entry = first, *next;

	while (entry->mode->unscored &&
	       (next = catalogue_step_mode(cabinet->catalogue, entry, 1)) != first)
		entry = next;
	cabinet->attract.featured = entry;
}

static void turn_to(struct cabinet *cabinet, enum attract_page page)
{
	cabinet->attract = (struct attract){
		.page = page,
		.page_since_us = cabinet->now_us,
		.step = 1,
		.featured = cabinet->attract.featured,
	};
	if (page == PAGE_DEMO)
		cabinet_start_instance(cabinet, cabinet->attract.featured);
}

/* Reset the menu, so that each visitor finds it the same. */
static void enter(struct cabinet *cabinet)
{
	cabinet->menu = (struct menu){ .chosen = catalogue_first(cabinet->catalogue, NULL) };
	feature(cabinet, cabinet->menu.chosen);
	turn_to(cabinet, PAGE_TITLE);
}

static void press(struct cabinet *cabinet, enum button button)
{
	cabinet_go_home(cabinet);
}

static int64_t deadline_us(const struct cabinet *cabinet)
{
	const struct attract *attract = &cabinet->attract;

	if (attract->page != PAGE_DEMO)
		return attract->page_since_us + attract->step * CHASE_US;
	return attract->page_since_us +
	       min(step_time_us(attract->step), instance_deadline_us(&cabinet->instance));
}

static void play_on(struct cabinet *cabinet, int64_t shown_us)
{
	struct attract *attract = &cabinet->attract;
	struct input inputs[BUTTON_COUNT];
	int count;

	instance_advance(&cabinet->instance, shown_us);
	if (shown_us < step_time_us(attract->step))
		return;
	attract->step++;
	count = bot_decide(&attract->bot, &cabinet->instance, inputs);
	for (int i = 0; i < count; i++)
		instance_input(&cabinet->instance, &inputs[i]);
}

static void expire(struct cabinet *cabinet)
{
	struct attract *attract = &cabinet->attract;
	int64_t shown_us = cabinet->now_us - attract->page_since_us;

	switch (attract->page) {
	case PAGE_TITLE:
		attract->step++;
		if (shown_us >= TITLE_US)
			turn_to(cabinet, cabinet->platform.has_screen ? PAGE_DEMO : PAGE_TITLE);
		break;
	case PAGE_DEMO:
		play_on(cabinet, shown_us);
		if (shown_us >= DEMO_US ||
		    instance_status(&cabinet->instance).stage > STAGE_CLOSING)
			turn_to(cabinet, PAGE_SCORES);
		break;
	case PAGE_SCORES:
		attract->step++;
		if (shown_us < SCORES_US)
			break;
		feature(cabinet, catalogue_step_game(cabinet->catalogue, attract->featured, 1));
		turn_to(cabinet, PAGE_TITLE);
		break;
	}
}

static enum button chased_lamp(const struct cabinet *cabinet)
{
	return (cabinet->attract.step - 1) % BUTTON_COUNT;
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct score_list *list = cabinet_score_list(cabinet, cabinet->attract.featured);

	if (cabinet->attract.page == PAGE_DEMO) {
		instance_panel(&cabinet->instance, instance_language(cabinet), panel);
		if (!cabinet->catalogue->attract_sound) {
			panel->tone_hz = 0;
			panel->clip = NULL;
		}
	} else {
		panel->lamps = BIT(chased_lamp(cabinet));
	}
	if (cabinet->attract.page == PAGE_SCORES && list->count)
		panel_set_number(panel, list->best[0].points);
	cabinet_set_lcd(cabinet, panel, cabinet_message(CABINET_PRESS_ANY_BUTTON));
}

/* Faint icons that stand still, so that the title is not a bare field. */
static void draw_wallpaper(struct scene *scene)
{
	const int pitch = 80;

	scene->outside = true;
	for (int row = -scene->margin.y / pitch - 1; row * pitch < FIELD_HEIGHT + scene->margin.y;
	     row++)
		for (int x = (-scene->margin.x / pitch - 1) * pitch + (row & 1) * pitch / 2;
		     x < FIELD_WIDTH + scene->margin.x + pitch; x += pitch)
			scene_sprite(scene, box_around(x, row * pitch + pitch / 2, 18, 18),
				     button_icon((x / pitch + 2 * row) & 3), COLOUR_PATTERN);
	scene->outside = false;
}

static void draw_title(const struct cabinet *cabinet, struct scene *scene, int64_t shown_us)
{
	const struct catalogue_entry *entry = catalogue_first(cabinet->catalogue, NULL);
	int count = catalogue_game_count(cabinet->catalogue);
	int pitch = min(140, PAGE_WIDTH / count);

	scene->backdrop = scene->background;
	draw_wallpaper(scene);
	scene_logo(scene, box_around(MIDDLE, 86, PAGE_WIDTH, 120),
		   (struct text_style){ 80, ALIGN_CENTRE }, COLOUR_TEXT,
		   cabinet_text(cabinet, CABINET_TITLE));
	for (int i = 0; i < count; i++, entry = catalogue_step_game(cabinet->catalogue, entry, 1)) {
		struct point centre = { MIDDLE + (2 * i + 1 - count) * pitch / 2, 216 };

		scene->drift.y = sway(shown_us + (count - i) * 400 * US_PER_MS, 3 * US_PER_S) / 12;
		centre.y += scene->drift.y;
		draw_thumbnail(scene, centre, min(pitch - 8, 112), entry->game);
	}
	scene->drift.y = 0;
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_button(scene, (struct point){ MIDDLE - 108 + button * 72, 340 }, 52, button,
			    button_look(BIT(chased_lamp(cabinet)), button, true));
	draw_line(scene, 392, 34, COLOUR_ACCENT, cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
	scene->moving = true;
}

static void draw_demo(const struct cabinet *cabinet, struct scene *scene)
{
	struct box badge = box_around(MIDDLE, 356, 340, 40);

	instance_draw(&cabinet->instance, instance_language(cabinet), scene);
	draw_game_side_panels(cabinet, scene);

	/* The badge is on for 2 s and off for 2 s, so that it hides nothing for long. */
	if (cabinet->attract.step / (2 * STEPS_PER_S) % 2)
		return;
	scene_round_rect(scene, badge, 20, WITH_ALPHA(COLOUR_BACKGROUND, 0xd8));
	scene_textf(scene, box_around(MIDDLE, 356, badge.w - 32, 22), ALIGN_CENTRE, COLOUR_ACCENT,
		    "%s · %s", cabinet_text(cabinet, CABINET_DEMO),
		    cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
}

static void draw_scores(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue_entry *entry = cabinet->attract.featured;
	const struct score_list *list = cabinet_score_list(cabinet, entry);
	const struct game *game = entry->game;

	scene->backdrop = scene->background;
	draw_wallpaper(scene);
	draw_line(scene, 10, 36, COLOUR_TEXT, cabinet_text(cabinet, CABINET_HIGH_SCORES));
	draw_thumbnail(scene, (struct point){ 140, 190 }, 160, game);
	scene_text(scene, box_around(140, 300, 220, 32), ALIGN_CENTRE, game->colour,
		   cabinet_translate(cabinet, game->title));
	scene_text(scene, box_around(140, 334, 220, 20), ALIGN_CENTRE, COLOUR_MUTED,
		   cabinet_translate(cabinet, entry->mode->title));

	draw_card(scene, box_at(270, 66, 340, 356), COLOUR_LINE);
	for (int rank = 0; rank < SCORES_KEPT && list->count; rank++)
		draw_score_row(scene, box_at(284, 83 + rank * 33, 300, 24), list, rank);
	if (!list->count) {
		scene_sprite(scene, box_around(440, 210, 112, 112), PICTURE_CUP, COLOUR_ACCENT);
		scene_text(scene, box_around(440, 304, 300, 30), ALIGN_CENTRE, COLOUR_TEXT,
			   cabinet_text(cabinet, CABINET_NO_SCORES));
	}
	draw_line(scene, 440, 26, COLOUR_ACCENT, cabinet_text(cabinet, CABINET_PRESS_ANY_BUTTON));
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	switch (cabinet->attract.page) {
	case PAGE_TITLE:
		draw_title(cabinet, scene, cabinet->now_us - cabinet->attract.page_since_us);
		break;
	case PAGE_DEMO:
		draw_demo(cabinet, scene);
		break;
	case PAGE_SCORES:
		draw_scores(cabinet, scene);
		break;
	}
}

const struct view attract_view = { enter, press, deadline_us, expire, panel, draw };
