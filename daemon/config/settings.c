// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "config/setting_types.h"
#include "util/lines.h"

#define KEY(in, name, member, kind, default_text)                                \
	.section = in, .key = name, .offset = offsetof(struct settings, member), \
	.type = &setting_##kind, .default_value = default_text

const struct setting setting_table[] = {
	{ KEY("cabinet", "version", version, version, "1") },
	{ KEY("cabinet", "games", games, games, "all") },
	{ KEY("cabinet", "idle_seconds", idle_seconds, number, "60"), .high = 24 * 3600 },
	{ KEY("cabinet", "flash_limit", flash_limit, flag, "on") },
	{ KEY("cabinet", "initials", initials, flag, "on") },
	{ KEY("cabinet", "levels", levels, path, "/etc/gameboard/levels") },

	{ KEY("sound", "volume", volume, number, "70"), .high = VOLUME_MAX },
	{ KEY("sound", "device", sound_device, name, "auto") },

	{ KEY("screen", "connector", connector, name, "auto") },
	{ KEY("screen", "mode", mode, mode, "auto") },
	{ KEY("screen", "rotation", rotation, rotation, "0") },
	{ KEY("screen", "margins", margins, margins, "0"), .high = MARGIN_PERCENT_MAX },
	{ KEY("screen", "font", font, font, "auto") },

	{ KEY("board", "way", board.backend, choice, "auto"), .choices = board_backend_names,
	  .high = BOARD_BACKEND_COUNT - 1 },
	{ KEY("board", "press_us", board.press_us, four_numbers, "0"), .high = 1000000 },
	{ KEY("board", "release_us", board.release_us, four_numbers, "0"), .high = 1000000 },
	{ KEY("board", "controllers", board.controllers, flag, "on") },
	{ KEY("board", "pointer_percent", board.pointer_percent, number, "100"), .low = -1000,
	  .high = 1000 },

	{ KEY("hours", "daily", hours.daily, day, "open") },
	{ KEY("hours", "monday", hours.days[1], day, "daily") },
	{ KEY("hours", "tuesday", hours.days[2], day, "daily") },
	{ KEY("hours", "wednesday", hours.days[3], day, "daily") },
	{ KEY("hours", "thursday", hours.days[4], day, "daily") },
	{ KEY("hours", "friday", hours.days[5], day, "daily") },
	{ KEY("hours", "saturday", hours.days[6], day, "daily") },
	{ KEY("hours", "sunday", hours.days[0], day, "daily") },
	{ KEY("hours", "trust_clock", trust_clock, flag, "off") },
};

const size_t setting_count = ARRAY_SIZE(setting_table);

int setting_assign(struct settings *settings, const struct setting *setting, const char *text,
		   struct error *err)
{
	char copy[LINE_BYTES_MAX + 1];

	snprintf(copy, sizeof(copy), "%s", *text ? text : setting->default_value);
	return setting->type->parse(setting, copy, (char *)settings + setting->offset, err);
}

int settings_translate(struct settings *settings, const struct message *message, const char *text,
		       struct error *err)
{
	struct translation *translation = settings->translations;
	struct translation *end = translation + settings->language.count;
	char *copy;

	if (strlen(text) >= TRANSLATION_BYTES_MAX)
		return error_set(err, -EINVAL, "it is longer than %d bytes",
				 TRANSLATION_BYTES_MAX - 1);
	copy = strdup(*text ? text : message->english);
	if (!copy)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));

	while (translation < end && translation->message != message)
		translation++;
	settings->language.count += translation == end;
	free((char *)translation->text);
	*translation = (struct translation){ message, copy };
	return 0;
}

struct settings *settings_new(void)
{
	size_t messages = cabinet_messages.count;
	struct settings *settings;
	struct error none;

	for (int game = 0; game < game_count; game++)
		messages += games[game]->messages.count;
	settings = calloc(1, sizeof(*settings) + messages * sizeof(settings->translations[0]));
	if (!settings)
		return NULL;
	settings->language.translations = settings->translations;
	for (size_t i = 0; i < setting_count; i++)
		setting_assign(settings, &setting_table[i], "", &none);
	return settings;
}

void settings_free(struct settings *settings)
{
	if (!settings)
		return;
	free(settings->games.ids);
	for (size_t i = 0; i < settings->language.count; i++)
		free((char *)settings->translations[i].text);
	free(settings);
}

void setting_write_text(const char *text, FILE *file)
{
	size_t length = strlen(text);
	bool plain = length && !strpbrk(text, "#;\"'") && !strstr(text, OPENING_QUOTE) &&
		     *text != ' ' && text[length - 1] != ' ';

	if (plain) {
		fputs(text, file);
		return;
	}
	fputc('"', file);
	for (; *text; text++)
		fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
	fputc('"', file);
}

static void write_words(const struct settings *settings, const char *game,
			const struct message_table *table, bool every_word, FILE *file)
{
	int written = 0;

	for (const struct message *message = table->messages;
	     message < table->messages + table->count; message++) {
		const char *text = translate(&settings->language, message);

		if (!every_word && strcmp(text, message->english) == 0)
			continue;
		if (!written++)
			fprintf(file, "\n[words%s%s]\n", *game ? " " : "", game);
		fprintf(file, "%s = ", message->key);
		setting_write_text(text, file);
		fputc('\n', file);
	}
}

void settings_write(const struct settings *settings, bool every_word, FILE *file)
{
	for (size_t i = 0; i < setting_count; i++) {
		const struct setting *setting = &setting_table[i];

		if (i == 0 || strcmp(setting->section, setting[-1].section) != 0)
			fprintf(file, "%s[%s]\n", i ? "\n" : "", setting->section);
		fprintf(file, "%s = ", setting->key);
		setting->type->write(setting, (const char *)settings + setting->offset, file);
		fputc('\n', file);
	}
	write_words(settings, "", &cabinet_messages, every_word, file);
	for (int game = 0; game < game_count; game++)
		write_words(settings, games[game]->name, &games[game]->messages, every_word, file);
}

struct cabinet_options settings_cabinet_options(const struct settings *settings)
{
	return (struct cabinet_options){
		.offered = settings->games,
		.idle_seconds = settings->idle_seconds,
		.flash_limit = settings->flash_limit,
		.initials = settings->initials,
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
		.font = settings->font,
	};
}
