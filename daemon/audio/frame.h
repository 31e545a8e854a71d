/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The one format in which sound is kept and mixed. */
#ifndef GAMEBOARD_AUDIO_FRAME_H
#define GAMEBOARD_AUDIO_FRAME_H

#include <stdint.h>

#define SAMPLE_RATE 48000
#define FRAMES_PER_MS (SAMPLE_RATE / 1000)

struct frame {
	int16_t left, right;
};

/* Sounds are summed in these, where 1 is full scale. */
struct float_frame {
	float left, right;
};

static inline void frame_add(struct float_frame *sum, struct frame frame)
{
	sum->left += (float)frame.left / INT16_MAX;
	sum->right += (float)frame.right / INT16_MAX;
}

#endif
