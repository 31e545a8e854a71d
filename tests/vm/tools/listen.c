// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Listens to an ALSA device until it has heard a number of square-wave tones, and prints
 * "HZ MILLISECONDS PEAK CLICKS" for each. A click is a jump in loudness or in phase.
 */
#include <alsa/asoundlib.h>
#include <err.h>

#include "util/lines.h"

#define RATE 48000
#define PIECE_FRAMES 480
#define TIMEOUT_S 30

/* An edge passes through zero, so loudness is the greatest of a few samples. */
#define WINDOW 4
/* A fade over a millisecond or more stays below this. */
#define JUMP_PERCENT_MAX (100 * WINDOW * 1000 / RATE)

struct tone {
	int frames, peak, worst_jump, phase_jumps;
	int edges, first_edge, last_edge, half_period;
	int sign;
};

struct ear {
	int recent[WINDOW];
	int loudness;
	struct tone tone;
};

static void hear_edge(struct tone *tone)
{
	int half_period = tone->frames - tone->last_edge;

	if (!tone->edges++)
		tone->first_edge = tone->frames;
	if (tone->edges > 2 && abs(half_period - tone->half_period) > 2)
		tone->phase_jumps++;
	tone->half_period = half_period;
	tone->last_edge = tone->frames;
}

static void print_tone(const struct tone *tone)
{
	int span = max(tone->last_edge - tone->first_edge, 1);
	bool jumped = tone->worst_jump * 100 > tone->peak * JUMP_PERCENT_MAX;

	printf("%d %d %d %d\n", ((tone->edges - 1) * RATE + span) / (2 * span),
	       tone->frames * 1000 / RATE, tone->peak, tone->phase_jumps + jumped);
}

/* Returns whether a tone has just ended. */
static bool hear(struct ear *ear, int sample)
{
	int sign = (sample > 0) - (sample < 0), loudness = 0;
	struct tone *tone = &ear->tone;

	memmove(ear->recent + 1, ear->recent, sizeof(ear->recent) - sizeof(ear->recent[0]));
	ear->recent[0] = abs(sample);
	for (int i = 0; i < WINDOW; i++)
		loudness = max(loudness, ear->recent[i]);
	if (!loudness && !tone->frames)
		return false;

	tone->frames++;
	tone->peak = max(tone->peak, loudness);
	tone->worst_jump = max(tone->worst_jump, abs(loudness - ear->loudness));
	ear->loudness = loudness;
	if (sign * tone->sign < 0)
		hear_edge(tone);
	tone->sign = sign ?: tone->sign;
	if (loudness)
		return false;
	print_tone(tone);
	*tone = (struct tone){ 0 };
	return true;
}

static void check(long ret, const char *device)
{
	if (ret < 0)
		errx(EXIT_FAILURE, "%s: %s", device, snd_strerror((int)ret));
}

int main(int argc, char **argv)
{
	int16_t frames[PIECE_FRAMES][2];
	struct ear ear = { 0 };
	snd_pcm_t *pcm;
	int64_t tones;

	if (argc != 3 || !parse_integer(argv[2], 1, 100, &tones))
		errx(EXIT_USAGE, "usage: listen DEVICE TONES");
	check(snd_pcm_open(&pcm, argv[1], SND_PCM_STREAM_CAPTURE, 0), argv[1]);
	check(snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2, RATE, 0,
				 500000),
	      argv[1]);
	check(snd_pcm_start(pcm), argv[1]);

	for (long heard = 0, count; tones > 0; heard += count) {
		if (heard > TIMEOUT_S * RATE)
			errx(EXIT_FAILURE, "%s: no more tones", argv[1]);
		count = snd_pcm_readi(pcm, frames, PIECE_FRAMES);
		check(count, argv[1]);
		for (int i = 0; i < count && tones > 0; i++) {
			if (frames[i][0] != frames[i][1])
				errx(EXIT_FAILURE, "%s: the channels differ", argv[1]);
			tones -= hear(&ear, frames[i][0]);
		}
	}
	return EXIT_SUCCESS;
}
