/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a game starts at a moment. What lasts, such as a lit lamp, is in struct panel. */
#ifndef GAMEBOARD_CORE_EVENTS_H
#define GAMEBOARD_CORE_EVENTS_H

#include <stdbool.h>

#include "core/sounds.h"

#define GAME_EVENTS_MAX 16

/* A tune is an array of these, up to one with no length. */
struct note {
	int hz, ms;
};

enum game_event_kind {
	GAME_EVENT_TUNE, /* for the panel's tone, in place of the tune that is sounding */
	GAME_EVENT_SOUND, /* for the sound card, beside whatever is sounding */
};

struct game_event {
	enum game_event_kind kind;
	const struct note *tune; /* of a sound: what is heard unless the theme has a file for it */
	enum sound sound; /* of a tune: the one that the sound card plays instead */
};

/* A ring, which starts out zeroed. */
struct event_queue {
	unsigned int added, taken;
	struct game_event events[GAME_EVENTS_MAX];
};

/* A full queue loses its oldest event. */
static inline void event_queue_add(struct event_queue *queue, struct game_event event)
{
	queue->taken += queue->added - queue->taken == GAME_EVENTS_MAX;
	queue->events[queue->added++ % GAME_EVENTS_MAX] = event;
}

static inline bool event_queue_take(struct event_queue *queue, struct game_event *event)
{
	if (queue->taken == queue->added)
		return false;
	*event = queue->events[queue->taken++ % GAME_EVENTS_MAX];
	return true;
}

/* The board's speaker plays @tune, and the sound card @sound. */
static inline void event_queue_play(struct event_queue *queue, const struct note *tune,
				    enum sound sound)
{
	event_queue_add(queue, (struct game_event){ GAME_EVENT_TUNE, tune, sound });
	event_queue_add(queue, (struct game_event){ GAME_EVENT_SOUND, tune, sound });
}

#endif
