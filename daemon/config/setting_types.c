// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/setting_types.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "util/fuzzy_match.h"
#include "util/lines.h"

#define LIST_SEPARATORS " \t,;\"'"
#define MODE_MARKS ":/"

static int parse_number(const struct setting *setting, char *text, void *value, struct error *err)
{
	int64_t number;

	if (!parse_integer(text, setting->low, setting->high, &number))
		return error_set(err, -EINVAL, "'%.40s' is not a whole number from %d to %d", text,
				 setting->low, setting->high);
	*(int *)value = (int)number;
	return 0;
}

static void write_number(const struct setting *setting, const void *value, FILE *file)
{
	fprintf(file, "%d", *(const int *)value);
}

const struct setting_type setting_number = { parse_number, write_number };

static int parse_version(const struct setting *setting, char *text, void *value, struct error *err)
{
	int64_t version;

	if (!parse_integer(text, 1, SETTINGS_VERSION, &version))
		return error_set(err, -EINVAL,
				 "this gameboard reads settings up to version %d, not '%.40s'",
				 SETTINGS_VERSION, text);
	*(int *)value = (int)version;
	return 0;
}

const struct setting_type setting_version = { parse_version, write_number };

/* One number stands for all four, and two are repeated. Returns how many were given. */
static int parse_up_to_four(const struct setting *setting, char *text, const char *separators,
			    int numbers[4], struct error *err)
{
	char *word, *rest;
	int count = 0;

	for (; (word = strtok_r(text, separators, &rest)); text = NULL) {
		int ret;

		if (count == 4)
			return count + 1;
		ret = parse_number(setting, word, &numbers[count++], err);
		if (ret < 0)
			return ret;
	}
	for (int i = count; count && i < 4; i++)
		numbers[i] = numbers[i - count];
	return count;
}

static int parse_four(const struct setting *setting, char *text, void *value, struct error *err)
{
	int numbers[4] = { 0 };
	int count = parse_up_to_four(setting, text, LIST_SEPARATORS, numbers, err);

	if (count < 0)
		return count;
	if (count != 1 && count != 4)
		return error_set(err, -EINVAL, "give one number, or one for each button");
	memcpy(value, numbers, sizeof(numbers));
	return 0;
}

static void write_four(const struct setting *setting, const void *value, FILE *file)
{
	const int *numbers = value;

	fprintf(file, "%d %d %d %d", numbers[0], numbers[1], numbers[2], numbers[3]);
}

const struct setting_type setting_four_numbers = { parse_four, write_four };

static int parse_margins(const struct setting *setting, char *text, void *value, struct error *err)
{
	int sides[4] = { 0 };
	int count = parse_up_to_four(setting, text, LIST_SEPARATORS "%", sides, err);

	if (count < 0)
		return count;
	if (count != 1 && count != 2 && count != 4)
		return error_set(err, -EINVAL,
				 "give one percentage, two, or four: top, right, bottom, left");
	*(struct margins *)value = (struct margins){ sides[0], sides[1], sides[2], sides[3] };
	return 0;
}

static void write_margins(const struct setting *setting, const void *value, FILE *file)
{
	const struct margins *margins = value;

	write_four(setting, (int[]){ margins->top, margins->right, margins->bottom, margins->left },
		   file);
}

const struct setting_type setting_margins = { parse_margins, write_margins };

static int parse_flag(const struct setting *setting, char *text, void *value, struct error *err)
{
	static const char *const words[] = { "off", "on", "no", "yes", "false", "true", "0", "1" };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		if (strcasecmp(text, words[i]) == 0) {
			*(bool *)value = i % 2;
			return 0;
		}
	return error_set(err, -EINVAL, "'%.40s' is neither on nor off", text);
}

static void write_flag(const struct setting *setting, const void *value, FILE *file)
{
	fputs(*(const bool *)value ? "on" : "off", file);
}

const struct setting_type setting_flag = { parse_flag, write_flag };

static int parse_choice(const struct setting *setting, char *text, void *value, struct error *err)
{
	struct suggestion suggestion = { .typed = text };

	for (int i = 0; i <= setting->high; i++) {
		if (fuzzy_equal(text, setting->choices[i])) {
			*(int *)value = i;
			return 0;
		}
		suggestion_offer(&suggestion, setting->choices[i]);
	}
	return error_set(err, -EINVAL, "'%.40s' is not a choice; the nearest is '%s'", text,
			 suggestion.nearest);
}

static void write_choice(const struct setting *setting, const void *value, FILE *file)
{
	fputs(setting->choices[*(const int *)value], file);
}

const struct setting_type setting_choice = { parse_choice, write_choice };

static int keep_text(const char *text, char *value, size_t size, struct error *err)
{
	if (strlen(text) >= size)
		return error_set(err, -EINVAL, "it is longer than %zu bytes", size - 1);
	snprintf(value, size, "%s", strcasecmp(text, "auto") == 0 ? "" : text);
	return 0;
}

static int parse_name(const struct setting *setting, char *text, void *value, struct error *err)
{
	return keep_text(text, value, SETTING_NAME_MAX, err);
}

static void write_name(const struct setting *setting, const void *value, FILE *file)
{
	setting_write_text(*(const char *)value ? value : "auto", file);
}

const struct setting_type setting_name = { parse_name, write_name };

static int parse_path(const struct setting *setting, char *text, void *value, struct error *err)
{
	if (*text != '/')
		return error_set(err, -EINVAL, "'%.80s' is not a full path, starting with /", text);
	return keep_text(text, value, SETTING_TEXT_MAX, err);
}

