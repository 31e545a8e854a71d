// SPDX-License-Identifier: GPL-2.0-or-later
#include "content/quiz_names.h"

#include <fnmatch.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "util/utf8.h"
#include "util/util.h"

/* ISO 639-1 */
static const char language_codes[] =
	"aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy "
	"da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht "
	"hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky "
	"la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny "
	"oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss "
	"st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo "
	"za zh zu";

static bool matches(const char *pattern, const char *name)
{
	return fnmatch(pattern, name, FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

int quiz_name_is_wanted(const struct dirent *entry)
{
	return !matches("@(.|~$)*", entry->d_name) &&
	       matches("*.@(csv|tsv|xls|xlsx|xlsm|ods|numbers)", entry->d_name);
}

/* Such as "de" or "pt-BR". */
static bool is_language_code(const char *text)
{
	return matches("[a-z][a-z]?([-_]@([a-z][a-z]|han[st]))", text) &&
	       strcasestr(language_codes, (char[]){ text[0], text[1], '\0' });
}

/* A Mac spells an accent as a character of its own, and a keyboard does not. */
static void parse(struct quiz_name *name, const char *file)
{
	char *composed = g_utf8_validate(file, -1, NULL) ?
				 g_utf8_normalize(file, -1, G_NORMALIZE_NFC) :
				 g_strdup(file);

	*name = (struct quiz_name){ .file = file, .is_csv = matches("*.csv", file) };
	*strrchr(composed, '.') = '\0';
	utf8_copy(name->quiz, sizeof(name->quiz), g_strstrip(composed), SIZE_MAX);
	g_free(composed);
}

/* The length of @name before a dot and a language's code, or else all of it. */
static size_t stem_length(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot && is_language_code(dot + 1) ? (size_t)(dot - name) : strlen(name);
}

/* "Guess.it.csv" on its own is just a name. A code counts only beside another file of the quiz. */
static bool has_sibling(const struct quiz_name *name, const struct quiz_name *names, int count)
{
	size_t length = stem_length(name->quiz);

	for (const struct quiz_name *other = names; other < names + count; other++)
		if (other != name && other->is_csv &&
		    !strncasecmp(other->quiz, name->quiz, length) &&
		    strcasecmp(other->quiz, name->quiz) != 0 &&
		    (!other->quiz[length] || stem_length(other->quiz) == length))
			return true;
	return false;
}

/* The main file has no code. Failing that it is the English one, or else the first. */
static int precedence(const struct quiz_name *name)
{
	if (!name->is_csv)
		return 3;
	return *name->code ? 1 + (strcasecmp(name->code, "en") != 0) : 0;
}

static int compare(const void *first, const void *second)
{
	const struct quiz_name *a = first, *b = second;
	char *a_key = g_ascii_strdown(a->quiz, -1), *b_key = g_ascii_strdown(b->quiz, -1);
	int order = strverscmp(a_key, b_key);

	g_free(a_key);
	g_free(b_key);
	order = order ?: precedence(a) - precedence(b);
	return order ?: strcasecmp(a->code, b->code) ?: strcmp(a->file, b->file);
}

void quiz_names_parse(struct quiz_name *names, struct dirent *const *entries, int count)
{
	struct quiz_name *end = names + count;

	for (int i = 0; i < count; i++)
		parse(&names[i], entries[i]->d_name);
	for (struct quiz_name *name = names; name < end; name++) {
		const char *dot = name->quiz + stem_length(name->quiz);

		if (*dot && has_sibling(name, names, count))
			g_strlcpy(name->code, dot + 1, sizeof(name->code));
	}
	for (struct quiz_name *name = names; name < end; name++)
		if (*name->code)
			*strrchr(name->quiz, '.') = '\0';
	qsort(names, count, sizeof(*names), compare);
}
