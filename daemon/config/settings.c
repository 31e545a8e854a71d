// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/settings.h"

#include <stdlib.h>
#include <string.h>

#include "config/calendar.h"
#include "config/key_list.h"
#include "config/setting_types.h"
#include "content/words.h"
#include "render/theme.h"

#define KEY(in, key, member, kind, default_text)                                                \
	.section = in, .name = key, .offset = offsetof(struct settings, member), .type = &kind, \
	.default_value = default_text

/* clang-format off */
#define RELAY_KEYS(name, cause, default_ms)							\
	{ KEY("relays", "on_" name, board.outputs.relays[cause].choice, conf_choice, "none"),	\
	  .data = relay_choices, .high = RELAY_COUNT },						\
	{ KEY("relays", name "_ms", board.outputs.relays[cause].pulse_ms, conf_number,		\
	      default_ms), .low = 1, .high = RELAY_PULSE_MS_MAX }
/* clang-format on */

static const struct conf_key keys[] = {
	{ KEY("cabinet", "version", version, conf_version, "1"), .high = SETTINGS_VERSION },
	{ KEY("cabinet", "name", name, setting_cabinet_name, "auto"), .high = CABINET_NAME_SIZE },
	{ KEY("cabinet", "games", games, setting_games, "all") },
	{ KEY("cabinet", "languages", language_codes, setting_languages, "en") },
	{ KEY("cabinet", "idle_seconds", idle_seconds, conf_number, "60"), .high = 24 * 3600 },
	{ KEY("cabinet", "quick_start", quick_start, conf_flag, "off") },
	{ KEY("cabinet", "time_limit_seconds", time_limit_seconds, conf_number, "0"),
	  .high = TIME_LIMIT_S_MAX },
	{ KEY("cabinet", "speed_percent", speed_percent, conf_number, "100"),
	  .low = SPEED_PERCENT_MIN, .high = 100 },
	{ KEY("cabinet", "one_button", one_button, conf_flag, "off") },
	{ KEY("cabinet", "scan_ms", scan_ms, conf_number, "1500"), .low = SCAN_MS_MIN,
	  .high = SCAN_MS_MAX },
	{ KEY("cabinet", "flash_limit", flash_limit, conf_flag, "on") },
	{ KEY("cabinet", "initials", initials, conf_flag, "on") },
	{ KEY("cabinet", "blocked_initials", blocked_initials, setting_blocked_initials, "none") },
	{ KEY("cabinet", "levels", levels, setting_path, SETTINGS_LEVELS_PATH),
	  .high = SETTING_TEXT_MAX },
	{ KEY("cabinet", "quizzes", quizzes, setting_path, SETTINGS_QUIZZES_PATH),
	  .high = SETTING_TEXT_MAX },
	{ KEY("cabinet", "theme", theme_name, setting_theme, "default"), .high = SETTING_TEXT_MAX },

	{ KEY("sound", "volume", volume, conf_number, "70"), .high = VOLUME_MAX },
	{ KEY("sound", "music_volume", music_volume, conf_number, "50"), .high = 100 },
	{ KEY("sound", "attract", attract_sound, conf_flag, "off") },
	{ KEY("sound", "device", sound_device, setting_name, "auto"), .high = SETTING_NAME_MAX },

	{ KEY("screen", "connector", connector, setting_name, "auto"), .high = SETTING_NAME_MAX },
	{ KEY("screen", "mode", mode, setting_mode, "auto") },
	{ KEY("screen", "aspect_ratio", aspect, setting_aspect, "auto") },
	{ KEY("screen", "rotation", rotation, setting_rotation, "0") },
	{ KEY("screen", "margins", margins, setting_margins, "0"), .high = MARGIN_PERCENT_MAX },
	{ KEY("screen", "font", font, setting_font, "auto"), .high = SETTING_TEXT_MAX },
	{ KEY("screen", "cec", board.outputs.cec, conf_flag, "off") },

	{ KEY("board", "way", board.backend, conf_choice, "auto"), .data = board_backend_names,
	  .high = BOARD_BACKEND_COUNT - 1 },
	{ KEY("board", "press_us", board.press_us, setting_four_numbers, "0"), .high = 1000000 },
	{ KEY("board", "release_us", board.release_us, setting_four_numbers, "0"),
	  .high = 1000000 },
	{ KEY("board", "self_tuning", board.self_tuning, conf_flag, "on") },
	{ KEY("board", "controllers", board.controllers, conf_flag, "on") },
	{ KEY("board", "pointer_percent", board.pointer_percent, conf_number, "100"), .low = -1000,
	  .high = 1000 },
	{ KEY("board", "digits_brightness", board.outputs.digits_brightness, conf_number, "0"),
	  .high = 100 },

	{ KEY("strip", "lamp_leds", board.outputs.lights.lamp_leds, conf_number, "0"),
	  .high = LIGHTS_LEDS_MAX / BUTTON_COUNT },
	{ KEY("strip", "brightness", board.outputs.lights.brightness, conf_number, "50"),
	  .high = 100 },
	{ KEY("strip", "max_milliamps", board.outputs.lights.max_milliamps, conf_number, "500"),
	  .low = 50, .high = 20000 },
	{ KEY("strip", "colour_order", board.outputs.lights.order, conf_choice, "grb"),
	  .data = colour_order_names, .high = ORDER_COUNT - 1 },

	RELAY_KEYS("win", RELAY_ON_WIN, "500"),
	RELAY_KEYS("high_score", RELAY_ON_HIGH_SCORE, "500"),
	RELAY_KEYS("coin", RELAY_ON_COIN, "50"),

	{ KEY("keys", "preset", keys.preset, conf_choice, "auto"), .data = key_preset_names,
	  .high = PRESET_COUNT - 1 },
	{ KEY("keys", "stick_rotation", keys.stick_rotation, setting_rotation, "0") },
	{ KEY("keys", "player2", keys.player2, setting_name, "auto"),
	  .high = DEVICE_PATTERNS_SIZE },
	{ KEY("keys", "ignore", keys.ignore, conf_text, "none"), .high = DEVICE_PATTERNS_SIZE },
	{ KEY("keys", "grab_readers", keys.grab_readers, conf_flag, "off") },
	{ KEY("keys", "CONTROL", keys.own, setting_bindings, "") },

	{ KEY("coins", "price", coins.tariff.price, setting_amount, "0") },
	{ KEY("coins", "pulse_value", coins.pulse_value, setting_amount, "1"), .low = 1 },
	{ KEY("coins", "key_value", coins.key_value, setting_amount, "1"), .low = 1 },
	{ KEY("coins", "currency", coins.tariff.currency, setting_currency, "0"),
	  .high = CURRENCY_SIZE },

	{ KEY("hours", "daily", hours.daily, setting_day, "open") },
	{ KEY("hours", "monday", hours.days[1], setting_day, "daily") },
	{ KEY("hours", "tuesday", hours.days[2], setting_day, "daily") },
	{ KEY("hours", "wednesday", hours.days[3], setting_day, "daily") },
	{ KEY("hours", "thursday", hours.days[4], setting_day, "daily") },
	{ KEY("hours", "friday", hours.days[5], setting_day, "daily") },
	{ KEY("hours", "saturday", hours.days[6], setting_day, "daily") },
	{ KEY("hours", "sunday", hours.days[0], setting_day, "daily") },
	{ KEY("hours", "closed", hours, setting_closed, "none") },
	{ KEY("hours", "DATES", hours, setting_dated_hours, "daily") },
	{ KEY("hours", "trust_clock", trust_clock, conf_flag, "off") },
};

