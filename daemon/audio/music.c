// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/music.h"

#include <math.h>

#include "util/util.h"

/* Quavers at 112 beats a minute. */
#define STEP_MS 268
#define STEPS_PER_BAR 8

/* MIDI's numbers for the notes of C major, and the G sharp that leads back to A minor. */
/* clang-format off */
enum {
	REST,
	E2 = 40, F2 = 41, G2 = 43, A2 = 45, C3 = 48, D3 = 50,
	E4 = 64, G4 = 67, GS4 = 68, A4 = 69, B4 = 71,
	C5 = 72, D5 = 74, E5 = 76, F5 = 77, G5 = 79, A5 = 81,
};
enum { MINOR = 3, MAJOR = 4, FIFTH = 7, OCTAVE = 12 };

static const struct bar {
	uint8_t root, third, melody[STEPS_PER_BAR];
} bars[] = {
	{ C3, MAJOR, { E5, 0,  0,  G4, C5, 0,  D5, E5 } },
	{ A2, MINOR, { 0,  C5, 0,  A4, 0,  0,  0,  0  } },
	{ F2, MAJOR, { F5, 0,  0,  A4, C5, 0,  E5, F5 } },
	{ G2, MAJOR, { 0,  D5, 0,  B4, 0,  0,  G4, 0  } },
	{ C3, MAJOR, { E5, 0,  0,  G4, C5, 0,  E5, G5 } },
	{ A2, MINOR, { 0,  A5, 0,  E5, 0,  0,  C5, 0  } },
	{ D3, MINOR, { F5, 0,  D5, 0,  A4, 0,  C5, D5 } },
	{ E2, MAJOR, { 0,  B4, 0,  0,  GS4, 0, E4, 0  } },

	{ A2, MINOR, { A4, 0,  0,  0,  0,  B4, C5, 0  } },
	{ F2, MAJOR, { 0,  0,  A4, 0,  F5, 0,  0,  E5 } },
	{ C3, MAJOR, { 0,  0,  G4, 0,  0,  C5, E5, 0  } },
	{ G2, MAJOR, { D5, 0,  0,  0,  0,  0,  0,  0  } },
	{ F2, MAJOR, { A4, C5, 0,  F5, 0,  A5, 0,  G5 } },
	{ G2, MAJOR, { 0,  0,  D5, 0,  B4, 0,  D5, 0  } },
	{ C3, MAJOR, { C5, 0,  0,  0,  0,  0,  0,  0  } },
	{ G2, MAJOR, { 0,  0,  0,  0,  0,  G4, B4, D5 } },
};
/* clang-format on */

static void play(struct music *music, enum instrument instrument, int midi, float level, float pan)
{
	float hz = 440 * exp2f((float)(midi - A4) / OCTAVE);
	int ms = instrument == INSTRUMENT_BRUSH ? 0 : STEP_MS;

	notes_add(&music->notes,
		  (struct played_note){ instrument, hz, music->frames_to_step, ms, level, pan });
}

/* Drums join only every second time round, so that a visit begins quietly. */
static void play_step(struct music *music)
{
	const struct bar *bar = &bars[music->step / STEPS_PER_BAR % ARRAY_SIZE(bars)];
	const int chord[] = { OCTAVE, OCTAVE + FIFTH, 2 * OCTAVE + bar->third, OCTAVE + FIFTH };
	int step = music->step % STEPS_PER_BAR;

	if (bar->melody[step])
		play(music, INSTRUMENT_BELL, bar->melody[step], 0.9F, 0);
	play(music, INSTRUMENT_PLUCK, bar->root + chord[step % ARRAY_SIZE(chord)], 0.3F,
	     step % 2 ? 0.5F : -0.5F);
	if (step % 3 == 0)
		play(music, INSTRUMENT_BASS, bar->root + (step == 6 ? FIFTH : 0), 0.9F, 0);
	if (music->step < (int)ARRAY_SIZE(bars) * STEPS_PER_BAR)
		return;
	if (step % 4 == 0)
		play(music, INSTRUMENT_KICK, C3, 0.7F, 0);
	if (step % 2)
		play(music, INSTRUMENT_BRUSH, A5 + OCTAVE, 0.5F, 0.3F);
}

void music_mix(struct music *music, bool playing, struct float_frame *sum, int count)
{
	if (!playing) {
		music->step = 0;
		music->frames_to_step = 0;
	} else {
		if (music->frames_to_step < count) {
			play_step(music);
			music->step =
				(music->step + 1) % (2 * (int)ARRAY_SIZE(bars) * STEPS_PER_BAR);
			music->frames_to_step += STEP_MS * FRAMES_PER_MS;
		}
		music->frames_to_step -= count;
	}
	notes_mix(&music->notes, sum, count);
}
