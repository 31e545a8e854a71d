/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What is wired where, read from the live device tree: from our binding, or the stock ones. */
#ifndef GAMEBOARD_BOARD_WIRING_H
#define GAMEBOARD_BOARD_WIRING_H

#include "board/input_line.h"
#include "board/pin.h"

#define BOARD_COMPATIBLE "gpio-gameboard"
#define LED_PREFIX "gameboard:"
#define LCD_COMPATIBLE "hit,hd44780"
#define LCD_DEVICE "/dev/lcd"
#define WIRES_MAX 192
#define CHAIN_REGISTERS_MAX 32
#define SEGMENTS_PER_DIGIT 8

/* Each comment says what a wire's index counts. */
enum wire_role {
	WIRE_INPUT,
	WIRE_LAMP,
	WIRE_TALLY,
	WIRE_OTHER_LED,
	WIRE_SEGMENT, /* of static digits: SEGMENTS_PER_DIGIT for each, with or without a point */
	WIRE_SHARED_SEGMENT, /* of multiplexed digits */
	WIRE_DIGIT_SELECT,
	WIRE_SPEAKER,
	WIRE_CHAIN, /* enum chain_wire */
	WIRE_LCD, /* RS, E, R/W, backlight, then D0 to D7 */
};

enum chain_wire { CHAIN_DATA, CHAIN_CLOCK, CHAIN_LATCH, CHAIN_ENABLE, CHAIN_WIRES };

struct wire {
	enum wire_role role;
	int index;
	bool on_chain; /* then the pin has no chip, and its line is the chain's output */
	struct pin pin; /* PIN_ACTIVE_LOW covers "active-low" and "common-anode" too */
	char origin[64]; /* "NODE PROPERTY INDEX ", as the module names it in lost_parts */
};

/* @bits has one for each index of the wire's role. */
static inline bool wire_is_in(const struct wire *wire, uint64_t bits)
{
	return wire->index < 64 && bits >> wire->index & 1;
}

struct input_line_settings {
	int number; /* N of the module's buttonN/ */
	int press_us, release_us; /* TUNING_AUTO where none is set by hand */
	int poll_ms;
};

enum binding { BINDING_NONE, BINDING_GAMEBOARD, BINDING_STOCK };

struct wiring {
	enum binding binding;
	struct path device; /* the platform device that has the buttons */
	struct input_line_settings input_lines[INPUT_LINE_COUNT];
	int registers, digits;
	bool speaker_on_pwm;
	int count;
	struct wire wires[WIRES_MAX]; /* by role, and then by index */
};

/* The binding is BINDING_NONE if no overlay is applied. */
void wiring_read(struct wiring *wiring);

/* Whether wiring_read() reads this node, with its children. */
bool wiring_covers(const char *node);

bool wiring_equal(const struct wiring *a, const struct wiring *b);

/* The first such wire, or NULL. An @index of -1 matches any. */
const struct wire *wiring_find(const struct wiring *wiring, enum wire_role role, int index);

/* Whether the driver of @wiring's device holds it. The LCD and stock LEDs have their own. */
bool wiring_gives_to_device(const struct wiring *wiring, const struct wire *wire);

/* Whether every lamp is on a line that can be set without blocking. */
bool wiring_has_nonblocking_lamps(const struct wiring *wiring);

#endif
