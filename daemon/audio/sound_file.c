// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/sound_file.h"

#include <errno.h>
#include <math.h>
#include <sndfile.h>
#include <speex/speex_resampler.h>
#include <stdlib.h>
#include <string.h>

#include "util/file.h"
#include "util/util.h"

#define CHANNELS_MAX 8
#define RATE_MIN 1000
#define RATE_MAX 768000
#define BLOCK_FRAMES 1024

struct sound_file {
	SNDFILE *decoder;
	SF_INFO info;
	SpeexResamplerState *resampler;
	int flush_frames; /* of silence, still needed to push the end through the resampler */
	int taken, filled; /* of the block */
	struct frame block[BLOCK_FRAMES];
};

static int start_decoding(struct sound_file *file, const char *path, struct error *err)
{
	const SF_INFO *info = &file->info;

	file->decoder = sf_open(path, SFM_READ, &file->info);
	if (!file->decoder)
		return error_set(
			err, -EINVAL,
			"%s: this is not a sound that can be read; save it as WAV, Ogg, FLAC or MP3",
			path);
	if (info->frames <= 0)
		return error_set(err, -EINVAL, "%s: this sound is empty", path);
	if (info->channels > CHANNELS_MAX || info->samplerate < RATE_MIN ||
	    info->samplerate > RATE_MAX)
		return error_set(err, -E2BIG,
				 "%s: a sound may have up to %d channels, and %d to %d Hz", path,
				 CHANNELS_MAX, RATE_MIN, RATE_MAX);
	file->resampler = speex_resampler_init(2, info->samplerate, SAMPLE_RATE,
					       SPEEX_RESAMPLER_QUALITY_DEFAULT, NULL);
	if (!file->resampler)
		return error_set(err, -ENOMEM, "%s: %s", path, strerror(ENOMEM));
	speex_resampler_skip_zeros(file->resampler);
	file->flush_frames = speex_resampler_get_input_latency(file->resampler);
	return 0;
}

int sound_file_open(const char *root, const char *path, struct sound_file **result,
		    struct error *err)
{
	char found[PATH_MAX];
	FILE *readable;
	int ret = file_open_input(root, path, &readable, err);

	if (ret < 0)
		return ret;
	fclose(readable);
	file_locate(root, path, found);
	*result = calloc(1, sizeof(**result));
	if (!*result)
		return error_set(err, -ENOMEM, "%s: %s", found, strerror(ENOMEM));
	ret = start_decoding(*result, found, err);
	if (ret < 0) {
		sound_file_close(*result);
		*result = NULL;
	}
	return ret;
}

void sound_file_close(struct sound_file *file)
{
	if (!file)
		return;
	if (file->decoder)
		sf_close(file->decoder);
	if (file->resampler)
		speex_resampler_destroy(file->resampler);
	free(file);
}

/* A file of floats can hold any value, or one that is not a number. */
static int16_t to_integer(float sample)
{
	return (int16_t)(isnan(sample) ? 0 : clamp(sample, -1.0F, 1.0F) * INT16_MAX);
}

/* Surround sound becomes mono, as the order of its channels differs between formats. */
static struct frame to_stereo(const float *samples, int channels)
{
	float sum = 0;

	if (channels == 2)
		return (struct frame){ to_integer(samples[0]), to_integer(samples[1]) };
	for (int i = 0; i < channels; i++)
		sum += samples[i] / (float)channels;
	return (struct frame){ to_integer(sum), to_integer(sum) };
}

static void decode_block(struct sound_file *file, bool repeat)
{
	/* Read as integers, a file of floats would be silent. */
	float samples[BLOCK_FRAMES * CHANNELS_MAX];
	int count = (int)sf_readf_float(file->decoder, samples, BLOCK_FRAMES);

	if (count <= 0 && repeat && sf_seek(file->decoder, 0, SEEK_SET) == 0)
		count = (int)sf_readf_float(file->decoder, samples, BLOCK_FRAMES);
	for (int i = 0; i < count; i++)
		file->block[i] =
			to_stereo(samples + (size_t)i * file->info.channels, file->info.channels);
	if (count <= 0) {
		count = min(file->flush_frames, BLOCK_FRAMES);
		file->flush_frames -= count;
		memset(file->block, 0, sizeof(file->block));
	}
	file->taken = 0;
	file->filled = count;
}

int sound_file_read(struct sound_file *file, struct frame *frames, int count, bool repeat)
{
	int done = 0;

	while (done < count) {
		spx_uint32_t taken, given = count - done;

		if (file->taken == file->filled)
			decode_block(file, repeat);
		taken = file->filled - file->taken;
		if (!taken)
			break;
		speex_resampler_process_interleaved_int(
			file->resampler, (const int16_t *)(file->block + file->taken), &taken,
			(int16_t *)(frames + done), &given);
		file->taken += (int)taken;
		done += (int)given;
	}
	return done;
}

int sound_file_find(const char *root, const char *path, char *found, struct error *err)
{
	struct sound_file *file;
	int ret = sound_file_open(root, path, &file, err);

	if (ret < 0)
		return ret;
	sound_file_close(file);
	return file_locate(root, path, found);
}
