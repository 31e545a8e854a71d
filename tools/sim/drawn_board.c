// SPDX-License-Identifier: GPL-2.0-or-later
#include "drawn_board.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>

#include "cabinet/widgets.h"
#include "kmod/segments.h"

#define WIDTH (BOARD_ASPECT * FIELD_HEIGHT)
#define LEFT ((FIELD_WIDTH - WIDTH) / 2)

#define COLOUR_LED_OFF COLOUR_MIX(COLOUR_BACKGROUND, COLOUR_RED, 12)

static struct box button_box(enum button button)
{
	return box_around(MIDDLE + (2 * (int)button - 3) * 110, 290, 170, 170);
}

static struct box switch_box(enum switch_id id)
{
	return box_at(LEFT + 1740 + (int)id * 156, 190, 90, 150);
}

static struct box coin_box(void)
{
	return box_at(LEFT + 2130, 112, 190, 56);
}

static bool inside(struct box box, struct point point)
{
	return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
	       point.y < box.y + box.h;
}

int drawn_board_button_at(struct point point)
{
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (inside(button_box(button), point))
			return button;
	return -1;
}

int drawn_board_switch_at(struct point point)
{
	for (int id = 0; id < SWITCH_COUNT; id++)
		if (inside(switch_box(id), point))
			return id;
	return -1;
}

bool drawn_board_coin_at(struct point point)
{
	return inside(coin_box(), point);
}

static void draw_digit(struct scene *scene, int x, int y, unsigned int shape, uint32_t lit)
{
	/* The centres of a to g. */
	static const struct point places[] = { { 0, -84 },  { 42, -42 },  { 42, 42 }, { 0, 84 },
					       { -42, 42 }, { -42, -42 }, { 0, 0 } };

	for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
		bool upright = places[i].x;

		scene_turned_sprite(scene,
				    box_around(x + places[i].x, y + places[i].y, upright ? 20 : 80,
					       upright ? 80 : 20),
				    PICTURE_SEGMENT, shape & BIT(i) ? lit : COLOUR_LED_OFF,
				    upright);
	}
	scene_round_rect(scene, box_around(x + 66, y + 86, 16, 16), 8,
			 shape & SEGMENTS_POINT ? lit : COLOUR_LED_OFF);
}

static void draw_digits_and_tally(struct scene *scene, const struct simulator *sim)
{
	uint32_t lit =
		COLOUR_MIX(COLOUR_BACKGROUND, COLOUR_RED, 40 + sim->digits_brightness * 6 / 10);
	const struct panel *panel = &sim->panel;
	struct segments_text text = { 0 };
	uint8_t shapes[PANEL_DIGITS];

	segments_parse(&text, panel->digits, strlen(panel->digits));
	segments_window(&text, 0, shapes, PANEL_DIGITS);
	scene_round_rect(scene, box_at(LEFT + 50, 50, 630, 250), 20, COLOUR_BACKGROUND);
	for (int digit = 0; digit < PANEL_DIGITS; digit++)
		draw_digit(scene, LEFT + 142 + digit * 146, 175, shapes[digit], lit);

	scene_round_rect(scene, box_at(LEFT + 50, 334, 630, 96), 20, COLOUR_BACKGROUND);
	for (int led = 0; led < PANEL_TALLY_MAX; led++)
		scene_round_rect(scene, box_around(LEFT + 104 + led * 58, 382, 40, 40), 20,
				 led < panel->tally ?
					 COLOUR_GREEN :
					 COLOUR_MIX(COLOUR_BACKGROUND, COLOUR_GREEN, 12));
}

static void draw_lcd(struct scene *scene, struct lcd_shape shape, const struct lcd_frame *frame)
{
	int height = min(74, 144 / shape.rows), width = min(50, height * 4 / 5);
	struct box cells = box_around(MIDDLE, 100, shape.columns * width, shape.rows * height);

	scene_round_rect(scene, box_inset(cells, -24, -12), 16, COLOUR_BACKGROUND);
	scene_round_rect(scene, box_inset(cells, -14, -4), 10, COLOUR_LCD);
	for (int i = 0; i < shape.columns * shape.rows; i++) {
		struct box cell = box_at(cells.x + i % shape.columns * width,
					 cells.y + i / shape.columns * height, width, height);
		char character[8] = "";

		g_unichar_to_utf8(frame->cells[i], character);
		scene_rect(scene, box_inset(cell, 2, 2),
			   COLOUR_MIX(COLOUR_LCD, COLOUR_BACKGROUND, 8));
		scene_text(scene, box_inset(cell, 1, height / 9), ALIGN_CENTRE, COLOUR_BACKGROUND,
			   character);
	}
}

