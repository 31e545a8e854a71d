// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/key_list.h"

#include <ctype.h>
#include <errno.h>
#include <glib.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

#include "util/fuzzy_match.h"

#define NAME_SIZE 64
#define NAME_PUNCTUATION " _-.\"'"

const char *const key_preset_names[PRESET_COUNT] = { "auto", "mame", "colours", "none" };

/* In the order in which a name without its prefix is looked for. */
static const struct prefix {
	const char *text;
	uint16_t type;
} prefixes[] = { { "KEY", EV_KEY }, { "BTN", EV_KEY }, { "ABS", EV_ABS }, { "REL", EV_REL } };

/* In capitals and without spaces or punctuation, so that "Left Ctrl" is "LEFTCTRL". */
static void normalise(const char *text, char name[NAME_SIZE])
{
	size_t length = 0;

	for (; *text && length < NAME_SIZE - 1; text++)
		if (!strchr(NAME_PUNCTUATION, *text))
			name[length++] = (char)toupper((unsigned char)*text);
	name[length] = '\0';
}

bool binding_find_control(const char *name, struct key_binding *binding)
{
	char whole[NAME_SIZE];
	const char *rest = whole;

	normalise(name, whole);
	if (whole[0] == 'P' && (whole[1] == '1' || whole[1] == '2'))
		rest += 2;
	binding->player2 = rest > whole && whole[1] == '2';
	for (binding->control = 0; binding->control < CONTROL_COUNT; binding->control++)
		if (strcasecmp(rest, control_names[binding->control]) == 0)
			return rest == whole || binding->control <= CONTROL_BACK;
	return false;
}

static bool is_control(const char *name)
{
	return binding_find_control(name, &(struct key_binding){});
}

/* A single digit is the key with that digit on it. */
static bool find_by_number(const char *name, struct key_binding *binding)
{
	char *end;
	long code = strtol(name, &end, name[0] == '0' && name[1] == 'X' ? 16 : 10);

	binding->type = EV_KEY;
	binding->code = (uint16_t)code;
	return strlen(name) > 1 && isdigit((unsigned char)*name) && !*end && code > 0 &&
	       code <= KEY_MAX;
}

/* libevdev knows every alias, but only as the kernel spells it. */
static bool find_with_prefix(const struct prefix *prefix, const char *name,
			     struct key_binding *binding)
{
	char full[2 * NAME_SIZE], known[NAME_SIZE];
	int code;

	snprintf(full, sizeof(full), "%s_%s", prefix->text, name);
	code = libevdev_event_code_from_name(prefix->type, full);
	for (int each = 0; code < 0 && each <= libevdev_event_type_get_max(prefix->type); each++) {
		normalise(libevdev_event_code_get_name(prefix->type, each) ?: "", known);
		if (strncmp(known, prefix->text, 3) == 0 && strcmp(known + 3, name) == 0)
			code = each;
	}
	binding->type = prefix->type;
	binding->code = (uint16_t)code;
	return code >= 0;
}

static bool find_by_name(const char *name, struct key_binding *binding)
{
	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		if (strncmp(name, prefixes[i].text, 3) == 0 &&
		    find_with_prefix(&prefixes[i], name + 3, binding))
			return true;
	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		if (find_with_prefix(&prefixes[i], name, binding))
			return true;
	return false;
}

/* Names are compared in lower case, and suggested as the kernel spells them. */
static void offer_name(struct suggestion *suggestion, const char *name)
{
	g_autofree char *lower = g_ascii_strdown(name, -1);

	if (suggestion_offer(suggestion, lower))
		suggestion->nearest = name;
}

static int refuse_name(const char *text, struct error *err)
{
	struct suggestion suggestion = { .typed = text };

	if (strchr(text, ' '))
		return error_set(err, -EINVAL,
				 "there is no key or axis '%.40s'; put commas between several",
				 text);
	for (size_t i = 0; i < ARRAY_SIZE(prefixes); i++)
		for (int code = 0; code <= libevdev_event_type_get_max(prefixes[i].type); code++)
			if (libevdev_event_code_get_name(prefixes[i].type, code))
				offer_name(&suggestion,
					   libevdev_event_code_get_name(prefixes[i].type, code));
	return error_set(err, -EINVAL, "there is no key or axis '%.40s'%s", text,
			 suggestion_clause(&suggestion));
}