const struct setting_type setting_path = { parse_path, write_name };

static int parse_font(const struct setting *setting, char *text, void *value, struct error *err)
{
	int ret;

	if (strcasecmp(text, "auto") == 0)
		return parse_name(setting, text, value, err);
	ret = *text == '/' ? render_check_font(text, err) : 0;
	return ret < 0 ? ret : parse_path(setting, text, value, err);
}

const struct setting_type setting_font = { parse_font, write_name };

static bool parse_size(char *text, struct screen_mode *mode)
{
	int64_t numbers[3] = { 0 };
	char *word, *rest;
	int count = 0;

	for (; (word = strtok_r(text, " \txX@HhZz", &rest)); text = NULL)
		if (count == 3 || !parse_integer(word, 1, RENDER_SIDE_MAX, &numbers[count++]))
			return false;
	*mode = (struct screen_mode){ (int)numbers[0], (int)numbers[1], (int)numbers[2] };
	return mode->width >= RENDER_SIDE_MIN && mode->height >= RENDER_SIDE_MIN;
}

static int parse_mode(const struct setting *setting, char *text, void *value, struct error *err)
{
	struct screen_mode mode = { 0 };

	/* Said beforehand, while the text is whole. */
	error_set(err, 0, "'%.40s' is not auto, or a mode such as 1920x1080 or 1280x720@50", text);
	if (strcasecmp(text, "auto") != 0 && !parse_size(text, &mode))
		return -EINVAL;
	*(struct screen_mode *)value = mode;
	return 0;
}

static void write_mode(const struct setting *setting, const void *value, FILE *file)
{
	const struct screen_mode *mode = value;

	if (mode->width)
		fprintf(file, "%dx%d", mode->width, mode->height);
	else
		fputs("auto", file);
	if (mode->refresh_hz)
		fprintf(file, "@%d", mode->refresh_hz);
}

const struct setting_type setting_mode = { parse_mode, write_mode };

static int parse_rotation(const struct setting *setting, char *text, void *value, struct error *err)
{
	int64_t degrees;

	if (!parse_integer(text, 0, 270, &degrees) || degrees % 90)
		return error_set(err, -EINVAL, "'%.40s' is not 0, 90, 180 or 270", text);
	*(int *)value = (int)degrees;
	return 0;
}

const struct setting_type setting_rotation = { parse_rotation, write_number };

static int parse_day(const struct setting *setting, char *text, void *value, struct error *err)
{
	return day_hours_parse(value, text, err);
}

static void write_day(const struct setting *setting, const void *value, FILE *file)
{
	day_hours_write(value, file);
}

const struct setting_type setting_day = { parse_day, write_day };

static int add_mode(struct mode_list *list, const char *game, const char *mode, struct error *err)
{
	struct mode_id *ids;

	if (mode_list_has(list, game, mode))
		return 0;
	ids = reallocarray(list->ids, list->count + 1, sizeof(*ids));
	if (!ids)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	list->ids = ids;
	snprintf(ids[list->count].game, GAME_NAME_SIZE, "%s", game);
	snprintf(ids[list->count++].mode, MODE_NAME_SIZE, "%s", mode);
	return 0;
}

static int offer_game(char *word, struct mode_list *list, struct error *err)
{
	const char *name = strsep(&word, MODE_MARKS);
	int game, ret = 0;

	if (!word && strcasecmp(name, "all") == 0) {
		for (game = 0; game < game_count && !ret; game++)
			ret = add_mode(list, games[game]->name, "", err);
		return ret;
	}
	game = game_lookup(name, err);
	ret = game >= 0 && word ? game_lookup_mode(games[game], word, err) : game;
	return ret < 0 ? ret : add_mode(list, name, word ?: "", err);
}

/* So that "simon : rush" is one word of the list. */
static char *close_up_modes(char *text)
{
	char *to = text;

	for (const char *from = text; *from; from++) {
		if (strchr(MODE_MARKS, *from))
			while (to > text && to[-1] == ' ')
				to--;
		if (*from != ' ' || to == text || !strchr(MODE_MARKS, to[-1]))
			*to++ = *from;
	}
	*to = '\0';
	return text;
}

static int parse_games(const struct setting *setting, char *text, void *value, struct error *err)
{
	struct mode_list list = { 0 }, *old = value;
	char *rest, *word = strtok_r(close_up_modes(text), LIST_SEPARATORS, &rest);

	if (!word)
		return error_set(err, -EINVAL, "name at least one game");
	for (; word; word = strtok_r(NULL, LIST_SEPARATORS, &rest)) {
		int ret = offer_game(word, &list, err);

		if (ret < 0) {
			free(list.ids);
			return ret;
		}
	}
	free(old->ids);
	*old = list;
	return 0;
}

static void write_games(const struct setting *setting, const void *value, FILE *file)
{
	int written = 0;

	for (int i = 0; i < game_count; i++) {
		const struct game *game = games[i];
		int offered = 0;

		for (int mode = 0; mode < game->mode_count; mode++)
			offered += mode_list_has(value, game->name, game->modes[mode].name);
		if (offered == game->mode_count) {
			fprintf(file, "%s%s", written++ ? ", " : "", game->name);
			continue;
		}
		for (int mode = 0; mode < game->mode_count; mode++)
			if (mode_list_has(value, game->name, game->modes[mode].name))
				fprintf(file, "%s%s:%s", written++ ? ", " : "", game->name,
					game->modes[mode].name);
	}
}

const struct setting_type setting_games = { parse_games, write_games };
