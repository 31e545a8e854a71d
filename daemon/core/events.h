/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a game starts at a moment. What lasts, such as a lit lamp, is in struct panel. */
#ifndef GAMEBOARD_CORE_EVENTS_H
#define GAMEBOARD_CORE_EVENTS_H

#define GAME_EVENTS_MAX 16

/* A tune is an array of these, up to one with no length. */
struct note {
	int hz, ms;
};

enum game_event_kind { GAME_EVENT_TUNE };

struct game_event {
	enum game_event_kind kind;
	const struct note *tune; /* played in place of the one that is sounding */
};

/* A ring, which starts out zeroed. The instance empties it after each call to the game. */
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

#endif