static int check_fit(const char *text, const struct key_binding *binding, struct error *err)
{
	if (binding->side && binding->type != EV_ABS)
		return error_set(err, -EINVAL, "'%.40s' has a sign, but is no ABS_ axis", text);
	if (binding->control == CONTROL_UNUSED)
		return 0;
	if (binding->control == CONTROL_PADDLE && (binding->type == EV_KEY || binding->side))
		return error_set(err, -EINVAL, "'%.40s' is not a whole axis, such as REL_Y", text);
	if (binding->control != CONTROL_PADDLE && binding->type == EV_REL)
		return error_set(err, -EINVAL, "'%.40s' can only move the paddle", text);
	if (binding->control != CONTROL_PADDLE && binding->type == EV_ABS && !binding->side)
		return error_set(err, -EINVAL, "say which side of '%.40s', with - or + after it",
				 text);
	return 0;
}

/* Cuts a sign off either end of *@text. */
static int take_side(char **text)
{
	char *last = *text + strlen(*text) - 1, sign = 0;

	if (last > *text && strchr("+-", **text)) {
		sign = *(*text)++;
	} else if (last > *text && strchr("+-", *last)) {
		sign = *last;
		*last = '\0';
	}
	return (sign == '+') - (sign == '-');
}

static int parse_source(char *text, struct key_binding *binding, struct error *err)
{
	char name[NAME_SIZE];

	binding->side = take_side(&text);
	normalise(text, name);
	if (!find_by_number(name, binding) && !find_by_name(name, binding))
		return refuse_name(text, err);
	return check_fit(text, binding, err);
}

static bool same_control(const struct key_binding *a, const struct key_binding *b)
{
	return a->control == b->control && a->player2 == b->player2;
}

static bool same_source(const struct key_binding *a, const struct key_binding *b)
{
	return bindings_overlap(a, b) && a->player2 == b->player2;
}

static void remove_all(struct binding_list *list, const struct key_binding *like,
		       bool (*alike)(const struct key_binding *a, const struct key_binding *b))
{
	int kept = 0;

	for (int i = 0; i < list->count; i++)
		if (!alike(&list->bindings[i], like))
			list->bindings[kept++] = list->bindings[i];
	list->count = kept;
}

static char *strip(char *text)
{
	size_t length = strlen(text);

	while (length && strchr(" \"'", text[length - 1]))
		text[--length] = '\0';
	return text + strspn(text, " \"'");
}

static int parse_bindings(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct binding_list list = *(struct binding_list *)value;
	struct key_binding binding;

	binding_find_control(strsep(&text, "="), &binding);
	remove_all(&list, &binding, same_control);
	while (text) {
		char *item = strip(strsep(&text, ",;"));

		if (!*item)
			continue;
		if (parse_source(item, &binding, err) < 0)
			return -EINVAL;
		remove_all(&list, &binding, same_source);
		if (list.count == BINDINGS_MAX)
			return error_set(err, -EINVAL, "more than %d keys and axes are named",
					 BINDINGS_MAX);
		list.bindings[list.count++] = binding;
	}
	*(struct binding_list *)value = list;
	return 0;
}

void binding_write_source(const struct key_binding *binding, FILE *file)
{
	const char *name = libevdev_event_code_get_name(binding->type, binding->code);

	if (name)
		fputs(name, file);
	else
		fprintf(file, "0x%x", binding->code);
	if (binding->side)
		fputc(binding->side < 0 ? '-' : '+', file);
}

static void write_control(const struct key_binding *bindings, int count,
			  const struct key_binding *control, const char *indent, FILE *file)
{
	int written = 0;

	for (int i = 0; i < count; i++) {
		if (!same_control(&bindings[i], control))
			continue;
		if (written++)
			fputs(", ", file);
		else
			fprintf(file, "%s%s%s = ", indent, control->player2 ? "p2_" : "",
				control_names[control->control]);
		binding_write_source(&bindings[i], file);
	}
	if (written)
		fputc('\n', file);
}

void bindings_write(const struct key_binding *bindings, int count, const char *indent, FILE *file)
{
	for (int i = 0; i < 2 * CONTROL_COUNT; i++) {
		struct key_binding control = { .control = i % CONTROL_COUNT,
					       .player2 = i >= CONTROL_COUNT };

		write_control(bindings, count, &control, indent, file);
	}
}

static void write_bindings(const struct conf_key *key, const void *value, FILE *file)
{
	const struct binding_list *list = value;

	bindings_write(list->bindings, list->count, "", file);
}

const struct conf_type setting_bindings = { parse_bindings, write_bindings,
					    .has_name = is_control };
