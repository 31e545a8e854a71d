// SPDX-License-Identifier: GPL-2.0-or-later
#include "loop/journal.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#define SD_JOURNAL_SUPPRESS_LOCATION
#include <systemd/sd-journal.h>

#include "loop/clock.h"
#include "util/utf8.h"

/* JOURNAL_STREAM is inherited, so it counts only while stderr is still that stream. */
void journal_open(struct journal *journal, bool muted)
{
	const char *stream = getenv("JOURNAL_STREAM");
	struct stat status;
	char ours[48];

	journal->muted = muted;
	if (!stream || fstat(STDERR_FILENO, &status) < 0)
		return;
	snprintf(ours, sizeof(ours), "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
	journal->structured = strcmp(stream, ours) == 0;
}

void entry_add(struct entry *entry, const char *format, ...)
{
	char text[sizeof(entry->fields[0])];
	va_list arguments;

	assert(entry->field_count < ENTRY_FIELDS_MAX);
	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	copy_printable(entry->fields[entry->field_count++], sizeof(text), text);
}

void entry_message(struct entry *entry, const char *hint, const char *format, ...)
{
	char text[sizeof(entry->message)];
	va_list arguments;
	size_t length;

	va_start(arguments, format);
	vsnprintf(text, sizeof(text), format, arguments);
	va_end(arguments);
	length = strlen(text);
	if (*hint) {
		snprintf(text + length, sizeof(text) - length, ". %s", hint);
		entry_add(entry, "GAMEBOARD_REMEDY=%s", hint);
	}
	copy_printable(entry->message, sizeof(text), text);
}

static struct iovec vector_of(const char *text)
{
	return (struct iovec){ (void *)text, strlen(text) };
}

static void send_entry(const struct journal *journal, const struct entry *entry, int skipped)
{
	char message[sizeof(entry->message) + 64], priority[24], note[48] = "";
	struct iovec vectors[ENTRY_FIELDS_MAX + 2];
	int count = 0;

	if (journal->muted)
		return;
	if (skipped)
		snprintf(note, sizeof(note), " (%d earlier entries were left out)", skipped);
	if (!journal->structured) {
		fprintf(stderr, "%s%s\n", entry->message, note);
		return;
	}
	snprintf(message, sizeof(message), "MESSAGE=%s%s", entry->message, note);
	snprintf(priority, sizeof(priority), "PRIORITY=%d", entry->priority);
	vectors[count++] = vector_of(message);
	vectors[count++] = vector_of(priority);
	for (int i = 0; i < entry->field_count; i++)
		vectors[count++] = vector_of(entry->fields[i]);
	sd_journal_sendv(vectors, count);
}

/* A token bucket, kept as the time at which it will be full again. */
static bool spend(struct rate_limit *rate_limit)
{
	int64_t now_us = clock_now_us();
	int64_t full_at_us = max(rate_limit->full_at_us, now_us) + JOURNAL_INTERVAL_US;

	if (full_at_us - now_us > JOURNAL_BURST * JOURNAL_INTERVAL_US)
		return false;
	rate_limit->full_at_us = full_at_us;
	return true;
}

bool journal_write(struct journal *journal, int topic, const struct entry *entry)
{
	struct rate_limit *limit = &journal->topics[topic];

	if (!spend(limit)) {
		limit->latest = *entry;
		limit->held_back++;
		return false;
	}
	send_entry(journal, entry, limit->held_back);
	limit->held_back = 0;
	return true;
}

void journal_message(struct journal *journal, int topic, int priority, const char *hint,
		     const char *message)
{
	struct entry entry = { .priority = priority };

	entry_message(&entry, hint, "%s", message);
	journal_write(journal, topic, &entry);
}

void journal_catch_up(struct journal *journal)
{
	for (int topic = 0; topic < TOPIC_COUNT; topic++) {
		struct rate_limit *rate_limit = &journal->topics[topic];

		if (rate_limit->held_back && spend(rate_limit)) {
			send_entry(journal, &rate_limit->latest, rate_limit->held_back - 1);
			rate_limit->held_back = 0;
		}
	}
}
