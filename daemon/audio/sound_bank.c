// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/sound_bank.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "audio/sound_file.h"
#include "util/file.h"

struct sound_bank *sound_bank_new(void)
{
	struct sound_bank *bank = calloc(1, sizeof(*bank));

	return bank ? sound_bank_ref(bank) : NULL;
}

struct sound_bank *sound_bank_ref(struct sound_bank *bank)
{
	bank->references++;
	return bank;
}

static void release(struct bank_sound *sound)
{
	free(sound->frames);
	free(sound->path);
}

void sound_bank_unref(struct sound_bank *bank)
{
	if (!bank || --bank->references)
		return;
	for (int i = 0; i < SOUND_COUNT; i++)
		release(&bank->sounds[i]);
	free(bank);
}

static int load(struct bank_sound *sound, bool streamed, const char *root, const char *path,
		struct error *err)
{
	struct sound_file *file;
	char found[PATH_MAX];
	struct frame *frames;
	int count, ret = sound_file_open(root, path, &file, err);

	if (ret < 0)
		return ret;
	file_locate(root, path, found);
	frames = calloc(SHORT_SOUND_FRAMES_MAX + 1, sizeof(*frames));
	count = frames ? sound_file_read(file, frames, SHORT_SOUND_FRAMES_MAX + 1, false) : 0;
	sound_file_close(file);

	if (streamed || count > SHORT_SOUND_FRAMES_MAX) {
		sound->path = strdup(found);
	} else if (count) {
		sound->frames = calloc(count, sizeof(*frames));
		sound->frame_count = count;
		if (sound->frames)
			memcpy(sound->frames, frames, count * sizeof(*frames));
	}
	if (frames && !count)
		ret = error_set(err, -EINVAL, "%s: this sound is damaged", found);
	else if (!sound->path && !sound->frames)
		ret = error_set(err, -ENOMEM, "%s: %s", found, strerror(ENOMEM));
	free(frames);
	return ret;
}

int sound_bank_load(struct sound_bank *bank, enum sound sound, const char *root, const char *path,
		    struct error *err)
{
	struct bank_sound loaded = { .replaced = true };
	int ret = *path ? load(&loaded, sound == SOUND_MUSIC, root, path, err) : 0;

	if (ret) {
		release(&loaded);
		return ret;
	}
	release(&bank->sounds[sound]);
	bank->sounds[sound] = loaded;
	return 0;
}
