/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A square wave that starts, stops and changes without a click. It is pure, and has no lock. */
#ifndef GAMEBOARD_AUDIO_SYNTH_H
#define GAMEBOARD_AUDIO_SYNTH_H

#include <stddef.h>
#include <stdint.h>

#define SYNTH_FADE_MS 4

/* Set the first three members, and zero the rest. Change @hz and @volume at any time. */
struct synth {
	int rate; /* frames a second */
	int hz; /* 0 is silence */
	int volume; /* from 0 to 100 */

	float phase, phase_step; /* in cycles */
	float level, fade_target, fade_step;
};

/* What a volume from 0 to 100 multiplies samples by. */
float synth_gain(int volume);

/* Fill @samples with @frames frames, each the same in all of its @channels. */
void synth_render(struct synth *synth, int16_t *samples, size_t frames, int channels);

#endif
