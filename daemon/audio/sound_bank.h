/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The sounds that a theme replaces. A short one is decoded once, and a long one is streamed. */
#ifndef GAMEBOARD_AUDIO_SOUND_BANK_H
#define GAMEBOARD_AUDIO_SOUND_BANK_H

#include <stdbool.h>

#include "audio/frame.h"
#include "core/sounds.h"
#include "util/error.h"

/* If every sound had this length, they would take 5 MiB. */
#define SHORT_SOUND_FRAMES_MAX SAMPLE_RATE

/* With neither frames nor a path, one that is replaced is silent. */
struct bank_sound {
	bool replaced;
	int frame_count;
	struct frame *frames;
	char *path;
};

/* It does not change once it is shared. Only one thread at a time counts references. */
struct sound_bank {
	int references;
	struct bank_sound sounds[SOUND_COUNT];
};

/* With one reference and nothing replaced, or NULL for lack of memory. */
struct sound_bank *sound_bank_new(void);
struct sound_bank *sound_bank_ref(struct sound_bank *bank);
void sound_bank_unref(struct sound_bank *bank);

/* An empty @path is silence. After a failure, which fills @err, the sound is as it was. */
int sound_bank_load(struct sound_bank *bank, enum sound sound, const char *root, const char *path,
		    struct error *err);

#endif
