// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cabinet/messages.h"
#include "games/registry.h"

static size_t message_count(void)
{
	size_t count = cabinet_messages.count;

	for (int game = 0; game < game_count; game++)
		count += games[game]->messages.count;
	return count;
}

int words_set(struct language *language, const struct message *message, const char *text)
{
	struct translation *all = (struct translation *)language->translations;
	char *copy = NULL;

	if (*text) {
		all = all ?: calloc(message_count(), sizeof(*all));
		language->translations = all;
		copy = all ? strdup(text) : NULL;
		if (!copy)
			return -ENOMEM;
	}
	for (size_t i = 0; all && i < language->count; i++) {
		if (all[i].message == message) {
			free((char *)all[i].text);
			all[i] = all[--language->count];
			break;
		}
	}
	if (copy)
		all[language->count++] = (struct translation){ message, copy };
	return 0;
}

void words_free(struct language *language)
{
	for (size_t i = 0; i < language->count; i++)
		free((char *)language->translations[i].text);
	free((void *)language->translations);
}

static int parse_word(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (strlen(text) >= TRANSLATION_BYTES_MAX)
		return error_set(err, -EINVAL, "it is longer than %d bytes",
				 TRANSLATION_BYTES_MAX - 1);
	if (words_set(value, key->data, text) < 0)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	return 0;
}

static void write_word(const struct conf_key *key, const void *value, FILE *file)
{
	conf_write_text(translate(value, key->data), file);
}

const struct conf_type conf_word = { parse_word, write_word, true };

static struct conf_key *add_keys(struct conf_key *key, size_t offset, const char *game,
				 const struct message_table *table)
{
	for (size_t i = 0; i < table->count; i++, key++) {
		*key = (struct conf_key){
			.name = table->messages[i].key,
			.offset = offset,
			.type = &conf_word,
			.default_value = "",
			.data = &table->messages[i],
		};
		snprintf(key->section, sizeof(key->section), "words%s%s", *game ? " " : "", game);
	}
	return key;
}

struct conf_schema words_schema(const struct conf_key *keys, size_t count, size_t offset)
{
	struct conf_key *all = calloc(count + message_count(), sizeof(*all)), *key;

	if (!all)
		return (struct conf_schema){ 0 };
	key = add_keys(mempcpy(all, keys, count * sizeof(*keys)), offset, "", &cabinet_messages);
	for (int game = 0; game < game_count; game++)
		key = add_keys(key, offset, games[game]->name, &games[game]->messages);
	return (struct conf_schema){ all, key - all };
}
