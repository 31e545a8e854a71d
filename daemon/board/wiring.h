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

/* The comments say what a wire's index counts. */
enum wire_role {
	WIRE_INPUT, /* input lines, as in input_line.h */
	WIRE_LAMP,
	WIRE_TALLY,
	WIRE_OTHER_LED,
	WIRE_SEGMENT, /* of static digits: SEGMENTS_PER_DIGIT for each, with or without a point */
	WIRE_SHARED_SEGMENT, /* of multiplexed digits */
	WIRE_DIGIT_SELECT,
	WIRE_SPEAKER,
	WIRE_CHAIN, /* enum chain_wire */
	WIRE_LCD, /* RS, E, R/W, backlight, then D0 to D7 */
	WIRE_DIGIT_CHIP, /* enum chain_wire, without the last */
	WIRE_COIN,
	WIRE_RELAY, /* N of the module's relayN/ */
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

enum digit_chip {
	DIGIT_CHIP_NONE,
	DIGIT_CHIP_TM1637,
	DIGIT_CHIP_MAX7219,
	DIGIT_CHIP_HT16K33,
	DIGIT_CHIP_COUNT
};

/* As printed on each chip. Its node in the device tree has the same name in lower case. */
extern const char *const digit_chip_names[DIGIT_CHIP_COUNT];

/* Properties of the ready-made modules: the digits' chip, the LCD and the light strip. */
struct modules {
	enum digit_chip digit_chip;
	int digits_address; /* of an HT16K33 */
	int digits_brightness; /* in percent */
	uint32_t lcd_columns, lcd_rows;
	int strip_leds; /* 0 if there is no strip */
	uint32_t strip_spi[2]; /* its bus, and its chip select */
};

/* An LCD's PCF8574. Its second line is R/W, which the LCD's driver can do without. */
struct lcd_backpack {
	bool fitted, rw_is_free;
	struct pin rw;
};

#define HINT_BACKPACK "Check its four wires, and lcd_address in config.txt: 0x27, or else 0x3f."
#define HINT_LCD_DRIVER "Load its driver with 'modprobe hd44780'."
#define HINT_COIN_JAMMED "Check its power, clear any jam, and set its switch to NO."
#define HINT_DIGIT_CHIP "Check the module's power and wires against 'gameboardctl wiring'."
#define HINT_STRIP "Turn SPI on with the overlay's parameter 'strip', and load the module spidev."

enum binding { BINDING_NONE, BINDING_GAMEBOARD, BINDING_STOCK };

struct wiring {
	enum binding binding;
	struct path device; /* the platform device that has the buttons */
	struct input_line_settings input_lines[INPUT_LINE_COUNT];
	int registers, digits;
	bool speaker_on_pwm;
	struct modules modules;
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

/* Whether the driver of @wiring's device holds @wire. The LCD and stock LEDs have their own. */
bool wiring_gives_to_device(const struct wiring *wiring, const struct wire *wire);

/* Whether every lamp is on a line that can be set without blocking. */
bool wiring_has_nonblocking_lamps(const struct wiring *wiring);

struct lcd_backpack wiring_lcd_backpack(const struct wiring *wiring);

/* "/dev/spidev0.0" */
struct path wiring_strip_device(const struct wiring *wiring);

#endif
