// SPDX-License-Identifier: GPL-2.0-or-later
/* The setting "games", such as: snake simon:rush, quiz:Birds of prey, quiz:"Cats, dogs" */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "config/setting_types.h"
#include "util/lines.h"

#define SEPARATORS " ,;\"'"
#define MODE_MARKS ":/"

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

/* Copy @text up to the first of @ends, without spaces at its end. Returns where it stopped. */
static const char *take(const char *text, const char *ends, char name[MODE_NAME_SIZE])
{
	size_t length = strcspn(text, ends), kept = min(length, MODE_NAME_SIZE - 1);

	while (kept && text[kept - 1] == ' ')
		kept--;
	utf8_copy(name, kept + 1, text, SIZE_MAX);
	return text + length;
}

/* It may have spaces. It is in quotes, with any inside doubled, or else ends at a comma. */
static const char *take_quiz_name(const char *text, char opening, char name[MODE_NAME_SIZE])
{
	size_t length = 0;

	if (!opening && (*text == '"' || *text == '\''))
		opening = *text++;
	if (!opening)
		return take(text, ",;", name);
	for (; *text && (*text != opening || *++text == opening); text++)
		if (length < MODE_NAME_SIZE - 1)
			name[length++] = *text;
	name[length] = '\0';
	return text;
}

/* Take one entry off @rest. @opening is the quote that stood just before it, or 0. */
static int parse_entry(const char **rest, char opening, struct mode_list *list, struct error *err)
{
	char name[MODE_NAME_SIZE];
	const char *text = take(*rest, SEPARATORS MODE_MARKS, name);
	const char *mark = text + strspn(text, " ");
	bool has_mode = *mark && strchr(MODE_MARKS, *mark);
	int game, ret = 0;

	*rest = text;
	if (!has_mode && strcasecmp(name, "all") == 0) {
		for (game = 0; game < game_count && !ret; game++)
			ret = add_mode(list, games[game]->name, "", err);
		return ret;
	}
	game = game_lookup(name, err);
	if (game < 0 || !has_mode)
		return game < 0 ? game : add_mode(list, games[game]->name, "", err);

	text = mark + 1 + strspn(mark + 1, " ");
	if (games[game]->mode_count) {
		*rest = take(text, SEPARATORS, name);
		ret = game_lookup_mode(games[game], name, err);
	} else {
		*rest = take_quiz_name(text, opening, name);
		if (!mode_name_is_valid(name))
			ret = error_set(err, -EINVAL, "'%.40s' cannot be the name of a quiz", name);
	}
	return ret < 0 ? ret : add_mode(list, games[game]->name, name, err);
}

static int parse_games(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct mode_list list = { 0 }, *old = value;
	const char *rest = text;

	while (*(rest += strspn(rest, SEPARATORS))) {
		bool quoted = rest > text && strchr("\"'", rest[-1]);
		int ret = parse_entry(&rest, quoted ? rest[-1] : 0, &list, err);

		if (ret < 0) {
			free(list.ids);
			return ret;
		}
	}
	if (!list.count)
		return error_set(err, -EINVAL, "name at least one game");
	free(old->ids);
	*old = list;
	return 0;
}

static void write_entry(FILE *file, const char *game, const char *mode)
{
	fprintf(file, "%s%s%s", ftell(file) ? ", " : "", game, *mode ? ":" : "");
	if (!strpbrk(mode, ",;\"'")) {
		fputs(mode, file);
		return;
	}
	fputc('"', file);
	for (; *mode; mode++)
		fprintf(file, *mode == '"' ? "\"%c" : "%c", *mode);
	fputc('"', file);
}

static void write_game(const struct mode_list *list, const struct game *game, FILE *file)
{
	int offered = 0;

	for (int mode = 0; mode < game->mode_count; mode++)
		offered += mode_list_has(list, game->name, game->modes[mode].name);
	if (mode_list_has(list, game->name, "") || (offered && offered == game->mode_count)) {
		write_entry(file, game->name, "");
		return;
	}
	for (int mode = 0; mode < game->mode_count; mode++)
		if (mode_list_has(list, game->name, game->modes[mode].name))
			write_entry(file, game->name, game->modes[mode].name);
	for (size_t i = 0; !game->mode_count && i < list->count; i++)
		if (strcmp(list->ids[i].game, game->name) == 0)
			write_entry(file, game->name, list->ids[i].mode);
}

static void write_games(const struct conf_key *key, const void *value, FILE *file)
{
	char text[LINE_BYTES_MAX + 1] = "";
	FILE *list = fmemopen(text, LINE_BYTES_MAX, "w");

	if (!list)
		return;
	for (int game = 0; game < game_count; game++)
		write_game(value, games[game], list);
	fclose(list);
	conf_write_text(text, file);
}

const struct conf_type setting_games = { parse_games, write_games };
