// SPDX-License-Identifier: GPL-2.0-or-later
/* The pages that test the hardware. The screen shows what it should be doing. */
#include "cabinet/service_menu/page.h"

#include <string.h>

static struct point button_place(enum button button)
{
	return (struct point){ MIDDLE + (2 * (int)button - 3) * 70, 190 };
}

static void count_press(struct cabinet *cabinet, enum button button)
{
	cabinet->service.presses[button]++;
	cabinet_beep(cabinet, button);
}

static void echo_buttons(const struct cabinet *cabinet, struct panel *panel)
{
	panel->lamps = cabinet->held;
}

static void draw_buttons(const struct cabinet *cabinet, struct scene *scene)
{
	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct point place = button_place(button);

		draw_button(scene, place, 96, button, button_look(cabinet->held, button, true));
		scene_textf(scene, box_around(place.x, 280, 120, 40), ALIGN_CENTRE, COLOUR_TEXT,
			    "%u", cabinet->service.presses[button]);
		scene_text(scene, box_around(place.x, 324, 120, 20), ALIGN_CENTRE, COLOUR_MUTED,
			   button_condition(cabinet, button));
	}
	draw_line(scene, 420, 22, COLOUR_MUTED, cabinet_text(cabinet, CABINET_HOLD_BACK));
}

const struct service_page buttons_page = {
	.title = CABINET_TEST_BUTTONS,
	.takes_back = true,
	.press = count_press,
	.panel = echo_buttons,
	.draw = draw_buttons,
};

static void light_lamps(const struct cabinet *cabinet, struct panel *panel)
{
	int step = cabinet->service.step;

	if (step < BUTTON_COUNT)
		panel->lamps = BIT(step);
	else
		panel->tally = step - BUTTON_COUNT + 1;
}

static void draw_lamps(const struct cabinet *cabinet, struct scene *scene)
{
	struct panel panel;

	cabinet_panel(cabinet, &panel);
	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
		draw_button(scene, button_place(lamp), 96, lamp,
			    panel.lamps & BIT(lamp) ? LOOK_PRESSED : LOOK_UNUSED);
	for (int led = 0; led < PANEL_TALLY_MAX; led++) {
		int size = led < panel.tally ? 32 : 20;

		scene_round_rect(scene, box_around(MIDDLE + (2 * led - 9) * 26, 320, size, size),
				 size, led < panel.tally ? COLOUR_TEXT : COLOUR_LINE);
	}
}

const struct service_page lamps_page = {
	.title = CABINET_TEST_LAMPS,
	.steps = BUTTON_COUNT + PANEL_TALLY_MAX,
	.runs = true,
	.panel = light_lamps,
	.draw = draw_lamps,
};

/* Every segment, then each digit alone, then their order. */
static const char *const digit_patterns[] = { "8888", "8   ", " 8  ", "  8 ", "   8", "1234" };

static void show_digits(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_digits(panel, digit_patterns[cabinet->service.step]);
}

static void draw_cells(const struct cabinet *cabinet, struct scene *scene, const char *text,
		       bool fitted)
{
	int count = (int)strlen(text);
	int pitch = min(PAGE_WIDTH / count, 110);

	for (int i = 0; i < count; i++) {
		int x = MIDDLE + (2 * i + 1 - count) * pitch / 2;

		scene_round_rect(scene, box_around(x, 230, pitch * 9 / 10, pitch * 3 / 2), 6,
				 COLOUR_CARD);
		scene_textf(scene, box_around(x, 230, pitch * 8 / 10, pitch), ALIGN_CENTRE,
			    COLOUR_TEXT, "%c", text[i]);
	}
	if (!fitted)
		draw_line(scene, 356, 24, SERVICE_COLOUR,
			  cabinet_text(cabinet, CABINET_NOT_FITTED));
}

static void draw_digits(const struct cabinet *cabinet, struct scene *scene)
{
	draw_cells(cabinet, scene, digit_patterns[cabinet->service.step],
		   cabinet->platform.has_digits);
}

const struct service_page digits_page = {
	.title = CABINET_TEST_DIGITS,
	.steps = ARRAY_SIZE(digit_patterns),
	.runs = true,
	.panel = show_digits,
	.draw = draw_digits,
};

