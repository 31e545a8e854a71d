// SPDX-License-Identifier: GPL-2.0-or-later
/* The list of pages behind the service switch, and how each is entered and left. */
#include "cabinet/service_menu/page.h"

/* Slow enough to check each LED by eye, and to keep within the flash limit. */
#define STEP_US (600 * US_PER_MS)
#define BACK_HOLD_US US_PER_S

static const struct service_page *const pages[] = {
	&buttons_page, &lamps_page, &digits_page, &lcd_page,	&sound_page,
	&screen_page,  &wear_page,  &volume_page, &counts_page, &clear_page,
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

static void draw_pages(const struct cabinet *cabinet, struct scene *scene)
{
	const int rows = PAGES / 2;

	draw_page(scene, cabinet_text(cabinet, CABINET_SERVICE), SERVICE_COLOUR);
	for (int i = 0; i < PAGES; i++)
		draw_choice(scene, box_at(32 + i / rows * 294, 96 + i % rows * 54, 282, 46),
			    cabinet_text(cabinet, pages[i]->title), SERVICE_COLOUR,
			    i == cabinet->service.page);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		int x = 32 + button * 148;

		if (cabinet->platform.wear[button].fault == BUTTON_HEALTHY)
			continue;
		draw_button(scene, (struct point){ x + 18, 392 }, 28, button, LOOK_READY);
		scene_text(scene, box_at(x + 44, 382, 96, 20), ALIGN_LEFT, SERVICE_COLOUR,
			   button_condition(cabinet, button));
	}
	draw_menu_hints(cabinet, scene);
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
	if (!page->press)
		draw_hints(cabinet, scene, hints);
	page->draw(cabinet, scene);
}

const struct view service_view = { enter, press, deadline_us, expire, panel, draw };
