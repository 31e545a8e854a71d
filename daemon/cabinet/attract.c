// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The title, a game played by the machine, its high scores, and round again. The three
 * pages share no bright place, so nothing burns into the screen. It is silent unless asked.
 */
#include "cabinet/widgets.h"

#include "cabinet/score_widgets.h"
#include "games/common/effects.h"

#define TITLE_US (6 * US_PER_S)
#define DEMO_US (20 * US_PER_S)
#define SCORES_US (6 * US_PER_S)
#define CHASE_US (500 * US_PER_MS)

bool attract_is_playing(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_ATTRACT && cabinet->attract.page == PAGE_DEMO;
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
		cabinet_start_instance(cabinet, cabinet->attract.featured,
				       (struct game_setup){ 0 });
}

/* Reset the menu, so that each visitor finds it the same. */
static void enter(struct cabinet *cabinet)
{
	cabinet->menu = (struct menu){ .chosen = catalogue_first(cabinet->catalogue, NULL) };
	cabinet->attract.featured = catalogue_next_in_attract(cabinet->catalogue, NULL);
	turn_to(cabinet, PAGE_TITLE);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (cabinet->catalogue->quick_start && cabinet->platform.has_screen) {
		cabinet->menu = (struct menu){ .chosen = cabinet->attract.featured, .quick = true };
		cabinet_enter(cabinet, VIEW_HOWTO);
	} else if (language_can_be_chosen(cabinet)) {
		cabinet_enter(cabinet, VIEW_LANGUAGE);
	} else if (cabinet->platform.has_screen) {
		cabinet_go_home(cabinet);
	} else {
		cabinet_start_without_screen(cabinet);
	}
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

static void show_next(struct cabinet *cabinet)
{
	cabinet->attract.featured =
		catalogue_next_in_attract(cabinet->catalogue, cabinet->attract.featured);
	turn_to(cabinet, PAGE_TITLE);
}

static void end_demo(struct cabinet *cabinet)
{
	if (mode_keeps_scores(cabinet->attract.featured->mode))
		turn_to(cabinet, PAGE_SCORES);
	else
		show_next(cabinet);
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
			end_demo(cabinet);
		break;
	case PAGE_SCORES:
		attract->step++;
		if (shown_us >= SCORES_US)
			show_next(cabinet);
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
	bool playable = cabinet->platform.has_screen || mode_without_screen(cabinet);

	if (cabinet->attract.page == PAGE_DEMO) {
		instance_panel(&cabinet->instance, instance_language(cabinet), panel);
		if (!cabinet->catalogue->attract_sound) {
			panel->tone_hz = 0;
			panel->clip = NULL;
		}
	} else {
		panel->lamps = BIT(chased_lamp(cabinet));
	}
	if (cabinet->attract.page == PAGE_SCORES && list->all_time.count)
		panel_set_number(panel, list->all_time.best[0].points);
	cabinet_set_lcd(cabinet, panel,
			cabinet_message(playable ? CABINET_PRESS_ANY_BUTTON : CABINET_NO_SCREEN));
}

/* Faint icons that stand still, so that the title is not a bare field. */
static void draw_wallpaper(struct scene *scene)
{
	const int pitch = 80;

	scene_fill_screen(scene);
	for (int row = -scene->margin.y / pitch - 1; row * pitch < FIELD_HEIGHT + scene->margin.y;
	     row++)
		for (int x = (-scene->margin.x / pitch - 1) * pitch + (row & 1) * pitch / 2;
		     x < FIELD_WIDTH + scene->margin.x + pitch; x += pitch)
			scene_sprite(scene, box_around(x, row * pitch + pitch / 2, 18, 18),
				     button_icon((x / pitch + 2 * row) & 3), COLOUR_PATTERN);
}

static void draw_thumbnails(const struct cabinet *cabinet, struct scene *scene, struct box box,
			    int64_t shown_us)
{
	const struct catalogue_entry *entry = catalogue_first(cabinet->catalogue, NULL);
	int count = catalogue_game_count(cabinet->catalogue);
	struct grid grid = grid_fit(box, count, (struct point){ 136, 136 }, 200);

	for (int i = 0; i < count; i++, entry = catalogue_step_game(cabinet->catalogue, entry, 1)) {
		struct box cell =
			box_inset(grid_cell(&grid, i), grid.cell.x / 12, grid.cell.x / 12);

		scene->drift.y = sway(shown_us + (count - i) * 400 * US_PER_MS, 3 * US_PER_S) / 12;
		cell.y += scene->drift.y;
		draw_thumbnail(scene, cell, entry->game);
	}
	scene->drift.y = 0;
}

/* So that a visitor who cannot read the first language sees that there are others. */
static void draw_language_names(const struct catalogue *catalogue, struct scene *scene,
				struct box box)
{
	struct grid grid = grid_fit(box, catalogue->language_count, (struct point){ 110, 28 },
				    scene_scaled(scene, 100));

	for (int i = 0; catalogue->language_count > 1 && i < grid.count; i++)
		scene_text(scene, box_inset(grid_cell(&grid, i), 4, grid.cell.y / 7), ALIGN_CENTRE,
			   COLOUR_MUTED, catalogue->languages[i].name);
}

static void draw_title(const struct cabinet *cabinet, struct scene *scene, int64_t shown_us)
{
	struct box body = page_body(scene);
	int unit = body.h / 29, pitch = scene_scaled(scene, 72);
	struct point middle;

	draw_wallpaper(scene);
	box_cut_top(&body, unit);
	scene_logo(scene, box_cut_top(&body, min(8 * unit, body.w * 2 / 5)),
		   (struct text_style){ scene_scaled(scene, 80), ALIGN_CENTRE }, COLOUR_TEXT,
		   cabinet_text(cabinet, CABINET_TITLE));
	draw_language_names(cabinet->catalogue, scene, box_cut_bottom(&body, 2 * unit));
	if (!cabinet->catalogue->one_button)
		draw_text(scene, box_cut_bottom(&body, 3 * unit / 2), 18, COLOUR_MUTED,
			  cabinet_text(cabinet, CABINET_ONE_BUTTON_HINT));
	draw_text(scene, box_cut_bottom(&body, 3 * unit), 34, COLOUR_ACCENT,
		  credits_invitation(cabinet));
	middle = box_middle(box_cut_bottom(&body, pitch * 5 / 4));
	for (int button = 0; button < BUTTON_COUNT; button++)
		draw_button(scene,
			    (struct point){ middle.x + (2 * button - 3) * pitch / 2, middle.y },
			    pitch * 13 / 18, button,
			    button_look(BIT(chased_lamp(cabinet)), button, true));
	draw_thumbnails(cabinet, scene, body, shown_us);
	scene->moving = true;
}

static void draw_demo(const struct cabinet *cabinet, struct scene *scene)
{
	bool fills = cabinet->playing->game->fills_screen;
	int y = fills ? scene->area.y + scene->area.h * 86 / 100 : 356;
	struct box badge = box_around(MIDDLE, y, scene_scaled(scene, 400), scene_scaled(scene, 40));

	instance_draw(&cabinet->instance, instance_language(cabinet), scene);
	draw_game_side_panels(cabinet, scene);

	/* The badge is on for 2 s and off for 2 s, so that it hides nothing for long. */
	if (cabinet->attract.step / (2 * STEPS_PER_S) % 2)
		return;
	scene->outside = true;
	scene_round_rect(scene, badge, badge.h / 2, WITH_ALPHA(COLOUR_BACKGROUND, 0xd8));
	scene_textf(scene, box_centred(badge, badge.w - 32, scene_scaled(scene, 22)), ALIGN_CENTRE,
		    COLOUR_ACCENT, "%s · %s", cabinet_text(cabinet, CABINET_DEMO),
		    credits_invitation(cabinet));
}

static void draw_scores(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue_entry *entry = cabinet->attract.featured;
	const struct score_list *list = cabinet_score_list(cabinet, entry);
	struct box body = page_body(scene);

	draw_wallpaper(scene);
	draw_text(scene, box_cut_top(&body, scene_scaled(scene, 44)), 36, COLOUR_TEXT,
		  cabinet_text(cabinet, CABINET_HIGH_SCORES));
	draw_text(scene, box_cut_bottom(&body, scene_scaled(scene, 36)), 26, COLOUR_ACCENT,
		  credits_invitation(cabinet));
	body = box_inset(body, 0, scene_scaled(scene, 14));
	draw_poster(cabinet, scene, box_cut_along(scene, &body, 34), entry->game,
		    cabinet_translate(cabinet, entry->mode->title));
	draw_card(scene, body, COLOUR_LINE);
	body = box_inset(body, body.w / 40, body.h / 30);
	if (list->all_time.count) {
		draw_score_list(cabinet, scene, body, list);
		return;
	}
	body = box_centred(body, body.w, scene_scaled(scene, 200));
	scene_sprite(scene,
		     box_centred(box_cut_top(&body, body.h * 3 / 5), scene_scaled(scene, 112),
				 scene_scaled(scene, 112)),
		     PICTURE_CUP, COLOUR_ACCENT);
	draw_text(scene, body, 30, COLOUR_TEXT, cabinet_text(cabinet, CABINET_NO_SCORES));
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
