// SPDX-License-Identifier: GPL-2.0-or-later
/* The screen above a few rows of board, in a terminal. */
#include <curses.h>
#include <errno.h>
#include <locale.h>

#include "front_end.h"
#include "loop/clock.h"
#include "mosaic.h"
#include "render/palette.h"

#define BOARD_ROWS 3 /* beside those of the LCD */
#define LCD_COLUMN 21
#define COLUMNS_MAX 320
#define BUTTON_COLUMNS 8
#define SWITCH_COLUMNS 16

/* A terminal reports no key releases, so a key counts as held this long. Auto-repeat is faster. */
#define TAP_US (120 * US_PER_MS)
#define CHORD_US (2200 * US_PER_MS)

struct terminal {
	struct simulator *sim;
	struct mosaic mosaic;
	int64_t release_us[BUTTON_COUNT];
	bool quitting;
	struct scene scene;
};

static void use_roles(uint32_t foreground, uint32_t background)
{
	use_colours(palette_colour(foreground), palette_colour(background));
}

static void show_displays(const struct panel *panel, int row)
{
	move(row, 1);
	use_roles(COLOUR_RED, COLOUR_BLACK);
	printw("[%s]  ", panel->digits);
	use_roles(COLOUR_GREEN, COLOUR_BLACK);
	for (int led = 0; led < PANEL_TALLY_MAX; led++)
		addstr(led < panel->tally ? "●" : "·");
	use_roles(COLOUR_TEXT, COLOUR_BLACK);
	if (panel->tone_hz)
		mvprintw(row, 62, "♪ %d Hz", panel->tone_hz);
}

static void show_lcd(const struct simulator *sim, int row)
{
	int columns = sim->lcd_shape.columns;

	use_roles(COLOUR_BLACK, COLOUR_GREEN);
	for (int i = 0; i < columns * sim->lcd_shape.rows; i++)
		mvprintw(row + i / columns, LCD_COLUMN + i % columns, "%lc",
			 sim->lcd.cells[i] ?: ' ');
}

static void show_strip_and_relays(const struct simulator *sim, int row)
{
	for (int led = 0; led < sim->strip.count; led++) {
		use_colours(sim->strip.leds[led], 0);
		mvaddstr(row, 1 + led, "▄");
	}
	for (int relay = 0; relay < SIM_RELAYS; relay++) {
		bool on = sim->relays & BIT(relay);

		use_roles(on ? COLOUR_BLACK : COLOUR_MUTED, on ? COLOUR_ORANGE : COLOUR_BLACK);
		mvprintw(row + 1, 44 + relay * 9, on ? "*relay%d*" : " relay%d ", relay);
	}
}

static void show_buttons(const struct panel *panel, int row)
{
	static const char *const arrows[BUTTON_COUNT] = { "←", "↑", "→", "↓" };

	for (int button = 0; button < BUTTON_COUNT; button++) {
		bool lit = panel->lamps & BIT(button);

		use_roles(lit ? COLOUR_BLACK : button_colour(button),
			  lit ? button_colour(button) : COLOUR_BLACK);
		mvprintw(row, 1 + button * BUTTON_COLUMNS, lit ? "[*%d %s*]" : "[ %d %s ]",
			 button + 1, arrows[button]);
	}
	use_roles(COLOUR_MUTED, COLOUR_BLACK);
	mvaddstr(row, 2 + BUTTON_COUNT * BUTTON_COLUMNS,
		 "Backspace holds all four. 5: coin. q quits.");
}

static void show_switches(unsigned int switches, int row)
{
	for (int id = 0; id < SWITCH_COUNT; id++) {
		bool on = switches & BIT(id);

		use_roles(on ? COLOUR_CYAN : COLOUR_MUTED, COLOUR_BLACK);
		mvprintw(row, 1 + id * SWITCH_COLUMNS, "%c: %s %s", switch_keys[id],
			 switch_names[id], on ? "on" : "off");
	}
}

static int buttons_row(const struct terminal *terminal)
{
	return terminal->mosaic.rows + 1 + terminal->sim->lcd_shape.rows;
}

