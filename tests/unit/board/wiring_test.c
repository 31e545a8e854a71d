// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Made-up trees, laid out as the kernel shows them. The readers are compiled to take the working
 * folder for /sys. The guest reads the shipped overlays.
 */
#include <endian.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "board/output_config.h"
#include "board/tree.h"
#include "board/wire_names.h"
#include "core/random.h"
#include "kmod/tuning.h"
#include "tests/support/test.h"

enum { HEADER = 7, EXPANDER, ABSENT };

#define CELLS(property, ...) \
	put_cells(property, (uint32_t[]){ __VA_ARGS__ }, ARRAY_SIZE(((uint32_t[]){ __VA_ARGS__ })))

static struct path root;
static struct wiring wiring;

static void make_parents(struct path path)
{
	for (char *slash = path.text + 1; (slash = strchr(slash, '/')); *slash++ = '/') {
		*slash = '\0';
		mkdir(path.text, 0700);
	}
}

static void put(const char *property, const void *data, size_t size)
{
	struct path path = path_of("%s/%s", tree_root().text, property);
	FILE *file;

	make_parents(path);
	file = fopen(path.text, "w");
	assert_int_equal(fwrite(data, 1, size, file), size);
	fclose(file);
}

static void put_text(const char *property, const char *text)
{
	put(property, text, strlen(text) + 1);
}

static void put_cells(const char *property, uint32_t *cells, size_t count)
{
	for (size_t i = 0; i < count; i++)
		cells[i] = htobe32(cells[i]);
	put(property, cells, count * sizeof(*cells));
}

static void put_link(struct path link, struct path target)
{
	make_parents(link);
	assert_int_equal(symlink(target.text, link.text), 0);
}

static void add_device(const char *bus, const char *folder, const char *node)
{
	struct path device = path_of("%s/devices/%s", root.text, folder);

	put_link(path_of("%s/of_node", device.text), path_of("%s/%s", tree_root().text, node));
	put_link(path_of("%s/bus/%s/devices/%s", root.text, bus, basename(folder)), device);
}

static void add_platform_device(const char *node, const char *compatible)
{
	put_text(path_of("%s/compatible", node).text, compatible);
	add_device("platform", node, node);
}

static int set_up(void **state)
{
	root = path_of("%s/wiring.XXXXXX", getenv("TMPDIR") ?: "/tmp");
	assert_int_equal(chdir(mkdtemp(root.text)), 0);
	put_text("__symbols__/gpio", "/soc/gpio@0");
	CELLS("soc/gpio@0/phandle", HEADER);
	CELLS("i2c/gpio@20/phandle", EXPANDER);
	add_device("gpio", "soc/gpiochip4", "soc/gpio@0");
	add_device("gpio", "i2c-1/gpiochip0", "i2c/gpio@20");
	return 0;
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
	return remove(path);
}