struct settings *settings_new(void)
{
	struct settings *settings = calloc(1, sizeof(*settings));

	if (!settings)
		return NULL;
	settings->board.keys = &settings->keys;
	settings->language_folder = SETTINGS_LANGUAGES_PATH;
	settings->schema = words_schema(keys, ARRAY_SIZE(keys), offsetof(struct settings, words));
	settings->sounds = sound_bank_new();
	if (settings->schema.keys && settings->sounds &&
	    conf_set_defaults(&settings->schema, settings) == 0)
		return settings;
	settings_free(settings);
	return NULL;
}

void settings_free(struct settings *settings)
{
	if (!settings)
		return;
	free((void *)settings->schema.keys);
	free(settings->games.ids);
	sound_bank_unref(settings->sounds);
	quiz_set_unref(settings->quiz_set);
	theme_unref(settings->theme);
	words_free(&settings->words);
	for (int i = 0; i < settings->language_count; i++)
		words_free(&settings->languages[i]);
	free(settings);
}

static bool is_not_english(const struct conf_key *key, const void *values)
{
	const struct settings *settings = values;
	const struct message *message = key->data;

	return key->type != &conf_word ||
	       strcmp(translate(&settings->words, message), message->english) != 0;
}

void settings_write(const struct settings *settings, bool every_message, FILE *file)
{
	struct settings shown = *settings;

	if (every_message && settings->language_count)
		shown.words = settings->languages[0];
	conf_write(&shown.schema, &shown, file, every_message ? NULL : is_not_english);
}

struct cabinet_options settings_cabinet_options(const struct settings *settings)
{
	return (struct cabinet_options){
		.offered = settings->games,
		.idle_seconds = settings->idle_seconds,
		.quick_start = settings->quick_start,
		.time_limit_seconds = settings->time_limit_seconds,
		.speed_percent = settings->speed_percent,
		.one_button = settings->one_button,
		.scan_ms = settings->scan_ms,
		.flash_limit = settings->flash_limit,
		.initials = settings->initials,
		.blocked_initials = &settings->blocked_initials,
		.attract_sound = settings->attract_sound,
		.levels = settings->level_set.count ? &settings->level_set : NULL,
		.quizzes = settings->quiz_set,
		.languages = settings->languages,
		.language_count = settings->language_count,
	};
}

struct display_options settings_display_options(const struct settings *settings)
{
	return (struct display_options){
		.connector = settings->connector,
		.width = settings->mode.width,
		.height = settings->mode.height,
		.refresh_hz = settings->mode.refresh_hz,
		.rotation = settings->rotation,
		.margins = settings->margins,
		.aspect = settings->aspect,
		.font = settings_font(settings),
		.theme = settings->theme,
	};
}

struct render_options settings_render_options(const struct settings *settings, struct point size)
{
	return (struct render_options){
		.width = size.x,
		.height = size.y,
		.margins = settings->margins,
		.font = settings_font(settings),
		.theme = settings->theme,
	};
}

const char *settings_font(const struct settings *settings)
{
	if (!*settings->font && settings->theme && settings->theme->font)
		return settings->theme->font;
	return settings->font;
}
