/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Sound files for tests, and ways to measure what comes out of them. */
#ifndef GAMEBOARD_TESTS_SUPPORT_SOUND_FILES_H
#define GAMEBOARD_TESTS_SUPPORT_SOUND_FILES_H

#include <sndfile.h>

#include "audio/frame.h"

/* A sine of @hz at a quarter of full scale, in each channel. @info needs no length. */
void write_sine(const char *path, SF_INFO info, int hz, int ms);

/* How strong @hz is in the left channel, where a sine at full scale gives 1. */
double strength_at(const struct frame *frames, int count, int hz);

#endif
