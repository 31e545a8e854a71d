// SPDX-License-Identifier: GPL-2.0-or-later
/* Each instrument is a sine wave whose phase is bent by a second one, with some filtered noise. */
#include "audio/instruments.h"

#include <math.h>

#include "util/util.h"

#define ATTACK_MS 2
/* A note ends when it has faded to this. */
#define INAUDIBLE 0.002F

static const struct timbre {
	float level;
	float ratio; /* of the second wave's pitch to the note's */
	float brightness; /* how far that bends the phase at first, in cycles */
	float noise; /* its share */
	float glide; /* the pitch at the end, as a part of the first */
	int ring_ms;
} timbres[] = {
	[INSTRUMENT_CLICK] = { 0.40F, 4, 0.12F, 0.05F, 1, 90 },
	[INSTRUMENT_PLUCK] = { 0.40F, 2, 0.30F, 0, 1, 240 },
	[INSTRUMENT_BELL] = { 0.30F, 3, 0.22F, 0, 1, 650 },
	[INSTRUMENT_METAL] = { 0.30F, 1.41F, 0.45F, 0.1F, 1, 200 },
	[INSTRUMENT_HORN] = { 0.38F, 1, 0.55F, 0, 0.97F, 420 },
	[INSTRUMENT_ZAP] = { 0.22F, 0.5F, 0.40F, 0.1F, 0.25F, 170 },
	[INSTRUMENT_BLAST] = { 0.42F, 0.71F, 0.50F, 0.7F, 0.3F, 560 },
	[INSTRUMENT_BASS] = { 0.34F, 1, 0.28F, 0, 1, 500 },
	[INSTRUMENT_KICK] = { 0.40F, 1, 0, 0.05F, 0.12F, 200 },
	[INSTRUMENT_BRUSH] = { 0.10F, 1, 0, 1, 1, 70 },
};

void notes_add(struct notes *notes, struct played_note note)
{
	const struct timbre *timbre = &timbres[note.instrument];
	struct oscillator *oldest = notes->oscillators;
	int frames = (note.ms + timbre->ring_ms) * FRAMES_PER_MS;

	for (int i = 1; i < NOTES_MAX; i++)
		if (notes->oscillators[i].frames_left < oldest->frames_left)
			oldest = &notes->oscillators[i];
	*oldest = (struct oscillator){
		.note = note,
		.frames_left = frames,
		.step = note.hz / SAMPLE_RATE,
		.glide = powf(timbre->glide, 1 / (float)frames),
		.envelope = 1,
		.decay = powf(INAUDIBLE, 1 / (float)frames),
	};
}

static float fraction(float cycles)
{
	return cycles - (float)(int)cycles;
}

/* Two parabolas, corrected to within 0.1 percent. @cycles is not below -1. */
static float sine(float cycles)
{
	float x = 1 - 2 * fraction(cycles + 1);
	float y = 4 * x * (1 - fabsf(x));

	return y * (0.775F + 0.225F * fabsf(y));
}

static float white_noise(struct notes *notes)
{
	notes->noise_state = notes->noise_state * 1664525 + 1013904223;
	return (float)(int32_t)notes->noise_state / (float)INT32_MAX;
}

static float next_sample(struct notes *notes, struct oscillator *o, const struct timbre *timbre)
{
	float wave = sine(o->phase + timbre->brightness * o->envelope * sine(o->modulator_phase));

	/* The noise is low-passed a few octaves above the note, and so follows its glide. */
	o->noise += min(o->step * 24, 1.0F) * (2 * white_noise(notes) - o->noise);
	o->phase = fraction(o->phase + o->step);
	o->modulator_phase = fraction(o->modulator_phase + o->step * timbre->ratio);
	o->step *= o->glide;
	o->attack = min(o->attack + 1000.0F / (ATTACK_MS * SAMPLE_RATE), 1.0F);
	o->envelope *= o->decay;
	return (wave + timbre->noise * (o->noise - wave)) * o->attack * o->envelope;
}

bool notes_mix(struct notes *notes, struct float_frame *sum, int count)
{
	bool busy = false;

	for (struct oscillator *o = notes->oscillators; o < notes->oscillators + NOTES_MAX; o++) {
		const struct timbre *timbre = &timbres[o->note.instrument];
		int waited = min(o->note.delay_frames, count);
		float level = timbre->level * o->note.level;

		busy |= o->frames_left > 0;
		o->note.delay_frames -= waited;
		for (int i = waited; i < count && o->frames_left; i++, o->frames_left--) {
			float sample = level * next_sample(notes, o, timbre);

			sum[i].left += sample * (1 - max(o->note.pan, 0.0F));
			sum[i].right += sample * (1 + min(o->note.pan, 0.0F));
		}
	}
	return busy;
}
