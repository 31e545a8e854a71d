// SPDX-License-Identifier: GPL-2.0-or-later
#include "osc_packet.h"

#include <arpa/inet.h>
#include <errno.h>
#include <float.h>
#include <lo/lo.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cabinet/cabinet.h"
#include "tools/command/request.h"

#define BUNDLE_TAG "#bundle"
#define BUNDLE_HEADER_BYTES 16
#define BUNDLE_DEPTH_MAX 4
#define FADER_PATH "volume/fader"
#define TOUCH_SUFFIX "/z"
#define MALFORMED_TEXT "the packet is not OSC"

struct arguments {
	int count;
	const char *types;
	lo_arg **values;
};

/* With room for one byte too many, so that the command's parser refuses what was cut. */
struct line {
	char text[REQUEST_LINE_MAX + 2];
};

/* liblo aligns an argument to four bytes only, which is less than its own union asks for. */
#define value_as(type, value) (*(type *)memcpy(&(type){ 0 }, (const void *)(value), sizeof(type)))

/* Any numeric type will do, and so will true and false. Gives NAN for the others. */
static double number_at(const struct arguments *arguments, int i)
{
	const void *value = arguments->values[i];

	switch (arguments->types[i]) {
	case LO_INT32:
		return value_as(int32_t, value);
	case LO_INT64:
		return (double)value_as(int64_t, value);
	case LO_FLOAT:
		return value_as(float, value);
	case LO_DOUBLE:
		return value_as(double, value);
	case LO_TRUE:
	case LO_INFINITUM: /* OSC 1.1's impulse */
		return 1;
	case LO_FALSE:
		return 0;
	default:
		return NAN;
	}
}

static void add_word(struct line *line, const char *word)
{
	size_t length = strlen(line->text);

	snprintf(line->text + length, sizeof(line->text) - length, length ? " %s" : "%s", word);
}

/* Returns a cause for refusing it, or NULL. */
static const char *add_argument(struct line *line, const struct request_type *type,
				const struct arguments *arguments, int i)
{
	double number = number_at(arguments, i);
	char word[32];

	if (arguments->types[i] == LO_STRING || arguments->types[i] == LO_SYMBOL) {
		const char *text = (const char *)arguments->values[i];

		add_word(line, *text ? text : "\"\"");
		return NULL;
	}
	if (!isfinite(number))
		return "an argument is neither a text nor a number";
	if (type->operands == OPERANDS_VOLUME && number > 0 && number < 1)
		return "for a volume from 0 to 1, use " OSC_ROOT FADER_PATH;
	if (type->operands == OPERANDS_VOLUME)
		number = round(number);
	snprintf(word, sizeof(word), "%.*g", number == round(number) ? DBL_DIG : FLT_DIG, number);
	add_word(line, word);
	return NULL;
}

/* "start/snake/fast" becomes "start snake fast". Returns whether there is more than the name. */
static bool add_path(struct line *line, const char *path)
{
	add_word(line, path);
	for (char *c = line->text; (c = strchr(c, '/'));)
		*c = ' ';
	return strchr(path, '/');
}

static const struct request_type *find_type(const char *path, struct error *err)
{
	char name[64];

	snprintf(name, sizeof(name), "%.*s", (int)strcspn(path, "/"), path);
	return request_find(name, err);
}

static bool ends_with(const char *text, const char *end)
{
	return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static void handle_command(const char *path, const struct arguments *arguments, double lone_number,
			   const struct osc_handler *handler)
{
	struct error err;
	const struct request_type *type = find_type(path, &err);
	const char *cause = type ? NULL : err.text;
	struct line line = { "" };
	bool is_whole = add_path(&line, path);

	/* A button sends 1 when it is pressed and 0 when it is let go. Neither is an argument. */
	if (type && isfinite(lone_number) &&
	    (is_whole || type->operands == OPERANDS_NONE || type->operands == OPERANDS_TEXT)) {
		if (lone_number != 0)
			handler->command(handler->context, line.text);
		return;
	}
	for (int i = 0; !cause && i < arguments->count; i++)
		cause = add_argument(&line, type, arguments, i);
	if (cause)
		handler->refused(handler->context, cause);
	else
		handler->command(handler->context, line.text);
}

static void handle_message(const char *path, const struct arguments *arguments,
			   const struct osc_handler *handler)
{
	double lone_number = arguments->count == 1 ? number_at(arguments, 0) : NAN;

	/* Answering our own answers and events would start a loop. */
	if (strncmp(path, OSC_ROOT, strlen(OSC_ROOT)) != 0 || strcmp(path, OSC_REPLY_PATH) == 0 ||
	    strncmp(path, OSC_EVENT_ROOT, strlen(OSC_EVENT_ROOT)) == 0)
		return;
	/* TouchOSC may also say that a control is being touched. */
	if (ends_with(path, TOUCH_SUFFIX) && isfinite(lone_number))
		return;

	path += strlen(OSC_ROOT);
	if (strcmp(path, FADER_PATH) != 0)
		handle_command(path, arguments, lone_number, handler);
	else if (lone_number >= 0 && lone_number <= 1)
		handler->fader(handler->context, (int)lround(lone_number * VOLUME_MAX));
	else
		handler->refused(handler->context, "a fader sends one number from 0 to 1");
}

/* No command takes a blob, so liblo need not be trusted with the length that one claims. */
static bool has_blob(const char *data, size_t size)
{
	size_t types_at = (strlen(data) + 4) & ~(size_t)3;

	return types_at < size &&
	       memchr(data + types_at, LO_BLOB, strnlen(data + types_at, size - types_at));
}

static int parse_message(char *data, size_t size, const struct osc_handler *handler)
{
	struct arguments arguments = { 0 };
	lo_message message = NULL;

	if (!size || *data != '/' || !lo_get_path(data, (ssize_t)size) || has_blob(data, size))
		return -EBADMSG;
	/* Early senders leave out the types when there are no arguments. */
	if (size - strlen(data) > 4) {
		message = lo_message_deserialise(data, size, NULL);
		if (!message)
			return -EBADMSG;
		arguments = (struct arguments){ lo_message_get_argc(message),
						lo_message_get_types(message),
						lo_message_get_argv(message) };
	}
	handle_message(data, &arguments, handler);
	if (message)
		lo_message_free(message);
	return 0;
}

static int parse_element(char *data, size_t size, int depth, const struct osc_handler *handler)
{
	if (size < BUNDLE_HEADER_BYTES || memcmp(data, BUNDLE_TAG, sizeof(BUNDLE_TAG)) != 0)
		return parse_message(data, size, handler);
	if (depth == BUNDLE_DEPTH_MAX)
		return -EBADMSG;

	for (size_t at = BUNDLE_HEADER_BYTES; at < size;) {
		size_t length = ntohl(value_as(uint32_t, data + at));

		at += sizeof(uint32_t);
		if (length % 4 || length > size - at ||
		    parse_element(data + at, length, depth + 1, handler) < 0)
			return -EBADMSG;
		at += length;
	}
	return 0;
}

void osc_packet_parse(void *data, size_t size, const struct osc_handler *handler)
{
	if (size % 4 || parse_element(data, size, 0, handler) < 0)
		handler->refused(handler->context, MALFORMED_TEXT);
}
