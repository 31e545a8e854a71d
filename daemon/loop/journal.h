/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The log: structured entries under systemd, and plain lines on stderr elsewhere.
 * Each topic has its own rate limit, so that one flapping component cannot hide the rest.
 */
#ifndef GAMEBOARD_LOOP_JOURNAL_H
#define GAMEBOARD_LOOP_JOURNAL_H

#include <stdbool.h>
#include <syslog.h>

#include "loop/health.h"
#include "util/time.h"

#define JOURNAL_BURST 10
#define JOURNAL_INTERVAL_US (60 * US_PER_S)
#define ENTRY_FIELDS_MAX 5

/* Each component is a topic too. */
enum topic { TOPIC_SERVICE = COMPONENT_COUNT, TOPIC_BUS, TOPIC_GAME, TOPIC_COUNT };

/* Set the priority, and zero the rest. */
struct entry {
	int priority;
	char message[768];
	int field_count;
	char fields[ENTRY_FIELDS_MAX][320];
};

/* Starts out zeroed. */
struct journal {
	bool structured, muted;
	struct rate_limit {
		int64_t full_at_us;
		int held_back;
		struct entry latest; /* of those held back */
	} topics[TOPIC_COUNT];
};

void journal_open(struct journal *journal, bool muted);

/* @format makes "NAME=value". */
void entry_add(struct entry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

/* The message, which ends with @hint unless that is "". */
void entry_message(struct entry *entry, const char *hint, const char *format, ...)
	PRINTF_LIKE(3, 4);

/* Returns false if the topic's rate limit held it back. */
bool journal_write(struct journal *journal, int topic, const struct entry *entry);

/* For an entry with no fields of its own. */
void journal_message(struct journal *journal, int topic, int priority, const char *hint,
		     const char *message);

/* Call it now and then, to write the last entry that each topic's rate limit held back. */
void journal_catch_up(struct journal *journal);

#endif
