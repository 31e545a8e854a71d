/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The built-in music, which repeats. It is pure, and has no lock. */
#ifndef GAMEBOARD_AUDIO_MUSIC_H
#define GAMEBOARD_AUDIO_MUSIC_H

#include "audio/instruments.h"

/* Starts out zeroed. */
struct music {
	int step; /* the next quaver */
	int frames_to_step;
	struct notes notes;
};

/* Add the next frames to @sum. While not @playing the notes ring out, and it rewinds. */
void music_mix(struct music *music, bool playing, struct float_frame *sum, int count);

#endif
