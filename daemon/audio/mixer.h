/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Everything that the sound card plays: the panel's tone, effects, a clip and music. The loop tells
 * it what to play, and a back end's thread takes the frames. Neither waits for a disk.
 */
#ifndef GAMEBOARD_AUDIO_MIXER_H
#define GAMEBOARD_AUDIO_MIXER_H

#include "audio/sound_bank.h"
#include "core/events.h"
#include "core/panel.h"

#define MIXER_VOICES 24

struct mixer;

struct mixer_options {
	int volume; /* from 0 to 100 */
	int music_volume; /* in percent of that */
	struct sound_bank *bank; /* the mixer takes a reference */
};

/* Returns NULL for lack of memory. It is silent until it has been configured. */
struct mixer *mixer_new(void);
void mixer_free(struct mixer *mixer);

/* From the loop. The same options or panel again change nothing. */
void mixer_configure(struct mixer *mixer, const struct mixer_options *options);
void mixer_follow(struct mixer *mixer, const struct panel *panel);
void mixer_play(struct mixer *mixer, const struct game_event *event);

/* From the back end. With @fade_out the sound dies away within a few milliseconds. */
void mixer_render(struct mixer *mixer, struct frame *frames, int count, bool fade_out);

/* Whether it has rendered some seconds of silence, and has nothing more to play. */
bool mixer_is_idle(struct mixer *mixer);

/* Blocks while it is idle, for at most @timeout_us. */
void mixer_wait(struct mixer *mixer, int64_t timeout_us);

/* From any thread: it stops being idle, as if a sound had just been played. */
void mixer_wake(struct mixer *mixer);

/* After the card has played silence of its own, so that the sound resumes without a click. */
void mixer_fade_in(struct mixer *mixer);

/* For a card that has just been opened: the effects that began without it are stale. */
void mixer_drop_effects(struct mixer *mixer);

#endif
