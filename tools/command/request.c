// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/command/request.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "dbus/names.h"
#include "util/fuzzy_match.h"
#include "util/lines.h"
#include "util/utf8.h"

#define MESSAGE_SECONDS 10
#define BLANKS " \t\r\n"
#define SECONDS_OPTION "--seconds"

#define refuse(err, ...) error_set(err, -EINVAL, __VA_ARGS__)

static const struct request_type types[] = {
	{ "status", OPERANDS_NONE, NULL, "state" },
	{ "start", OPERANDS_GAME, "StartGame" },
	{ "attract", OPERANDS_NONE, "Attract" },
	{ "sleep", OPERANDS_NONE, "Sleep" },
	{ "wake", OPERANDS_NONE, "Wake" },
	{ "volume", OPERANDS_VOLUME, "SetVolume", "volume" },
	{ "message", OPERANDS_MESSAGE, "ShowMessage" },
	{ "language", OPERANDS_CODE, "SetLanguage", "language" },
	{ "out-of-order", OPERANDS_TEXT, "SetOutOfOrder" },
	{ "in-service", OPERANDS_NONE, "SetInService" },
};

const struct request_type *request_find(const char *name, struct error *err)
{
	struct suggestion suggestion = { .typed = name };

	for (const struct request_type *type = types; type < types + ARRAY_SIZE(types); type++) {
		if (fuzzy_equal(name, type->name))
			return type;
		suggestion_offer(&suggestion, type->name);
	}
	refuse(err, "there is no command '%.40s'%s", name, suggestion_clause(&suggestion));
	return NULL;
}

/* sd-bus refuses noncharacters as well as malformed bytes. */
static bool is_utf8(const char *text)
{
	while (*text) {
		uint32_t code = utf8_next(&text);

		if (code == UTF8_REPLACEMENT || (code >= 0xfdd0 && code <= 0xfdef) ||
		    (code & 0xfffe) == 0xfffe)
			return false;
	}
	return true;
}

/* Join @words with spaces, into a text that the bus will take. @what names it in an error. */
static int join(char *text, int bytes_max, const char *what, int count, char *const *words,
		struct error *err)
{
	int length = 0;

	for (int i = 0; i < count; i++) {
		length +=
			snprintf(text + length, bytes_max + 1 - length, i ? " %s" : "%s", words[i]);
		if (length > bytes_max)
			return refuse(err, "a %s has at most %d bytes", what, bytes_max);
	}
	return is_utf8(text) ? 0 : refuse(err, "the %s is not UTF-8", what);
}

static int parse_game(int count, char *const *operands, struct request *request, struct error *err)
{
	char *colon;

	if (count < 1 || count > 2)
		return refuse(err, "name a game, and perhaps its mode");
	if (join(request->text, REQUEST_LINE_MAX, "name", 1, operands, err) < 0)
		return -EINVAL;
	colon = strchr(request->text, ':');
	if (!colon)
		return join(request->mode, REQUEST_LINE_MAX, "name", count - 1, operands + 1, err);
	if (count == 2)
		return refuse(err, "the mode is given twice");
	*colon++ = '\0';
	memcpy(request->mode, colon, strlen(colon));
	return 0;
}

static int parse_volume(int count, char *const *operands, struct request *request,
			struct error *err)
{
	int64_t volume;

	if (count != 1 || !parse_integer(operands[0], 0, VOLUME_MAX, &volume))
		return refuse(err, "the volume is a whole number from 0 to %d", VOLUME_MAX);
	request->number = volume;
	return 0;
}

static int parse_message(const char *seconds, int count, char *const *operands,
			 struct request *request, struct error *err)
{
	int64_t number = MESSAGE_SECONDS;

	if (seconds && !parse_integer(seconds, 0, MESSAGE_SECONDS_MAX, &number))
		return refuse(err, SECONDS_OPTION " is from 0 to %d", MESSAGE_SECONDS_MAX);
	if (!count)
		return refuse(err, "give a text, or \"\" to take the message away");
	request->number = number;
	return join(request->text, MESSAGE_BYTES_MAX, "message", count, operands, err);
}

