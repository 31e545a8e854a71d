/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Synthesises the notes of the built-in sounds and music. It is pure, and has no lock. */
#ifndef GAMEBOARD_AUDIO_INSTRUMENTS_H
#define GAMEBOARD_AUDIO_INSTRUMENTS_H

#include <stdbool.h>

#include "audio/frame.h"

#define NOTES_MAX 64

enum instrument {
	INSTRUMENT_TONE, /* none: the panel's tone is heard instead */
	INSTRUMENT_CLICK,
	INSTRUMENT_PLUCK,
	INSTRUMENT_BELL,
	INSTRUMENT_METAL,
	INSTRUMENT_HORN,
	INSTRUMENT_ZAP,
	INSTRUMENT_BLAST,
	INSTRUMENT_BASS,
	INSTRUMENT_KICK,
	INSTRUMENT_BRUSH,
};

struct played_note {
	enum instrument instrument;
	float hz;
	int delay_frames, ms; /* it rings on for longer than @ms */
	float level; /* 1 is the instrument's usual one */
	float pan; /* from -1, left, to 1 */
};

struct oscillator {
	struct played_note note;
	int frames_left; /* 0 if it is free */
	float phase, modulator_phase, step, glide; /* in cycles */
	float attack, envelope, decay;
	float noise;
};

/* The notes that are sounding, or waiting to. Starts out zeroed. */
struct notes {
	uint32_t noise_state;
	struct oscillator oscillators[NOTES_MAX];
};

/* If all are in use, it replaces the note that is nearest to its end. */
void notes_add(struct notes *notes, struct played_note note);

/* Add the next frames to @sum. Returns whether any note is still under way. */
bool notes_mix(struct notes *notes, struct float_frame *sum, int count);

#endif
