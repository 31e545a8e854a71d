// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/synth.h"

#include <math.h>

#include "util/util.h"

/* A square wave is loud for its height, and a TV's resampler needs room to overshoot. */
#define PEAK (INT16_MAX / 2.0F)

/* Squared, so that equal steps of volume sound roughly equal. */
float synth_gain(int volume)
{
	float share = (float)clamp(volume, 0, 100) / 100;

	return share * share;
}

static float wanted_level(const struct synth *synth)
{
	return synth->hz > 0 && synth->hz < synth->rate / 2 ? PEAK * synth_gain(synth->volume) : 0;
}

/* An edge that fell on the nearest sample would add false tones, so it is spread over two. */
static float edge_correction(float phase, float step)
{
	float distance;

	if (phase < step) {
		distance = 1 - phase / step;
		return -distance * distance;
	}
	if (phase > 1 - step) {
		distance = 1 - (1 - phase) / step;
		return distance * distance;
	}
	return 0;
}

static float square(float phase, float step)
{
	if (phase < 0.5F)
		return 1 + edge_correction(phase, step) - edge_correction(phase + 0.5F, step);
	return -1 + edge_correction(phase, step) - edge_correction(phase - 0.5F, step);
}

static float next_sample(struct synth *synth)
{
	synth->level +=
		clamp(synth->fade_target - synth->level, -synth->fade_step, synth->fade_step);
	if (synth->level <= 0)
		return 0;

	synth->phase += synth->phase_step;
	if (synth->phase >= 1)
		synth->phase -= 1;
	return synth->level * square(synth->phase, synth->phase_step);
}

void synth_render(struct synth *synth, int16_t *samples, size_t frames, int channels)
{
	float level = wanted_level(synth);

	if (level != synth->fade_target) {
		synth->fade_target = level;
		synth->fade_step =
			fabsf(level - synth->level) * 1000 / (float)(SYNTH_FADE_MS * synth->rate);
	}
	/* A new pitch takes over the phase of the old one, and a fading tone keeps its pitch. */
	if (level > 0)
		synth->phase_step = (float)synth->hz / (float)synth->rate;

	while (frames--) {
		int16_t sample = (int16_t)next_sample(synth);

		for (int i = 0; i < channels; i++)
			*samples++ = sample;
	}
}
