// SPDX-License-Identifier: GPL-2.0-or-later
/* Checks of the board's overlay, and of other users of its pins. */
#include <stdio.h>
#include <string.h>

#include "board/claims.h"
#include "board/line.h"
#include "board/tree.h"
#include "board/wire_names.h"
#include "doctor.h"

#define MODULE_LINE_OWNER "gameboard"
#define MOVE "move the wire and name its new pin in config.txt"

/* Kinds of device that take header pins, by the prefix of their node's name. */
static const struct {
	const char *node, *name, *hint;
} rivals[] = {
	{ "spi", "SPI", "Remove dtparam=spi=on and any SPI overlay, or " MOVE "." },
	{ "i2s", "I2S", "Remove dtparam=i2s=on and the sound card's overlay, or " MOVE "." },
	{ "i2c", "I2C", "Remove dtparam=i2c_arm=on, or " MOVE "." },
	{ "dpi", "DPI or VGA666",
	  "Use the overlay gameboard-vga666, or get VGA from an HDMI adapter." },
	{ "serial", "a serial port", "Remove the port's overlay or enable_uart=1, or " MOVE "." },
	{ "pwm", "PWM", "Remove the PWM overlay, or " MOVE "." },
	{ "onewire", "1-Wire", "Remove dtoverlay=w1-gpio, or " MOVE "." },
	{ "", "another device", "Remove its overlay, or " MOVE "." },
};

struct pin_check {
	struct doctor *doctor;
	bool conflicts[WIRES_MAX];
	uint32_t pwm; /* the phandle of the speaker's PWM controller, or 0 */
};

void check_overlay(struct doctor *doctor)
{
	const struct wiring *wiring = &doctor->wiring;

	if (wiring->binding == BINDING_NONE) {
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Run 'sudo gameboardctl setup', and restart the computer.",
			     "no board in the device tree");
		return;
	}
	doctor_finds(doctor, VERDICT_OK, "", "%d wires, for %s", wiring->count,
		     wiring->binding == BINDING_STOCK ? "the stock drivers" : "the module");
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (!wiring_find(wiring, WIRE_INPUT, button))
			doctor_finds(doctor, VERDICT_PROBLEM,
				     "Describe all four buttons in the overlay.", "no %s button",
				     input_line_name(button));
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count;
	     wire++) {
		if (wire->on_chain || wire->pin.chip.number >= 0 ||
		    (wire->role == WIRE_LCD && wiring_lcd_backpack(wiring).fitted))
			continue;
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Check the expander's power, address and bus; see 'journalctl -k'.",
			     "the chip of the %s is not there", wire_name(wire).text);
		break;
	}
}

static bool is_speaker_pwm(const struct pin_check *check, const char *node)
{
	return check->pwm && tree_cell(node, "phandle", 0) == check->pwm;
}

/* A speaker on PWM has no pin of its own in the tree, so it gets that of its controller. */
static void add_pwm_wire(void *context, const struct pin *pin, const char *node)
{
	struct pin_check *check = context;
	struct wiring *wiring = &check->doctor->wiring;

	if (is_speaker_pwm(check, node) && !wiring_find(wiring, WIRE_SPEAKER, -1) &&
	    wiring->count < WIRES_MAX)
		wiring->wires[wiring->count++] = (struct wire){ .role = WIRE_SPEAKER, .pin = *pin };
}

/* Lines from 28 on exist, but serve the Pi's own Wi-Fi, SD card or PCIe. */
static void check_on_header(struct pin_check *check, int index)
{
	const struct wire *wire = &check->doctor->wiring.wires[index];
	struct label hint = { "Give it a GPIO number from 0 to 27 in config.txt." };
	int meant = gpio_of_header_pin(wire->pin.line);

	if (!wire->pin.chip.header || pin_on_header(&wire->pin))
		return;
	if (meant >= 0)
		snprintf(hint.text, sizeof(hint.text),
			 "Header pin %u is GPIO%d; write that number in config.txt.",
			 wire->pin.line, meant);
	doctor_finds(check->doctor, VERDICT_PROBLEM, hint.text,
		     "the %s is on GPIO%u, which is not on the header", wire_name(wire).text,
		     wire->pin.line);
}

static void check_twice_used(struct pin_check *check, int index)
{
	const struct wire *wires = check->doctor->wiring.wires, *wire = &wires[index];

	for (int earlier = 0; earlier < index; earlier++) {
		if (!pins_are_one(&wires[earlier].pin, &wire->pin))
			continue;
		doctor_finds(check->doctor, VERDICT_PROBLEM,
			     "Give one of them another pin in config.txt.",
			     "%s is used by both the %s and the %s", wire_place(wire).text,
			     wire_name(&wires[earlier]).text, wire_name(wire).text);
		check->conflicts[index] = check->conflicts[earlier] = true;
		return;
	}
}

static void check_claim(void *context, const struct pin *pin, const char *node)
{
	struct pin_check *check = context;
	const struct wiring *wiring = &check->doctor->wiring;
	size_t rival = 0;

	while (strncmp(basename(node), rivals[rival].node, strlen(rivals[rival].node)) != 0)
		rival++;
	for (int i = 0; i < wiring->count; i++) {
		if (check->conflicts[i] || !pins_are_one(&wiring->wires[i].pin, pin) ||
		    (wiring->wires[i].role == WIRE_SPEAKER && is_speaker_pwm(check, node)))
			continue;
		doctor_finds(check->doctor, VERDICT_PROBLEM, rivals[rival].hint,
			     "%s is used by both the %s and %s (%s)", pin_label(pin).text,
			     wire_name(&wiring->wires[i]).text, rivals[rival].name,
			     node + strlen(tree_root().text));
		check->conflicts[i] = true;
	}
}

/* Only the module or the daemon may hold a line. gpio-keys takes all of its lines, or none. */
static void check_holder(struct pin_check *check, int index)
{
	const struct wiring *wiring = &check->doctor->wiring;
	const struct wire *wire = &wiring->wires[index];
	struct label owner;

	if (check->conflicts[index] || wire->on_chain || !wiring_gives_to_device(wiring, wire) ||
	    (wire->role == WIRE_SPEAKER && check->pwm) ||
	    (wiring->binding == BINDING_STOCK && sysfs_has(wiring->device.text, "driver")))
		return;
	owner = line_owner(&wire->pin);
	if (*owner.text && strcmp(owner.text, DAEMON_LINE_OWNER) != 0 &&
	    strcmp(owner.text, MODULE_LINE_OWNER) != 0)
		doctor_finds(check->doctor, VERDICT_PROBLEM,
			     "Stop that program for good, and restart the computer.",
			     "%s is used by both the %s and '%s'", wire_place(wire).text,
			     wire_name(wire).text, owner.text);
}

void check_pins(struct doctor *doctor)
{
	struct pin_check check = { .doctor = doctor };
	int problems = doctor->counts[VERDICT_PROBLEM];

	if (doctor->wiring.binding == BINDING_NONE)
		return;
	check.pwm = tree_cell(tree_node_of(doctor->wiring.device.text).text, "speaker/pwms", 0);
	if (check.pwm)
		visit_claims(add_pwm_wire, &check);
	for (int i = 0; i < doctor->wiring.count; i++) {
		check_on_header(&check, i);
		check_twice_used(&check, i);
	}
	visit_claims(check_claim, &check);
	for (int i = 0; i < doctor->wiring.count; i++)
		check_holder(&check, i);
	if (doctor->counts[VERDICT_PROBLEM] == problems)
		doctor_finds(doctor, VERDICT_OK, "", "each has one owner");
}