static int tear_down(void **state)
{
	return nftw(root.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* "NAME: PLACE/FLAGS" */
static void assert_wire(enum wire_role role, int index, const char *wanted)
{
	const struct wire *wire = wiring_find(&wiring, role, index);

	assert_non_null(wire);
	assert_string_equal(
		path_of("%s: %s/%u", wire_name(wire).text, wire_place(wire).text, wire->pin.flags)
			.text,
		wanted);
}

static void another_devices_keys_are_no_board(void **state)
{
	add_platform_device("power", "gpio-keys");
	CELLS("power/key/linux,code", BTN_WEST);
	CELLS("power/key/gpios", HEADER, 5, 1);
	wiring_read(&wiring);
	assert_int_equal(wiring.binding, BINDING_NONE);
	assert_int_equal(wiring.count, 0);
}

static void buttons_go_by_their_key_codes_and_chips_by_their_nodes(void **state)
{
	add_platform_device("b", BOARD_COMPATIBLE);
	CELLS("b/buttons/button@9/reg", 9);
	CELLS("b/buttons/button@9/linux,code", BTN_NORTH);
	CELLS("b/buttons/button@9/gpios", HEADER, 6, 17);
	CELLS("b/buttons/button@9/release-debounce-us", 15000);
	CELLS("b/buttons/button@1/linux,code", BTN_TRIGGER_HAPPY2);
	CELLS("b/buttons/button@1/gpios", EXPANDER, 3, 0);
	CELLS("b/buttons/button@2/linux,code", BTN_WEST);
	CELLS("b/buttons/button@2/gpios", HEADER, 5, 17);
	put_text("b/buttons/button@2/status", "disabled");
	wiring_read(&wiring);

	assert_int_equal(wiring.binding, BINDING_GAMEBOARD);
	assert_int_equal(wiring.count, 2);
	assert_wire(WIRE_INPUT, BUTTON_UP, "red button: GPIO6 (header pin 31)/17");
	assert_wire(WIRE_INPUT, BUTTON_COUNT + SWITCH_START, "start switch: line 3 of gpio@20/0");
	assert_true(wiring.wires[0].pin.chip.number == 4 && !wiring.wires[0].pin.chip.slow);
	assert_true(wiring.wires[1].pin.chip.number == 0 && wiring.wires[1].pin.chip.slow);
	assert_int_equal(wiring.input_lines[BUTTON_UP].number, 9);
	assert_int_equal(wiring.input_lines[BUTTON_UP].press_us, TUNING_AUTO);
	assert_int_equal(wiring.input_lines[BUTTON_UP].release_us, 15000);
}

static void a_lamp_may_be_a_pair_inverted_or_on_an_absent_chip(void **state)
{
	static struct wiring before;

	add_platform_device("b", BOARD_COMPATIBLE);
	put_text("b/leds/lamp-0/function", "lamp");
	CELLS("b/leds/lamp-0/gpios", HEADER, 17, 0, HEADER, 27, 1);
	put_text("b/leds/lamp-0/active-low", "");
	wiring_read(&before);
	assert_true(before.count == 2 && wiring_has_nonblocking_lamps(&before));
	assert_true(before.wires[0].pin.flags == 1 && before.wires[1].pin.flags == 0);

	put_text("b/leds/lamp-3/function", "lamp");
	CELLS("b/leds/lamp-3/function-enumerator", 3);
	CELLS("b/leds/lamp-3/gpios", ABSENT, 2, 0);
	wiring_read(&before);
	wiring_read(&wiring);
	assert_wire(WIRE_LAMP, 3, "blue lamp: line 2 of an absent chip/0");
	assert_false(wiring_has_nonblocking_lamps(&wiring));
	assert_true(wiring_equal(&before, &wiring));

	CELLS("late/phandle", ABSENT);
	add_device("gpio", "gpiochip9", "late");
	wiring_read(&wiring);
	assert_false(wiring_equal(&before, &wiring));
}

static void static_digits_are_counted_with_or_without_points(void **state)
{
	add_platform_device("b", BOARD_COMPATIBLE);
	CELLS("b/chain/latch-gpios", HEADER, 8, 0);
	CELLS("b/chain/registers-number", 2);
	CELLS("b/digits/chain-outputs", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13);
	put_text("b/digits/no-points", "");
	put_text("b/digits/common-anode", "");
	wiring_read(&wiring);

	assert_true(wiring.digits == 2 && wiring.registers == 2);
	assert_wire(WIRE_CHAIN, CHAIN_LATCH, "chain latch: GPIO8 (header pin 24)/0");
	assert_wire(WIRE_SEGMENT, 8, "digit 2 segment a: Q7 of register 1/1");
	assert_wire(WIRE_SEGMENT, 14, "digit 2 segment g: Q5 of register 2/1");
	assert_null(wiring_find(&wiring, WIRE_SEGMENT, 7));
}

static void multiplexed_digits_are_counted_by_their_commons(void **state)
{
	add_platform_device("b", BOARD_COMPATIBLE);
	CELLS("b/digits/segment-gpios", HEADER, 7, 0, HEADER, 8, 0);
	CELLS("b/digits/digit-gpios", HEADER, 20, 1, HEADER, 21, 1, HEADER, 40, 1);
	wiring_read(&wiring);

	assert_int_equal(wiring.digits, 3);
	assert_wire(WIRE_SHARED_SEGMENT, 1, "digits' segment b: GPIO8 (header pin 24)/0");
	assert_wire(WIRE_DIGIT_SELECT, 2, "digit 3 common: line 40 of gpio@0/1");
}

static void the_stock_drivers_and_the_lcd_are_read_too(void **state)
{
	add_platform_device("keys", "gpio-keys");
	put_text("keys/label", "GPIO Game Board");
	CELLS("keys/blue/linux,code", BTN_SOUTH);
	CELLS("keys/blue/gpios", HEADER, 26, 17);
	add_platform_device("leds", "gpio-leds");
	put_text("leds/a/label", "gameboard:green:lamp-2");
	CELLS("leds/a/gpios", HEADER, 22, 0);
	put_text("leds/b/label", "other:green:lamp-1");
	CELLS("leds/b/gpios", HEADER, 23, 0);
	add_platform_device("lcd", "hit,hd44780");
	CELLS("lcd/data-gpios", HEADER, 13, 0, HEADER, 19, 0, HEADER, 20, 0, HEADER, 21, 0);
	wiring_read(&wiring);

	assert_int_equal(wiring.binding, BINDING_STOCK);
	assert_int_equal(wiring.count, 6);
	assert_wire(WIRE_INPUT, BUTTON_DOWN, "blue button: GPIO26 (header pin 37)/17");
	assert_wire(WIRE_LAMP, 2, "green lamp: GPIO22 (header pin 15)/0");
	assert_wire(WIRE_LCD, -1, "LCD D4: GPIO13 (header pin 33)/0");
}

static void a_garbled_tree_stays_within_bounds(void **state)
{
	static const char *const properties[] = {
		"b/buttons/a/gpios",	  "b/leds/a/gpios",	    "b/leds/b/chain-outputs",
		"b/digits/gpios",	  "b/digits/chain-outputs", "b/chain/registers-number",
		"b/chain/data-gpios",	  "b/speaker/gpios",	    "b/digits/digit-gpios",
		"soc/gpio@0/#gpio-cells",
	};
	static const uint32_t values[] = { 0, 1, 2, HEADER, HEADER, EXPANDER, 300, UINT32_MAX };
	struct rng rng = { 1 };
	uint32_t cells[300];

	add_platform_device("b", BOARD_COMPATIBLE);
	CELLS("b/buttons/a/linux,code", BTN_WEST);
	for (int round = 0; round < 200; round++) {
		size_t count = rng_below(&rng, ARRAY_SIZE(cells));

		for (size_t i = 0; i < count; i++)
			cells[i] = values[rng_below(&rng, ARRAY_SIZE(values))];
		put_cells(properties[rng_below(&rng, ARRAY_SIZE(properties))], cells, count);
		wiring_read(&wiring);
		assert_in_range(wiring.count, 0, WIRES_MAX);
		assert_in_range(wiring.digits, 0, 8);
		assert_in_range(wiring.registers, 0, CHAIN_REGISTERS_MAX);
		for (int i = 0; i < wiring.count; i++)
			assert_true(*wire_name(&wiring.wires[i]).text);
	}
}

static void ready_made_modules_are_read_too(void **state)
{
	add_platform_device("b", BOARD_COMPATIBLE);
	put("b/buttons/button@8/coin-acceptor", "", 0);
	CELLS("b/buttons/button@8/gpios", HEADER, 20, 17);
	put_text("b/digits/max7219/status", "disabled");
	CELLS("b/digits/max7219/digit-map", 7, 6, 5, 4, 3, 2, 1, 0);
	CELLS("b/digits/ht16k33/digit-map", 0, 1, 3, 4);
	CELLS("b/digits/ht16k33/i2c-address", 0x71);
	CELLS("b/relays/relay@1/reg", 1);
	CELLS("b/relays/relay@1/gpios", HEADER, 19, 0);
	put("b/relays/relay@1/active-low", "", 0);
	CELLS("b/strip/spi-device", 1, 2);
	CELLS("b/strip/led-count", 100000);
	add_platform_device("lcd", LCD_COMPATIBLE);
	CELLS("lcd/rs-gpios", EXPANDER, 0, 0);
	wiring_read(&wiring);

	assert_wire(WIRE_COIN, 0, "coin acceptor: GPIO20 (header pin 38)/17");
	assert_wire(WIRE_RELAY, 1, "relay1: GPIO19 (header pin 35)/1");
	assert_int_equal(wiring.digits, 4);
	assert_string_equal(digit_chip_name(&wiring.modules).text, "HT16K33 at 0x71");
	assert_string_equal(wiring_strip_device(&wiring).text, "/dev/spidev1.2");
	assert_int_equal(wiring.modules.strip_leds, LIGHTS_LEDS_MAX);
	assert_true(wiring_lcd_backpack(&wiring).rw_is_free);

	CELLS("lcd/rw-gpios", EXPANDER, 1, 0);
	wiring_read(&wiring);
	assert_true(wiring_lcd_backpack(&wiring).fitted &&
		    !wiring_lcd_backpack(&wiring).rw_is_free);
}

static void parts_without_wires_make_a_wiring_differ(void **state)
{
	static struct wiring before;

	add_platform_device("b", BOARD_COMPATIBLE);
	CELLS("b/digits/ht16k33/digit-map", 0, 1, 3, 4);
	wiring_read(&before);
	CELLS("b/digits/ht16k33/digit-map", 0, 1);
	wiring_read(&wiring);
	assert_false(wiring_equal(&before, &wiring));

	before = wiring;
	CELLS("b/speaker/pwms", ABSENT, 0, 1000000, 0);
	wiring_read(&wiring);
	assert_false(wiring_equal(&before, &wiring));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(another_devices_keys_are_no_board),
		TEST(ready_made_modules_are_read_too),
		TEST(buttons_go_by_their_key_codes_and_chips_by_their_nodes),
		TEST(a_lamp_may_be_a_pair_inverted_or_on_an_absent_chip),
		TEST(static_digits_are_counted_with_or_without_points),
		TEST(multiplexed_digits_are_counted_by_their_commons),
		TEST(the_stock_drivers_and_the_lcd_are_read_too),
		TEST(parts_without_wires_make_a_wiring_differ),
		TEST(a_garbled_tree_stays_within_bounds),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
