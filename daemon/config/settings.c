// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/settings.h"

#include <stdlib.h>
#include <string.h>

#include "config/setting_types.h"
#include "games/registry.h"

#define KEY(in, key, member, kind, default_text)                                                \
	.section = in, .name = key, .offset = offsetof(struct settings, member), .type = &kind, \
	.default_value = default_text

static const struct conf_key keys[] = {
	{ KEY("cabinet", "version", version, conf_version, "1"), .high = SETTINGS_VERSION },
	{ KEY("cabinet", "games", games, setting_games, "all") },
	{ KEY("cabinet", "idle_seconds", idle_seconds, conf_number, "60"), .high = 24 * 3600 },
	{ KEY("cabinet", "flash_limit", flash_limit, conf_flag, "on") },
	{ KEY("cabinet", "initials", initials, conf_flag, "on") },
	{ KEY("cabinet", "levels", levels, setting_path, SETTINGS_LEVELS_PATH),
	  .high = SETTING_TEXT_MAX },

	{ KEY("sound", "volume", volume, conf_number, "70"), .high = VOLUME_MAX },
	{ KEY("sound", "device", sound_device, setting_name, "auto"), .high = SETTING_NAME_MAX },

	{ KEY("screen", "connector", connector, setting_name, "auto"), .high = SETTING_NAME_MAX },
	{ KEY("screen", "mode", mode, setting_mode, "auto") },
	{ KEY("screen", "aspect_ratio", aspect, setting_aspect, "auto") },
	{ KEY("screen", "rotation", rotation, setting_rotation, "0") },
	{ KEY("screen", "margins", margins, setting_margins, "0"), .high = MARGIN_PERCENT_MAX },
	{ KEY("screen", "font", font, setting_font, "auto"), .high = SETTING_TEXT_MAX },

	{ KEY("board", "way", board.backend, conf_choice, "auto"), .data = board_backend_names,
	  .high = BOARD_BACKEND_COUNT - 1 },
	{ KEY("board", "press_us", board.press_us, setting_four_numbers, "0"), .high = 1000000 },
	{ KEY("board", "release_us", board.release_us, setting_four_numbers, "0"),
	  .high = 1000000 },
	{ KEY("board", "self_tuning", board.self_tuning, conf_flag, "on") },
	{ KEY("board", "controllers", board.controllers, conf_flag, "on") },
	{ KEY("board", "pointer_percent", board.pointer_percent, conf_number, "100"), .low = -1000,
	  .high = 1000 },

	{ KEY("hours", "daily", hours.daily, setting_day, "open") },
	{ KEY("hours", "monday", hours.days[1], setting_day, "daily") },
	{ KEY("hours", "tuesday", hours.days[2], setting_day, "daily") },
	{ KEY("hours", "wednesday", hours.days[3], setting_day, "daily") },
	{ KEY("hours", "thursday", hours.days[4], setting_day, "daily") },
	{ KEY("hours", "friday", hours.days[5], setting_day, "daily") },
	{ KEY("hours", "saturday", hours.days[6], setting_day, "daily") },
	{ KEY("hours", "sunday", hours.days[0], setting_day, "daily") },
	{ KEY("hours", "trust_clock", trust_clock, conf_flag, "off") },
};

static struct conf_key *add_message_keys(struct conf_key *key, const char *game,
					 const struct message_table *table)
{
	for (size_t i = 0; i < table->count; i++, key++) {
		const struct message *message = &table->messages[i];

		*key = (struct conf_key){
			KEY("", message->key, language, setting_translation, message->english),
			.data = message,
		};
		snprintf(key->section, sizeof(key->section), "words%s%s", *game ? " " : "", game);
	}
	return key;
}

struct settings *settings_new(void)
{
	size_t messages = cabinet_messages.count;
	struct settings *settings;
	struct conf_key *key;

	for (int game = 0; game < game_count; game++)
		messages += games[game]->messages.count;
	settings = calloc(1, sizeof(*settings) + messages * sizeof(settings->translations[0]));
	key = settings ? calloc(ARRAY_SIZE(keys) + messages, sizeof(*key)) : NULL;
	if (!key) {
		free(settings);
		return NULL;
	}
	settings->language.translations = settings->translations;
	settings->schema = (struct conf_schema){ key, ARRAY_SIZE(keys) + messages };

	key = add_message_keys(mempcpy(key, keys, sizeof(keys)), "", &cabinet_messages);
	for (int game = 0; game < game_count; game++)
		key = add_message_keys(key, games[game]->name, &games[game]->messages);
	if (conf_set_defaults(&settings->schema, settings) == 0)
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
	for (size_t i = 0; i < settings->language.count; i++)
		free((char *)settings->translations[i].text);
	free(settings);
}

static bool is_not_english(const struct conf_key *key, const void *values)
{
	const struct settings *settings = values;

	return key->type != &setting_translation ||
	       strcmp(translate(&settings->language, key->data), key->default_value) != 0;
}

void settings_write(const struct settings *settings, bool every_message, FILE *file)
{
	conf_write(&settings->schema, settings, file, every_message ? NULL : is_not_english);
}

struct cabinet_options settings_cabinet_options(const struct settings *settings)
{
	return (struct cabinet_options){
		.offered = settings->games,
		.idle_seconds = settings->idle_seconds,
		.flash_limit = settings->flash_limit,
		.initials = settings->initials,
		.levels = settings->level_set.count ? &settings->level_set : NULL,
		.language = &settings->language,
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
		.font = settings->font,
	};
}
