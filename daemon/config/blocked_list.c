// SPDX-License-Identifier: GPL-2.0-or-later
/* The setting "blocked_initials": a list such as "ABC, XY", or "none". */
#include "config/setting_types.h"

#include <glib.h>
#include <string.h>

static int parse(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct blocked_initials list = { 0 };
	char *typed = g_strdup(text), *word, *rest;

	copy_plain(text, typed);
	g_free(typed);
	for (; (word = strtok_r(text, " \t,;\"'[]", &rest)); text = NULL) {
		int ret = strcasecmp(word, "none") ? blocked_initials_add(&list, word, err) : 0;

		if (ret < 0)
			return ret;
	}
	*(struct blocked_initials *)value = list;
	return 0;
}

static void write_list(const struct conf_key *key, const void *value, FILE *file)
{
	const struct blocked_initials *list = value;

	fputs(list->count ? "" : "none", file);
	for (int i = 0; i < list->count; i++)
		fprintf(file, "%s%s", i ? ", " : "", list->words[i]);
}

const struct conf_type setting_blocked_initials = { parse, write_list };
