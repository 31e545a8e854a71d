// SPDX-License-Identifier: GPL-2.0-or-later
#include "log.h"

#include <stdarg.h>
#include <stdio.h>

#include "loop/journal.h"
#include "loop/timer.h"

static const char *const topic_names[] = { "Bus", "MQTT", "Metrics", "OSC", "Text" };

_Static_assert(ARRAY_SIZE(topic_names) <= TOPIC_COUNT, "the journal has too few rate limits");

static struct journal journal;
static sd_event_source *catch_up_timer;

static int on_catch_up(sd_event_source *timer, uint64_t due_us, void *context)
{
	journal_catch_up(&journal);
	return 0;
}

int log_start(sd_event *loop)
{
	journal_open(&journal, false);
	return timer_new(loop, 0, on_catch_up, NULL, &catch_up_timer);
}

void log_message(enum log_topic topic, int priority, const char *format, ...)
{
	struct entry entry = { .priority = priority };
	char text[sizeof(entry.message)];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	entry_message(&entry, "", "%s: %s", topic_names[topic], text);
	if (!journal_write(&journal, topic, &entry))
		timer_set(catch_up_timer, clock_now_us() + JOURNAL_INTERVAL_US);
}
