// SPDX-License-Identifier: GPL-2.0-or-later
/* Where there are several languages, a visitor first chooses one. The page itself follows along. */
#include "cabinet/widgets.h"

#include <stdio.h>

bool language_can_be_chosen(const struct cabinet *cabinet)
{
	return cabinet->catalogue->language_count > 1 &&
	       (cabinet->platform.has_screen || cabinet->platform.has_lcd);
}

void cabinet_set_language(struct cabinet *cabinet, const char *code, int64_t now_us)
{
	cabinet_advance(cabinet, now_us);
	snprintf(cabinet->attract_language, sizeof(cabinet->attract_language), "%s", code);
	cabinet->language = catalogue_language(cabinet->catalogue, code);
	if (cabinet->view == VIEW_ATTRACT)
		cabinet_enter(cabinet, VIEW_ATTRACT);
}

static int chosen(const struct cabinet *cabinet)
{
	return (int)(cabinet->language - cabinet->catalogue->languages);
}

static int language_count(const struct cabinet *cabinet)
{
	return cabinet->catalogue->language_count;
}

static void move(struct cabinet *cabinet, int step)
{
	int count = language_count(cabinet);

	cabinet->language =
		cabinet->catalogue->languages + (chosen(cabinet) + step + count) % count;
}

static void scan_next(struct cabinet *cabinet)
{
	move(cabinet, 1);
}

static void press(struct cabinet *cabinet, enum button button)
{
	if (button == BUTTON_CONFIRM && !cabinet->platform.has_screen) {
		cabinet_start_without_screen(cabinet);
		return;
	}
	cabinet_beep(cabinet, button);
	if (button == BUTTON_CONFIRM)
		cabinet_go_home(cabinet);
	else if (button == BUTTON_BACK)
		cabinet_enter(cabinet, VIEW_ATTRACT);
	else
		move(cabinet, button_step(button));
}

/* With no screen, the lamps and the LCD must say which buttons to press, as Simon's prompts do. */
static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	const char *name = cabinet->language->name;

	if (!choice_is_marked(cabinet)) {
		cabinet_set_lcd(cabinet, panel, cabinet_message(CABINET_BACK));
		return;
	}
	if (cabinet->platform.has_screen || scan_is_running(cabinet)) {
		panel->lamps = cabinet->held;
		panel_set_lcd(panel, name);
	} else {
		panel->lamps = BIT(BUTTON_PREVIOUS) | BIT(BUTTON_NEXT) | BIT(BUTTON_CONFIRM);
		snprintf(panel->lcd, sizeof(panel->lcd), "<%s> S4:OK", name);
	}
	panel->lcd_english = cabinet->language->english_name;
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	const struct catalogue *catalogue = cabinet->catalogue;
	struct list list;

	draw_page(scene, cabinet_text(cabinet, CABINET_CHOOSE_LANGUAGE), COLOUR_ACCENT);
	draw_menu_hints(cabinet, scene);
	list = draw_list(scene, box_centred(page_body(scene), scene_scaled(scene, 440), INT_MAX),
			 catalogue->language_count, chosen(cabinet), 84);
	for (int i = list.first; i < list.end; i++)
		draw_choice(scene, list_row(&list, i), catalogue->languages[i].name, COLOUR_ACCENT,
			    i == chosen(cabinet) && choice_is_marked(cabinet));
}

const struct view language_view = {
	.press = press,
	.panel = panel,
	.draw = draw,
	.scan_count = language_count,
	.scan_next = scan_next,
	.scan_buttons = BIT(BUTTON_BACK),
};