/* U and * between them set and clear every data wire. */
static const char *const lcd_patterns[] = { "0123456789ABCDEF", "U*U*U*U*U*U*U*U*",
					    "################" };

static void show_lcd(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_lcd(panel, lcd_patterns[cabinet->service.step]);
}

static void draw_lcd(const struct cabinet *cabinet, struct scene *scene)
{
	draw_cells(cabinet, scene, lcd_patterns[cabinet->service.step], cabinet->platform.has_lcd);
}

const struct service_page lcd_page = {
	.title = CABINET_TEST_LCD,
	.steps = ARRAY_SIZE(lcd_patterns),
	.panel = show_lcd,
	.draw = draw_lcd,
};

static const int scale_hz[] = { 131, 262, 330, 392, 523, 1047, 0 };

static void sound_scale(const struct cabinet *cabinet, struct panel *panel)
{
	panel->tone_hz = scale_hz[cabinet->service.step];
}

static void draw_sound(const struct cabinet *cabinet, struct scene *scene)
{
	scene_textf(scene, box_around(MIDDLE, 230, PAGE_WIDTH, 80), ALIGN_CENTRE, COLOUR_TEXT,
		    "%d Hz", scale_hz[cabinet->service.step]);
}

const struct service_page sound_page = {
	.title = CABINET_TEST_SOUND,
	.steps = ARRAY_SIZE(scale_hz),
	.runs = true,
	.panel = sound_scale,
	.draw = draw_sound,
};

/* The frame lies on the field's edge, so a screen that crops loses a side of it. */
static void draw_geometry(struct scene *scene)
{
	for (int x = 0; x <= FIELD_WIDTH; x += 80)
		scene_rect(scene, box_at(x - 2, 0, 4, FIELD_HEIGHT),
			   x % FIELD_WIDTH ? COLOUR_LINE : COLOUR_TEXT);
	for (int y = 0; y <= FIELD_HEIGHT; y += 80)
		scene_rect(scene, box_at(0, y - 2, FIELD_WIDTH, 4),
			   y % FIELD_HEIGHT ? COLOUR_LINE : COLOUR_TEXT);
	for (int button = 0; button < BUTTON_COUNT; button++)
		scene_sprite(scene, box_around(200 + button * 80, 200, 64, 64), button_icon(button),
			     button_colour(button));
}

static void draw_ramps(struct scene *scene)
{
	static const uint32_t primaries[] = { COLOUR_PURE_RED, COLOUR_PURE_GREEN, COLOUR_PURE_BLUE,
					      COLOUR_WHITE };
	const int shades = 16;

	for (int row = 0; row < (int)ARRAY_SIZE(primaries); row++)
		for (int shade = 0; shade < shades; shade++)
			scene_rect(scene, box_at(shade * 40, 88 + row * 84, 40, 84),
				   COLOUR_MIX(COLOUR_BLACK, primaries[row],
					      shade * 100 / (shades - 1)));
}

static void draw_screen(const struct cabinet *cabinet, struct scene *scene)
{
	if (cabinet->service.step) {
		draw_ramps(scene);
		return;
	}
	scene_begin(scene, scene->margin);
	draw_geometry(scene);
	scene_rect(scene, box_around(MIDDLE, 280, 316, 76), COLOUR_FIELD);
	draw_button(scene, (struct point){ 190, 280 }, 36, BUTTON_BACK, LOOK_READY);
	scene_text(scene, box_at(214, 269, 96, 20), ALIGN_LEFT, COLOUR_TEXT,
		   cabinet_text(cabinet, CABINET_BACK));
	draw_button(scene, (struct point){ 350, 280 }, 36, BUTTON_NEXT, LOOK_READY);
	scene_text(scene, box_at(374, 269, 96, 20), ALIGN_LEFT, COLOUR_TEXT,
		   cabinet_text(cabinet, CABINET_NEXT));
}

const struct service_page screen_page = {
	.title = CABINET_TEST_SCREEN,
	.steps = 2,
	.draw = draw_screen,
};