int request_parse(const struct request_type *type, const char *seconds, int count,
		  char *const *operands, struct request *request, struct error *err)
{
	*request = (struct request){ .type = type, .is_query = type->field && !count };
	if (seconds && type->operands != OPERANDS_MESSAGE)
		return refuse(err, "%s has no " SECONDS_OPTION, type->name);
	if (request->is_query)
		return 0;

	switch (type->operands) {
	case OPERANDS_NONE:
		return count ? refuse(err, "%s takes no arguments", type->name) : 0;
	case OPERANDS_GAME:
		return parse_game(count, operands, request, err);
	case OPERANDS_VOLUME:
		return parse_volume(count, operands, request, err);
	case OPERANDS_CODE:
		if (count != 1)
			return refuse(err, "name one language, by its code");
		return join(request->text, REQUEST_LINE_MAX, "code", count, operands, err);
	case OPERANDS_TEXT:
		return join(request->text, MESSAGE_BYTES_MAX, "message", count, operands, err);
	case OPERANDS_MESSAGE:
		return parse_message(seconds, count, operands, request, err);
	}
	return -EINVAL;
}

/* Cut the first word off *@rest, which is left at the next. */
static char *take_word(char **rest)
{
	char *word = *rest, *end = word + strcspn(word, BLANKS);

	*rest = end + strspn(end, BLANKS);
	*end = '\0';
	return word;
}

static char *trim(char *text)
{
	size_t length = strlen(text);

	while (length && strchr(BLANKS, text[length - 1]))
		text[--length] = '\0';
	return text + strspn(text, BLANKS);
}

static char *unquote(char *text)
{
	size_t length = strlen(text);

	if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text)
		return text;
	text[length - 1] = '\0';
	return text + 1;
}

/* Take "--seconds N" or "--seconds=N" off *@rest. Returns N, or NULL if it is not there. */
static const char *take_seconds(char **rest)
{
	size_t length = strlen(SECONDS_OPTION);
	char *option;

	if (strncmp(*rest, SECONDS_OPTION, length) != 0 || !strchr(BLANKS "=", (*rest)[length]))
		return NULL;
	option = take_word(rest);
	return option[length] ? option + length + 1 : take_word(rest);
}

int request_parse_line(const char *line, size_t length, struct request *request, struct error *err)
{
	char copy[REQUEST_LINE_MAX + 1] = "", *rest, *operands[2];
	const struct request_type *type;
	const char *seconds;
	int count = 0;

	if (length > REQUEST_LINE_MAX)
		return refuse(err, "a command has at most %d bytes", REQUEST_LINE_MAX);
	if (memchr(line, '\0', length))
		return refuse(err, "the command is not text");
	memcpy(copy, line, length);
	rest = trim(copy + utf8_bom_length(copy));
	type = request_find(take_word(&rest), err);
	if (!type)
		return -EINVAL;
	if (!type->method && strcmp(rest, "--json") == 0) {
		*request = (struct request){ .type = type, .is_query = true, .json = true };
		return 0;
	}

	seconds = take_seconds(&rest);
	if (*rest && type->operands == OPERANDS_GAME && rest[strcspn(rest, BLANKS ":")] != ':')
		operands[count++] = unquote(take_word(&rest));
	if (*rest)
		operands[count++] = unquote(rest);
	return request_parse(type, seconds, count, operands, request, err);
}

static int append_operands(const struct request *request, sd_bus_message *call)
{
	switch (request->type->operands) {
	case OPERANDS_NONE:
		return 0;
	case OPERANDS_GAME:
		return sd_bus_message_append(call, "ss", request->text, request->mode);
	case OPERANDS_VOLUME:
		return sd_bus_message_append(call, "u", request->number);
	case OPERANDS_CODE:
	case OPERANDS_TEXT:
		return sd_bus_message_append(call, "s", request->text);
	case OPERANDS_MESSAGE:
		return sd_bus_message_append(call, "su", request->text, request->number);
	}
	return -EINVAL;
}

int request_new_call(const struct request *request, sd_bus *bus, sd_bus_message **call)
{
	bool query = request->is_query;
	int ret = sd_bus_message_new_method_call(bus, call, BUS_NAME, BUS_PATH,
						 query ? "org.freedesktop.DBus.Properties" :
							 BUS_INTERFACE,
						 query ? "GetAll" : request->type->method);

	if (ret < 0)
		return ret;
	ret = query ? sd_bus_message_append(*call, "s", BUS_INTERFACE) :
		      append_operands(request, *call);
	if (ret < 0)
		*call = sd_bus_message_unref(*call);
	return min(ret, 0);
}
