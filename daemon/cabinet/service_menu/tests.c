// SPDX-License-Identifier: GPL-2.0-or-later
/* The pages that test the hardware. The screen shows what it should be doing. */
#include "cabinet/service_menu/page.h"

#include <string.h>

/* The square at the top of @cell that a button takes. */
static void draw_button_in(struct scene *scene, struct box *cell, enum button button,
			   enum button_look look)
{
	struct box square = box_cut_top(cell, cell->w);

	draw_button(scene, box_middle(square), square.w * 3 / 4, button, look);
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

static void draw_hold_back(const struct cabinet *cabinet, struct scene *scene)
{
	struct box line = box_cut_bottom(&scene->area, scene_scaled(scene, 72));

	draw_text(scene, box_inset(line, PAGE_MARGIN, 4), 22, COLOUR_MUTED,
		  cabinet_text(cabinet, CABINET_HOLD_BACK));
}

static void draw_buttons(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	struct grid grid = grid_fit(body, BUTTON_COUNT, (struct point){ 140, 220 }, 200);

	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct box cell = grid_cell(&grid, button);

		draw_button_in(scene, &cell, button, button_look(cabinet->held, button, true));
		scene_textf(scene, box_cut_top(&cell, cell.h / 2), ALIGN_CENTRE, COLOUR_TEXT, "%u",
			    cabinet->service.presses[button]);
		scene_text(scene, box_inset(cell, 4, cell.h / 4), ALIGN_CENTRE, COLOUR_MUTED,
			   button_condition(cabinet, button));
	}
}

