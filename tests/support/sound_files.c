// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/sound_files.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/test.h"

void write_sine(const char *path, SF_INFO info, int hz, int ms)
{
	long count = (long)info.samplerate * ms / 1000 * info.channels;
	SNDFILE *file = sf_open(path, SFM_WRITE, &info);
	float *samples = calloc(count + 1, sizeof(*samples));

	assert_non_null(file);
	for (long i = 0; i < count; i++) {
		long frame = i / info.channels;

		samples[i] = (float)sin(2 * M_PI * hz * (double)frame / info.samplerate) / 4;
	}
	assert_int_equal(sf_write_float(file, samples, count), count);
	sf_close(file);
	free(samples);
}

double strength_at(const struct frame *frames, int count, int hz)
{
	double real = 0, imaginary = 0;

	for (int i = 0; i < count; i++) {
		real += frames[i].left * cos(2 * M_PI * hz * i / SAMPLE_RATE);
		imaginary += frames[i].left * sin(2 * M_PI * hz * i / SAMPLE_RATE);
	}
	return 2 * hypot(real, imaginary) / count / INT16_MAX;
}