/* Each lamp is in its button, as on most cabinets. */
static void draw_buttons(struct scene *scene, const struct simulator *sim)
{
	static const int arrow_turns[BUTTON_COUNT] = { 2, 3, 0, 1 };

	for (int button = 0; button < BUTTON_COUNT; button++) {
		struct box box = button_box(button);
		struct point centre = { box.x + box.w / 2, box.y + box.h / 2 };
		bool lit = sim->panel.lamps & BIT(button);

		scene_round_rect(scene, box_around(centre.x, centre.y, 204, 204), 102,
				 lit ? WITH_ALPHA(button_colour(button), 0x70) : COLOUR_BACKGROUND);
		draw_button(scene, centre, box.w, button, button_look(sim->held, button, true));
		if (!lit)
			scene_round_rect(scene, box_around(centre.x, centre.y, 176, 176), 88,
					 WITH_ALPHA(COLOUR_BACKGROUND, 0x98));
		scene_textf(scene, box_around(centre.x - 26, 428, 40, 40), ALIGN_CENTRE,
			    COLOUR_MUTED, "%d", button + 1);
		scene_turned_sprite(scene, box_around(centre.x + 22, 428, 36, 36), PICTURE_ARROW,
				    COLOUR_MUTED, arrow_turns[button]);
	}
}

static void draw_switches(struct scene *scene, unsigned int switches)
{
	for (int id = 0; id < SWITCH_COUNT; id++) {
		struct box box = switch_box(id);
		int x = box.x + box.w / 2;
		bool on = switches & BIT(id);

		scene_round_rect(scene, box, 45, COLOUR_BACKGROUND);
		scene_round_rect(scene, box_around(x, box.y + (on ? 45 : 105), 72, 72), 36,
				 on ? COLOUR_CYAN : COLOUR_LINE);
		scene_text(scene, box_around(x, box.y + (on ? 45 : 105), 56, 30), ALIGN_CENTRE,
			   on ? COLOUR_BACKGROUND : COLOUR_TEXT, on ? "on" : "off");
		scene_text(scene, box_around(x, 376, 144, 36), ALIGN_CENTRE, COLOUR_TEXT,
			   switch_names[id]);
		scene_textf(scene, box_around(x, 428, 40, 40), ALIGN_CENTRE, COLOUR_MUTED, "%c",
			    toupper(switch_keys[id]));
	}
}

static void draw_speaker(struct scene *scene, int tone_hz)
{
	scene_sprite(scene, box_at(LEFT + 1744, 30, 66, 66), PICTURE_SPEAKER,
		     tone_hz ? COLOUR_TEXT : COLOUR_LINE);
	if (tone_hz)
		scene_textf(scene, box_at(LEFT + 1830, 42, 220, 42), ALIGN_LEFT, COLOUR_TEXT,
			    "%d Hz", tone_hz);
	scene_text(scene, box_at(LEFT + 2100, 45, 220, 36), ALIGN_RIGHT, COLOUR_MUTED, "Q quits");
}

static void draw_relays_and_coin(struct scene *scene, unsigned int relays)
{
	struct box coin = coin_box();

	for (int relay = 0; relay < SIM_RELAYS; relay++) {
		struct box box = box_at(LEFT + 1740 + relay * 190, coin.y, 176, coin.h);
		bool on = relays & BIT(relay);

		scene_round_rect(scene, box, 12, on ? COLOUR_ORANGE : COLOUR_BACKGROUND);
		scene_textf(scene, box_inset(box, 8, 12), ALIGN_CENTRE,
			    on ? COLOUR_BACKGROUND : COLOUR_MUTED, "relay%d", relay);
	}
	scene_round_rect(scene, coin, 28, COLOUR_ACCENT);
	scene_textf(scene, box_inset(coin, 8, 12), ALIGN_CENTRE, COLOUR_BACKGROUND, "%c: coin",
		    SIM_COIN_KEY);
}

void drawn_board_draw(const struct simulator *sim, struct point margin, struct scene *scene)
{
	scene_begin(scene, margin);
	scene->backdrop = COLOUR_CARD;
	scene->background = COLOUR_CARD;
	scene->outside = true;

	scene_rect(scene, box_at(-margin.x, -margin.y, FIELD_WIDTH + 2 * margin.x, 8), COLOUR_LINE);
	draw_digits_and_tally(scene, sim);
	draw_lcd(scene, sim->lcd_shape, &sim->lcd);
	draw_buttons(scene, sim);
	draw_switches(scene, sim->switches);
	draw_speaker(scene, sim->panel.tone_hz);
	draw_relays_and_coin(scene, sim->relays);
}
