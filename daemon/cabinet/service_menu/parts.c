// SPDX-License-Identifier: GPL-2.0-or-later
/* The pages that test the light strip, the relays and the coin input. */
#include "cabinet/service_menu/page.h"

#include <stdio.h>

#define STRIP_DOTS 12

/* LEDs that take their colours in another order show the first three wrongly. */
static const enum colour_role strip_colours[] = { COLOUR_PURE_RED, COLOUR_PURE_GREEN,
						  COLOUR_PURE_BLUE, COLOUR_WHITE };

static void light_strip(const struct cabinet *cabinet, struct panel *panel)
{
	panel->mood = (struct panel_mood){ MOOD_STEADY, strip_colours[cabinet->service.step] };
}

static bool has_strip(const struct platform_state *platform)
{
	return platform->has_strip;
}

static void draw_strip(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	int pitch = body.w / STRIP_DOTS;
	struct box band = box_centred(body, STRIP_DOTS * pitch, pitch * 5 / 4);

	scene_round_rect(scene, band, 8, COLOUR_CARD);
	for (int led = 0; led < STRIP_DOTS; led++)
		scene_round_rect(scene,
				 box_centred(box_cut_start(scene, &band, pitch), pitch * 2 / 3,
					     pitch * 2 / 3),
				 pitch / 3, strip_colours[cabinet->service.step]);
}

const struct service_page strip_page = {
	.title = CABINET_TEST_STRIP,
	.steps = ARRAY_SIZE(strip_colours),
	.panel = light_strip,
	.is_fitted = has_strip,
	.draw = draw_strip,
};

static int relay_count(const struct cabinet *cabinet)
{
	return __builtin_popcount(cabinet->platform.relays);
}

/* The number of the relay in a row of the list. One may have gone since the row was chosen. */
static int relay_in_row(const struct cabinet *cabinet, int row)
{
	unsigned int relays = cabinet->platform.relays;

	for (row %= relay_count(cabinet); row; row--)
		relays &= relays - 1;
	return __builtin_ctz(relays);
}

static void choose_relay(struct cabinet *cabinet, enum button button)
{
	struct cabinet_event event = { .kind = EVENT_RELAY_TESTED };
	int count = relay_count(cabinet);

	if (!count)
		return;
	cabinet->service.step = (cabinet->service.step + button_step(button) + count) % count;
	event.relay = relay_in_row(cabinet, cabinet->service.step);
	if (button == BUTTON_CONFIRM)
		cabinet_emit(cabinet, &event);
	else
		cabinet_beep(cabinet, button);
}

static void show_relay(const struct cabinet *cabinet, struct panel *panel)
{
	if (!relay_count(cabinet))
		return;
	panel_set_number(panel, relay_in_row(cabinet, cabinet->service.step));
	snprintf(panel->notes[0].text, PANEL_NOTE_BYTES, "relay%d",
		 relay_in_row(cabinet, cabinet->service.step));
}

static bool has_relays(const struct platform_state *platform)
{
	return platform->relays;
}

static void draw_relays(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	int count = relay_count(cabinet), chosen = cabinet->service.step % max(count, 1);
	char name[sizeof("relay-2147483648")];
	struct list list;

	if (!count)
		return;
	list = draw_list(scene, box_centred(body, scene_scaled(scene, 360), INT_MAX), count, chosen,
			 64);
	for (int row = list.first; row < list.end; row++) {
		snprintf(name, sizeof(name), "relay%d", relay_in_row(cabinet, row));
		draw_choice(scene, list_row(&list, row), name, SERVICE_COLOUR, row == chosen);
	}
}

const struct service_page relays_page = {
	.title = CABINET_TEST_RELAYS,
	.press = choose_relay,
	.panel = show_relay,
	.is_fitted = has_relays,
	.draw_hints = draw_menu_hints,
	.draw = draw_relays,
};

static void show_coins(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_number(panel, cabinet->service.coins);
}

static bool has_coins(const struct platform_state *platform)
{
	return platform->has_coins;
}

static void draw_coins(const struct cabinet *cabinet, struct scene *scene, struct box body)
{
	struct grid grid = figure_grid(body, 2);
	char pulses[sizeof("-2147483648")];

	snprintf(pulses, sizeof(pulses), "%d", cabinet->service.coins);
	draw_figure(scene, grid_cell(&grid, 0), cabinet_text(cabinet, CABINET_PULSES), pulses);
	draw_figure(scene, grid_cell(&grid, 1), cabinet_text(cabinet, CABINET_CREDIT),
		    amount_text(cabinet->credits.tariff.currency, cabinet->credits.credit).text);
}

const struct service_page coins_page = {
	.title = CABINET_TEST_COINS,
	.panel = show_coins,
	.is_fitted = has_coins,
	.draw = draw_coins,
};
