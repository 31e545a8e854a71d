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

/* A quiz's name may have spaces. It is in quotes, with any inside doubled, or ends at a comma. */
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
		if (ret >= 0)
			snprintf(name, sizeof(name), "%s", games[game]->modes[ret].name);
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
	bool only_all = false;

	while (*(rest += strspn(rest, SEPARATORS))) {
		const char *entry = rest;
		bool quoted = rest > text && strchr("\"'", rest[-1]);
		int ret = parse_entry(&rest, quoted ? rest[-1] : 0, &list, err);

		if (ret < 0) {
			free(list.ids);
			return ret;
		}
		only_all =
			entry == text + strspn(text, SEPARATORS) && !strncasecmp(entry, "all", 3);
	}
	if (!list.count)
		return error_set(err, -EINVAL, "name at least one game");
	/* An empty list leaves the order to the cabinet. */
	if (only_all)
		list.count = 0;
	free(old->ids);
	*old = list;
	return 0;
}

static void write_entry(FILE *file, const char *game, const char *mode)
{
	fprintf(file, "%s%s%s", ftell(file) ? ", " : "", game, *mode ? ":" : "");
	if (strpbrk(mode, ",;\"'"))
		conf_write_quoted(mode, file);
	else
		fputs(mode, file);
}

static void write_games(const struct conf_key *key, const void *value, FILE *file)
{
	const struct mode_list *offered = value;
	char text[LINE_BYTES_MAX + 1] = "";
	FILE *list = fmemopen(text, LINE_BYTES_MAX, "w");

	if (!list)
		return;
	for (size_t i = 0; i < offered->count; i++)
		write_entry(list, offered->ids[i].game, offered->ids[i].mode);
	fclose(list);
	conf_write_text(offered->count ? text : "all", file);
}

const struct conf_type setting_games = { parse_games, write_games };
