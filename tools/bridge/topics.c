// SPDX-License-Identifier: GPL-2.0-or-later
#include "topics.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static PRINTF_LIKE(1, 2) char *format_text(const char *format, ...)
{
	va_list arguments;
	char *text;

	va_start(arguments, format);
	if (vasprintf(&text, format, arguments) < 0)
		abort();
	va_end(arguments);
	return text;
}

static bool is_valid_in_level(int byte)
{
	return !iscntrl(byte) && !strchr("/+#%", byte);
}

static bool is_valid_in_id(int byte)
{
	return isalnum(byte) || byte == '-';
}

/* Each invalid byte becomes @mark and two hex digits, so no two texts give the same. */
static char *escape(const char *text, bool (*is_valid)(int byte), char mark)
{
	char *escaped = calloc(strlen(text) + 1, strlen("%00")), *end = escaped;

	if (!escaped)
		abort();
	for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
		if (is_valid(*byte))
			*end++ = (char)*byte;
		else
			end += sprintf(end, "%c%02X", mark, *byte);
	}
	return escaped;
}

void topics_init(struct topics *topics, const char *prefix, const char *name)
{
	static const char *const leaves[MQTT_TOPIC_COUNT] = {
		[MQTT_STATE] = "state", [MQTT_AVAILABILITY] = "availability",
		[MQTT_EVENT] = "event", [MQTT_COMMAND] = "command",
		[MQTT_REPLY] = "reply",
	};
	char *level = escape(name, is_valid_in_level, '%');
	char *prefix_id = escape(prefix, is_valid_in_id, '_'),
	     *name_id = escape(name, is_valid_in_id, '_');

	topics->name = format_text("%s", name);
	topics->id = format_text("%s__%s", prefix_id, name_id);
	for (int topic = 0; topic < MQTT_TOPIC_COUNT; topic++)
		topics->of[topic] =
			leaves[topic] ? format_text("%s/%s/%s", prefix, level, leaves[topic]) :
					format_text("homeassistant/device/%s/config", topics->id);
	free(name_id);
	free(prefix_id);
	free(level);
}

void topics_release(struct topics *topics)
{
	for (int topic = 0; topic < MQTT_TOPIC_COUNT; topic++)
		free(topics->of[topic]);
	free(topics->id);
	free(topics->name);
}
