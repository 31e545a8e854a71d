// SPDX-License-Identifier: GPL-2.0-or-later
/* The list of pages behind the service switch, and how each is entered and left. */
#include "cabinet/service_menu/page.h"

/* Slow enough to check each LED by eye, and to keep within the flash limit. */
#define STEP_US (600 * US_PER_MS)
#define BACK_HOLD_US US_PER_S

#define CHOICE_WIDTH_MIN 260

static const struct service_page *const pages[] = {
	&buttons_page, &lamps_page,  &digits_page, &lcd_page,	&sound_page,
	&screen_page,  &strip_page,  &relays_page, &coins_page, &wear_page,
	&volume_page,  &counts_page, &clear_page,
};

#define PAGES ((int)ARRAY_SIZE(pages))

bool service_is_testing_buttons(const struct cabinet *cabinet)
{
	return cabinet->view == VIEW_SERVICE && cabinet->service.inside &&
	       pages[cabinet->service.page] == &buttons_page;
}

static void enter(struct cabinet *cabinet)
{
	cabinet->service = (struct service_menu){ 0 };
}

static void press_in_list(struct cabinet *cabinet, enum button button)
{
	int page = (cabinet->service.page + button_step(button) + PAGES) % PAGES;

	cabinet_beep(cabinet, button);
	cabinet->service = (struct service_menu){
		.page = page,
		.inside = button == BUTTON_CONFIRM,
		.step_us = pages[page]->runs ? cabinet->now_us + STEP_US : TIME_NEVER,
	};
}

static void press(struct cabinet *cabinet, enum button button)
{
	struct service_menu *service = &cabinet->service;
	const struct service_page *page = pages[service->page];

	if (!service->inside) {
		press_in_list(cabinet, button);
	} else if (button == BUTTON_BACK && !page->takes_back) {
		service->inside = false;
	} else if (page->press) {
		if (button == BUTTON_BACK)
			service->step_us = cabinet->now_us + BACK_HOLD_US;
		page->press(cabinet, button);
	} else if (page->steps && button_step(button)) {
		/* Stepping by hand stops the run, to look at one LED for longer. */
		service->step = (service->step + button_step(button) + page->steps) % page->steps;
		service->step_us = TIME_NEVER;
	}
}

static int64_t deadline_us(const struct cabinet *cabinet)
{
	return cabinet->service.inside ? cabinet->service.step_us : TIME_NEVER;
}

static void expire(struct cabinet *cabinet)
{
	struct service_menu *service = &cabinet->service;
	const struct service_page *page = pages[service->page];

	if (page->takes_back) {
		service->inside = !(cabinet->held & BIT(BUTTON_BACK));
		service->step_us = TIME_NEVER;
	} else {
		service->step = (service->step + 1) % page->steps;
		service->step_us = cabinet->now_us + STEP_US;
	}
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct service_page *page = pages[cabinet->service.page];

	cabinet_set_lcd(cabinet, panel, cabinet_message(page->title));
	if (!cabinet->service.inside)
		panel_set_number(panel, cabinet->service.page + 1);
	else if (page->panel)
		page->panel(cabinet, panel);
}

static void draw_button_faults(const struct cabinet *cabinet, struct scene *scene)
{
	struct box row = { 0 };

	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct box cell;

		if (cabinet->platform.wear[button].fault == BUTTON_HEALTHY)
			continue;
		if (!row.h)
			row = box_inset(box_cut_bottom(&scene->area, scene_scaled(scene, 36)),
					PAGE_MARGIN, 4);
		cell = box_at(row.x + button * row.w / BUTTON_COUNT, row.y, row.w / BUTTON_COUNT,
			      row.h);
		draw_button(scene, box_middle(box_cut_start(scene, &cell, row.h + 8)), row.h,
			    button, LOOK_READY);
		scene_paragraph(scene, cell, (struct text_style){ 20, align_start(scene) },
				SERVICE_COLOUR, button_condition(cabinet, button));
	}
}

/* Down each column in turn, of which a tall screen needs only one. */
static void draw_pages(const struct cabinet *cabinet, struct scene *scene)
{
	struct box body, column = { 0 };
	int columns, rows;

	draw_page(scene, cabinet_text(cabinet, CABINET_SERVICE), SERVICE_COLOUR);
	draw_menu_hints(cabinet, scene);
	draw_button_faults(cabinet, scene);
	body = page_body(scene);
	columns = body.h > body.w ? 1 : clamp(body.w / CHOICE_WIDTH_MIN, 2, 3);
	rows = (PAGES + columns - 1) / columns;
	for (int i = 0, width = body.w / columns; i < PAGES; i++) {
		if (i % rows == 0)
			column = box_cut_start(scene, &body, width);
		draw_choice(scene, box_inset(box_cut_top(&column, body.h / rows), 5, 3),
			    cabinet_text(cabinet, pages[i]->title), SERVICE_COLOUR,
			    i == cabinet->service.page);
	}
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct service_page *page = pages[cabinet->service.page];
	const struct message *const hints[] = {
		page->steps ? cabinet_message(CABINET_PREVIOUS) : NULL,
		cabinet_message(CABINET_BACK),
		page->steps ? cabinet_message(CABINET_NEXT) : NULL,
		NULL,
	};

	if (!cabinet->service.inside) {
		draw_pages(cabinet, scene);
		return;
	}
	draw_page(scene, cabinet_text(cabinet, page->title), SERVICE_COLOUR);
	if (page->draw_hints)
		page->draw_hints(cabinet, scene);
	else
		draw_hints(cabinet, scene, hints);
	if (page->is_fitted && !page->is_fitted(&cabinet->platform))
		draw_text(scene, box_cut_bottom(&scene->area, scene_scaled(scene, 52)), 26,
			  SERVICE_COLOUR, cabinet_text(cabinet, CABINET_NOT_FITTED));
	page->draw(cabinet, scene, page_body(scene));
}

const struct view service_view = { enter, press, deadline_us, expire, panel, draw };
