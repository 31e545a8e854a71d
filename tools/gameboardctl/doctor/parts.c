// SPDX-License-Identifier: GPL-2.0-or-later
/* Checks of the ready-made modules that the overlay or the settings ask for. */
#include <string.h>
#include <unistd.h>

#include "board/tree.h"
#include "board/wire_names.h"
#include "doctor.h"
#include "output/cec_adapter.h"
#include "output/relay_rules.h"

/* A coin acceptor whose line is active for longer than this is jammed. */
#define COIN_HELD_MS_MAX 1000

#define HINT_NEEDS_MODULE "See what the checks of the pins and the module say."

static void check_digit_chip(struct doctor *doctor)
{
	struct label chip = digit_chip_name(&doctor->wiring.modules);
	char state[16];

	sysfs_text(doctor->wiring.device.text, "digits/state", state, sizeof(state));
	if (!*state)
		doctor_finds(doctor, VERDICT_WARNING, HINT_NEEDS_MODULE,
			     "the digits on the %s need the module", chip.text);
	else if (strcmp(state, "no-answer") == 0)
		doctor_finds(doctor, VERDICT_WARNING, HINT_DIGIT_CHIP, "the %s does not answer",
			     chip.text);
	else
		doctor_finds(doctor, VERDICT_OK, "", "%d digits on the %s%s", doctor->wiring.digits,
			     chip.text, strcmp(state, "ok") == 0 ? ", which answers" : "");
}

static void check_backpack(struct doctor *doctor, const struct lcd_backpack *backpack)
{
	if (backpack->rw.chip.number < 0)
		doctor_finds(doctor, VERDICT_WARNING, HINT_BACKPACK " Then restart the computer.",
			     "the LCD's backpack was not found");
	else if (!sysfs_has(tree_find_device(LCD_COMPATIBLE).text, "driver"))
		doctor_finds(doctor, VERDICT_WARNING, HINT_LCD_DRIVER,
			     "no driver has taken the LCD");
	else
		doctor_finds(doctor, VERDICT_OK, "", "an LCD on a backpack");
}

static void check_strip(struct doctor *doctor)
{
	struct path file = wiring_strip_device(&doctor->wiring);

	if (access(file.text, F_OK) < 0)
		doctor_finds(doctor, VERDICT_WARNING, HINT_STRIP, "there is no %s for the strip",
			     file.text);
	else
		doctor_finds(doctor, VERDICT_OK, "", "%d LEDs on %s, within %d mA",
			     doctor->wiring.modules.strip_leds, file.text,
			     doctor->outputs.lights.max_milliamps);
}

static void check_coin_acceptor(struct doctor *doctor, const struct wire *wire)
{
	const char *device = doctor->wiring.device.text;

	if (sysfs_number(device, "coin/held_ms") > COIN_HELD_MS_MAX)
		doctor_finds(doctor, VERDICT_WARNING, HINT_COIN_JAMMED,
			     "the coin acceptor on %s is active all the time",
			     wire_place(wire).text);
	else if (sysfs_number(device, "coin/rejected") > sysfs_number(device, "coin/count") + 1)
		doctor_finds(doctor, VERDICT_WARNING, "Set its pulses to between 15 and 150 ms.",
			     "most of the coin acceptor's pulses are too short or too long");
	else
		doctor_finds(doctor, VERDICT_OK, "", "a coin acceptor on %s",
			     wire_place(wire).text);
}

static void check_relays(struct doctor *doctor)
{
	const struct wiring *wiring = &doctor->wiring;
	int unfitted = relay_unfitted(doctor->outputs.relays, wiring);

	if (unfitted >= 0)
		doctor_finds(doctor, VERDICT_WARNING, HINT_RELAY,
			     "the settings name relay%d, which the overlay lacks", unfitted);
	for (int relay = 0; relay < RELAY_COUNT; relay++) {
		const struct wire *wire = wiring_find(wiring, WIRE_RELAY, relay);

		if (wire && sysfs_has(wiring->device.text, wire_name(wire).text))
			doctor_finds(doctor, VERDICT_OK, "", "relay%d on %s", relay,
				     wire_place(wire).text);
		else if (wire)
			doctor_finds(doctor, VERDICT_WARNING, HINT_NEEDS_MODULE,
				     "relay%d needs the module, and its pin", relay);
	}
}

static void check_cec(struct doctor *doctor)
{
	if (*path_find(CEC_DEVICES).text)
		doctor_finds(doctor, VERDICT_OK, "", "an adapter for HDMI-CEC");
	else
		doctor_finds(doctor, VERDICT_WARNING, HINT_CEC_ADAPTER, "no adapter for HDMI-CEC");
}

void check_parts(struct doctor *doctor)
{
	const struct wire *coin = wiring_find(&doctor->wiring, WIRE_COIN, -1);
	struct lcd_backpack backpack = wiring_lcd_backpack(&doctor->wiring);

	if (doctor->wiring.modules.digit_chip)
		check_digit_chip(doctor);
	if (backpack.fitted)
		check_backpack(doctor, &backpack);
	if (doctor->wiring.modules.strip_leds)
		check_strip(doctor);
	if (coin)
		check_coin_acceptor(doctor, coin);
	check_relays(doctor);
	if (doctor->outputs.cec)
		check_cec(doctor);
}