const struct service_page buttons_page = {
	.title = CABINET_TEST_BUTTONS,
	.takes_back = true,
	.press = count_press,
	.panel = echo_buttons,
	.draw_hints = draw_hold_back,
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

static void draw_lamps(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	struct grid tally = grid_fit(box_cut_bottom(&body, body.h / 3), PANEL_TALLY_MAX,
				     (struct point){ 56, 56 }, 100);
	struct grid lamps = grid_fit(body, BUTTON_COUNT, (struct point){ 140, 140 }, 200);
	struct panel panel;

	cabinet_panel(cabinet, &panel);
	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++) {
		struct box cell = grid_cell(&lamps, lamp);

		draw_button_in(scene, &cell, lamp,
			       panel.lamps & BIT(lamp) ? LOOK_PRESSED : LOOK_UNUSED);
	}
	for (int led = 0; led < PANEL_TALLY_MAX; led++) {
		int size = led < panel.tally ? 36 : 22;

		scene_round_rect(scene, box_centred(grid_cell(&tally, led), size, size), size,
				 led < panel.tally ? COLOUR_TEXT : COLOUR_LINE);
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

static void draw_cells(struct scene *scene, struct box body, const char *text)
{
	int count = (int)strlen(text);
	int pitch = min(body.w / count, body.h * 2 / 5);
	struct box row = box_centred(body, count * pitch, pitch * 3 / 2);

	for (int i = 0; i < count; i++) {
		struct box cell = box_inset(box_at(row.x + i * pitch, row.y, pitch, row.h),
					    1 + pitch / 24, 0);

		scene_round_rect(scene, cell, 6, COLOUR_CARD);
		scene_textf(scene, box_centred(cell, pitch * 8 / 10, pitch), ALIGN_CENTRE,
			    COLOUR_TEXT, "%c", text[i]);
	}
}

static bool has_digits(const struct platform_state *platform)
{
	return platform->has_digits;
}

static void draw_digits(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	draw_cells(scene, body, digit_patterns[cabinet->service.step]);
}

const struct service_page digits_page = {
	.title = CABINET_TEST_DIGITS,
	.steps = ARRAY_SIZE(digit_patterns),
	.runs = true,
	.panel = show_digits,
	.is_fitted = has_digits,
	.draw = draw_digits,
};

/* U and * between them set and clear every data wire. */
static const char *const lcd_patterns[] = { "0123456789ABCDEF", "U*U*U*U*U*U*U*U*",
					    "################" };

/* In every row. */
static void show_lcd(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_lcd(panel, lcd_patterns[cabinet->service.step]);
	for (int note = 0; note < PANEL_NOTES; note++)
		utf8_copy(panel->notes[note].text, PANEL_NOTE_BYTES, panel->lcd, SIZE_MAX);
}

static bool has_lcd(const struct platform_state *platform)
{
	return platform->has_lcd;
}

static void draw_lcd(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	draw_cells(scene, body, lcd_patterns[cabinet->service.step]);
}

const struct service_page lcd_page = {
	.title = CABINET_TEST_LCD,
	.steps = ARRAY_SIZE(lcd_patterns),
	.panel = show_lcd,
	.is_fitted = has_lcd,
	.draw = draw_lcd,
};

static const int scale_hz[] = { 131, 262, 330, 392, 523, 1047, 0 };

static void sound_scale(const struct cabinet *cabinet, struct panel *panel)
{
	panel->tone_hz = scale_hz[cabinet->service.step];
}

static void draw_sound(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	scene_textf(scene, box_centred(body, body.w, scene_scaled(scene, 80)), ALIGN_CENTRE,
		    COLOUR_TEXT, "%d Hz", scale_hz[cabinet->service.step]);
}

const struct service_page sound_page = {
	.title = CABINET_TEST_SOUND,
	.steps = ARRAY_SIZE(scale_hz),
	.runs = true,
	.panel = sound_scale,
	.draw = draw_sound,
};

/* The frame lies on the edge of what the margins leave, so a screen that crops loses a side. */
static void draw_geometry(struct scene *scene, struct box area)
{
	struct point middle = box_middle(area);
	const int pitch = 80, line = 4;

	for (int x = (middle.x - area.x) % pitch; x < area.w; x += pitch)
		scene_rect(scene, box_at(area.x + x - line / 2, area.y, line, area.h), COLOUR_LINE);
	for (int y = (middle.y - area.y) % pitch; y < area.h; y += pitch)
		scene_rect(scene, box_at(area.x, area.y + y - line / 2, area.w, line), COLOUR_LINE);
	scene_rect(scene, box_at(area.x, area.y, area.w, line), COLOUR_TEXT);
	scene_rect(scene, box_at(area.x, area.y + area.h - line, area.w, line), COLOUR_TEXT);
	scene_rect(scene, box_at(area.x, area.y, line, area.h), COLOUR_TEXT);
	scene_rect(scene, box_at(area.x + area.w - line, area.y, line, area.h), COLOUR_TEXT);
	for (int button = 0; button < BUTTON_COUNT; button++)
		scene_sprite(scene, box_around(200 + button * pitch, 200, 64, 64),
			     button_icon(button), button_colour(button));
}

static void draw_ramps(struct scene *scene, struct box body)
{
	static const uint32_t primaries[] = { COLOUR_PURE_RED, COLOUR_PURE_GREEN, COLOUR_PURE_BLUE,
					      COLOUR_WHITE };
	const int shades = 16, rows = ARRAY_SIZE(primaries);
	struct point cell = { body.w / shades, body.h / rows };

	body = box_centred(body, shades * cell.x, rows * cell.y);
	for (int row = 0; row < rows; row++)
		for (int shade = 0; shade < shades; shade++)
			scene_rect(scene,
				   box_at(body.x + shade * cell.x, body.y + row * cell.y, cell.x,
					  cell.y),
				   COLOUR_MIX(COLOUR_BLACK, primaries[row],
					      shade * 100 / (shades - 1)));
}

static void draw_screen(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	if (cabinet->service.step) {
		draw_ramps(scene, body);
		return;
	}
	scene_begin(scene, scene->margin);
	draw_geometry(scene, scene_fill_screen(scene));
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
