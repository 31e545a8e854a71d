// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/device_kind.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#define VENDOR_MICROSOFT 0x045e
#define VENDOR_ULTIMARC 0xd209
#define VENDOR_ULTIMARC_OLD 0xd208

/* A barcode or card reader poses as a keyboard, so only its name gives it away. */
#define READER_NAMES "*barcode*, *scanner*, *rfid*, *reader*"

const char *const device_kind_names[DEVICE_KIND_COUNT] = {
	[DEVICE_IGNORED] = "ignored", [DEVICE_READER] = "reader",   [DEVICE_TOUCH] = "touch screen",
	[DEVICE_SENSOR] = "sensor",   [DEVICE_OTHER] = "other",	    [DEVICE_KEYBOARD] = "keyboard",
	[DEVICE_IPAC] = "I-PAC",      [DEVICE_MOUSE] = "mouse",	    [DEVICE_KNOB] = "knob",
	[DEVICE_PICADE] = "Picade",   [DEVICE_ENCODER] = "encoder", [DEVICE_GAMEPAD] = "gamepad",
	[DEVICE_XBOX] = "Xbox pad",
};

/* In lower case and without spaces, for the caller to free. */
static char *normalise(const char *text)
{
	char *normalised = g_ascii_strdown(text ?: "", -1), *to = normalised;

	for (const char *from = normalised; *from; from++)
		if (*from != ' ')
			*to++ = *from;
	*to = '\0';
	return normalised;
}

static bool text_matches(const char *text, const char *patterns)
{
	g_autofree char *normalised = normalise(text), *whole = normalise(patterns);
	g_auto(GStrv) parts = g_strsplit(whole, ",", -1);

	if (!*normalised)
		return false;
	for (char **part = parts; *part; part++)
		if (g_pattern_match_simple(*part, normalised))
			return true;
	/* The commas may be the name's own. */
	return g_pattern_match_simple(whole, normalised);
}

bool device_matches(const struct libevdev *device, const char *patterns)
{
	char id[32];

	snprintf(id, sizeof(id), "%04x:%04x", libevdev_get_id_vendor(device),
		 libevdev_get_id_product(device));
	return text_matches(libevdev_get_name(device), patterns) || text_matches(id, patterns) ||
	       text_matches(libevdev_get_phys(device), patterns);
}

static int count_codes(const struct libevdev *device, unsigned int type, unsigned int first,
		       unsigned int last)
{
	int count = 0;

	for (unsigned int code = first; code <= last; code++)
		count += libevdev_has_event_code(device, type, code);
	return count;
}

static bool has_key(const struct libevdev *device, unsigned int code)
{
	return libevdev_has_event_code(device, EV_KEY, code);
}

/* Some touch screens have function keys for the icons on their rim, but none has letters. */
static bool is_touch_screen(const struct libevdev *device)
{
	return (has_key(device, BTN_TOUCH) || libevdev_has_property(device, INPUT_PROP_DIRECT)) &&
	       !has_key(device, KEY_A);
}

/* The kernel's rotary-encoder: one axis of either type, and nothing else. */
static bool is_knob(const struct libevdev *device)
{
	int axes =
		count_codes(device, EV_REL, 0, REL_MAX) + count_codes(device, EV_ABS, 0, ABS_MAX);

	return libevdev_get_id_bustype(device) == BUS_HOST && axes == 1 &&
	       !count_codes(device, EV_KEY, 0, KEY_MAX);
}

/*
 * A USB keyboard's power and sleep keys are a device of their own, and a child would find them.
 * The computer's own power button is left to the system.
 */
static bool is_keyboard(const struct libevdev *device)
{
	bool usb = libevdev_get_id_bustype(device) == BUS_USB;

	return count_codes(device, EV_KEY, KEY_ESC, usb ? BTN_MISC - 1 : KEY_DELETE);
}

static enum device_kind kind_of_keyboard(const struct libevdev *device,
					 const struct key_settings *settings)
{
	int vendor = libevdev_get_id_vendor(device);
	bool wired_in = libevdev_get_id_bustype(device) == BUS_HOST;

	if (!settings->grab_readers && text_matches(libevdev_get_name(device), READER_NAMES))
		return DEVICE_READER;
	if (settings->preset == PRESET_COLOURS)
		return DEVICE_KEYBOARD;
	if (vendor == VENDOR_ULTIMARC || vendor == VENDOR_ULTIMARC_OLD ||
	    settings->preset == PRESET_MAME)
		return DEVICE_IPAC;
	/* A Picade's overlay gives it no name of its own, so it is known by its keys. */
	if (wired_in && has_key(device, KEY_LEFTCTRL) && has_key(device, KEY_UP) &&
	    !has_key(device, KEY_A))
		return DEVICE_PICADE;
	return DEVICE_KEYBOARD;
}

/*
 * A pad's own driver names buttons by their place, and has no use for BTN_C. The generic HID driver
 * numbers them from BTN_TRIGGER or from BTN_SOUTH, with no gap.
 */
static enum device_kind kind_of_pad(const struct libevdev *device, const char *driver)
{
	if (has_key(device, BTN_TRIGGER))
		return DEVICE_ENCODER;
	if (libevdev_get_id_vendor(device) == VENDOR_MICROSOFT || strcmp(driver, "xpad") == 0)
		return DEVICE_XBOX;
	if (has_key(device, BTN_C) && libevdev_get_id_bustype(device) != BUS_BLUETOOTH)
		return DEVICE_ENCODER;
	return DEVICE_GAMEPAD;
}

enum device_kind device_kind_of(const struct libevdev *device, const char *driver,
				const struct key_settings *settings)
{
	if (device_matches(device, settings->ignore))
		return DEVICE_IGNORED;
	if (count_codes(device, EV_KEY, BTN_JOYSTICK, BTN_THUMBR) ||
	    count_codes(device, EV_KEY, BTN_DPAD_UP, BTN_DPAD_RIGHT))
		return kind_of_pad(device, driver);
	if (is_touch_screen(device))
		return DEVICE_TOUCH;
	if (libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
		return DEVICE_SENSOR;
	if (is_keyboard(device))
		return kind_of_keyboard(device, settings);
	if (is_knob(device))
		return DEVICE_KNOB;
	if (libevdev_has_event_code(device, EV_REL, REL_X) ||
	    libevdev_has_event_code(device, EV_REL, REL_DIAL))
		return DEVICE_MOUSE;
	return DEVICE_OTHER;
}