static int show(struct terminal *terminal, struct error *err)
{
	const struct simulator *sim = terminal->sim;
	int columns = clamp(COLS, RENDER_SIDE_MIN, COLUMNS_MAX);
	int rows = clamp(LINES - BOARD_ROWS - sim->lcd_shape.rows, RENDER_SIDE_MIN / 2,
			 COLUMNS_MAX / 2);
	int ret = mosaic_fit(&terminal->mosaic, sim, columns, rows, err);

	if (ret < 0)
		return ret;
	rows = terminal->mosaic.rows;
	erase();
	sim_draw(sim, renderer_margin(terminal->mosaic.renderer), &terminal->scene);
	mosaic_show(&terminal->mosaic, &terminal->scene);
	show_strip_and_relays(sim, rows);
	show_displays(&sim->panel, rows + 1);
	show_lcd(sim, rows + 1);
	show_buttons(&sim->panel, buttons_row(terminal));
	show_switches(sim->switches, buttons_row(terminal) + 1);
	if (sim->mistake || sim->asleep)
		mvaddstr(0, 1, sim->mistake ?: sim->asleep);
	refresh();
	return 0;
}

/* All other buttons are released first, or quick typing would be a chord. */
static void hold(struct terminal *terminal, unsigned int buttons, int64_t length_us)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (!(buttons & BIT(button)))
			sim_button(terminal->sim, button, false);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (buttons & BIT(button)) {
			sim_button(terminal->sim, button, true);
			terminal->release_us[button] = clock_now_us() + length_us;
		}
	}
}

static void take_click(struct terminal *terminal)
{
	int row = buttons_row(terminal);
	MEVENT event;

	if (getmouse(&event) != OK || !(event.bstate & BUTTON1_PRESSED))
		return;
	if (event.y == row && event.x < BUTTON_COUNT * BUTTON_COLUMNS)
		hold(terminal, BIT(event.x / BUTTON_COLUMNS), TAP_US);
	if (event.y == row + 1 && event.x < SWITCH_COUNT * SWITCH_COLUMNS)
		sim_flip(terminal->sim, event.x / SWITCH_COLUMNS);
}

static void take_key(struct terminal *terminal, int key)
{
	static const int arrows[BUTTON_COUNT] = { KEY_LEFT, KEY_UP, KEY_RIGHT, KEY_DOWN };

	for (int button = 0; button < BUTTON_COUNT; button++)
		if (key == arrows[button] || key == '1' + button)
			hold(terminal, BIT(button), TAP_US);
	if (key == KEY_BACKSPACE || key == 0x7f)
		hold(terminal, BUTTONS_ALL, CHORD_US);
	else if (key == KEY_MOUSE)
		take_click(terminal);
	else if (switch_for_key(key) >= 0)
		sim_flip(terminal->sim, switch_for_key(key));
	else if (key == SIM_COIN_KEY)
		sim_insert_coin(terminal->sim);
	else if (key == 'q')
		terminal->quitting = true;
}

static int run(struct terminal *terminal, struct error *err)
{
	int ret = 0;

	while (!ret && !terminal->quitting && !interrupted) {
		for (int button = 0; button < BUTTON_COUNT; button++)
			if (terminal->release_us[button] <= clock_now_us())
				sim_button(terminal->sim, button, false);
		timeout(sim_tick(terminal->sim));
		ret = show(terminal, err);
		take_key(terminal, getch());
	}
	return ret;
}

int terminal_run(struct simulator *sim, struct error *err)
{
	static struct terminal terminal;
	SCREEN *screen;
	int ret;

	setlocale(LC_CTYPE, "C.UTF-8");
	screen = newterm(NULL, stdout, stdin);
	if (!screen)
		return error_set(err, -ENOTTY, "TERM names no known kind of terminal");
	start_color();
	cbreak();
	noecho();
	keypad(stdscr, TRUE);
	curs_set(0);
	mouseinterval(0);
	mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);

	terminal.sim = sim;
	ret = run(&terminal, err);

	mosaic_release(&terminal.mosaic);
	endwin();
	delscreen(screen);
	return ret;
}
