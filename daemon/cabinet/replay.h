/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A recording played back through the same calls as live play, a moment at a time. */
#ifndef GAMEBOARD_CABINET_REPLAY_H
#define GAMEBOARD_CABINET_REPLAY_H

#include "cabinet/cabinet.h"
#include "cabinet/recording.h"

/* Large, and not to be copied. */
struct replay {
	struct recording recording;
	const struct language *language; /* of a lone game */
	int64_t now_us;
	struct input next;
	bool has_next;
	struct cabinet *cabinet; /* or NULL, for a lone game in @instance */
	struct game_instance instance;
};

/*
 * Leaves it at time 0, with that moment's inputs applied. The caller closes @file. @content is
 * NULL, or gives the words and the quizzes; it must outlive the replay. What else changes play
 * comes from the recording alone.
 */
int replay_open(struct replay *replay, FILE *file, const char *name,
		const struct cabinet_options *content, struct error *err);

/* Also after a failure to open. */
void replay_close(struct replay *replay);

/*
 * Go to the next moment at which anything happens, or to @limit_us if that is sooner.
 * Returns 1, 0 if the recording had ended already, or an error.
 */
int replay_step(struct replay *replay, int64_t limit_us);

/* A lone game's view is always VIEW_GAME. */
struct cabinet_status replay_status(const struct replay *replay);
void replay_panel(const struct replay *replay, struct panel *panel);
bool replay_take_sound(struct replay *replay, struct game_event *sound);
void replay_fields(const struct replay *replay, struct trace_fields *fields);
void replay_draw(const struct replay *replay, struct point margin, struct scene *scene);

#endif
