// SPDX-License-Identifier: GPL-2.0-or-later
#include <math.h>
#include <stdlib.h>

#include "audio/synth.h"
#include "tests/support/test.h"
#include "util/util.h"

#define RATE 48000
#define FADE_FRAMES (RATE * SYNTH_FADE_MS / 1000)

static int16_t samples[RATE];

/* The height of the sine wave of @hz that is in the second of samples. */
static double strength_at(int hz)
{
	double in_phase = 0, across = 0;

	for (int i = 0; i < RATE; i++) {
		in_phase += samples[i] * sin(2 * M_PI * hz * i / RATE);
		across += samples[i] * cos(2 * M_PI * hz * i / RATE);
	}
	return hypot(in_phase, across) * 2 / RATE;
}

static int peak(int from, int to)
{
	int highest = 0;

	for (int i = from; i < to; i++)
		highest = max(highest, abs(samples[i]));
	return highest;
}

static void a_tone_is_a_square_wave_of_its_pitch(void **state)
{
	static const int pitches[] = { 30, 127, 252, 415, 2000 };

	for (size_t i = 0; i < ARRAY_SIZE(pitches); i++) {
		struct synth synth = { RATE, .hz = pitches[i], .volume = 100 };
		double first;

		synth_render(&synth, samples, RATE, 1);
		first = strength_at(pitches[i]);
		assert_float_equal(first / peak(0, RATE), 4 / M_PI, 0.02);
		assert_float_equal(strength_at(2 * pitches[i]) / first, 0, 0.01);
		assert_float_equal(strength_at(3 * pitches[i]) / first, 1.0 / 3, 0.02);
	}
}

/* The 47th harmonic of 1009 Hz folds down to 577 Hz, at 2% if edges fall on whole samples. */
static void harmonics_do_not_fold_into_false_tones(void **state)
{
	struct synth synth = { RATE, .hz = 1009, .volume = 100 };

	synth_render(&synth, samples, RATE, 1);
	assert_true(strength_at(577) / strength_at(1009) < 0.002);
}

static void starts_stops_and_volume_changes_are_fades(void **state)
{
	struct synth synth = { RATE, .hz = 30, .volume = 100 };
	int full;

	synth_render(&synth, samples, 400, 1);
	synth.volume = 50;
	synth_render(&synth, samples + 400, 200, 1);
	synth.hz = 0;
	synth_render(&synth, samples + 600, 400, 1);

	/* All of it lies within one half of a wave, so any step is a click. */
	full = peak(0, 400);
	assert_in_range(full, 16000, 16400);
	assert_in_range(samples[599], full / 4 - 1, full / 4 + 1);
	assert_true(abs(samples[0]) <= full / FADE_FRAMES + 1);
	for (int i = 1; i < 1000; i++)
		assert_true(abs(samples[i] - samples[i - 1]) <= full / FADE_FRAMES + 1);
	assert_int_equal(peak(600 + FADE_FRAMES + 1, 1000), 0);
}

static void the_size_of_the_pieces_changes_nothing(void **state)
{
	struct synth whole = { RATE, .hz = 310, .volume = 70 }, pieces = whole;

	synth_render(&whole, samples, 1000, 1);
	for (int i = 0; i < 1000; i++) {
		int16_t frame[2];

		synth_render(&pieces, frame, 1, 2);
		assert_int_equal(frame[0], samples[i]);
		assert_int_equal(frame[1], samples[i]);
	}
}

static void what_cannot_be_played_is_silence(void **state)
{
	struct synth silent[] = { { RATE, .hz = 252 },
				  { RATE, .hz = -1, .volume = 100 },
				  { RATE, .hz = RATE, .volume = 100 } };

	for (size_t i = 0; i < ARRAY_SIZE(silent); i++) {
		synth_render(&silent[i], samples, 1000, 1);
		assert_int_equal(peak(0, 1000), 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_tone_is_a_square_wave_of_its_pitch),
		cmocka_unit_test(harmonics_do_not_fold_into_false_tones),
		cmocka_unit_test(starts_stops_and_volume_changes_are_fades),
		cmocka_unit_test(the_size_of_the_pieces_changes_nothing),
		cmocka_unit_test(what_cannot_be_played_is_silence),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
