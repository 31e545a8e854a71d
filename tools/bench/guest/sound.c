// SPDX-License-Identifier: GPL-2.0-or-later
/* From an edge on a button's pin until its sound's first sample leaves the card, an snd-aloop. */
#include <alsa/asoundlib.h>
#include <err.h>

#include "audio/frame.h"
#include "core/random.h"
#include "loop/clock.h"
#include "tests/support/rig.h"
#include "tools/bench/figures.h"
#include "tools/bench/guest/measures.h"

#define SEED 4
#define FAR_END "hw:Loopback,1"
#define BUFFER_US (200 * US_PER_MS)
#define PIECE_FRAMES (50 * FRAMES_PER_MS)
#define TAP_US (20 * US_PER_MS)

struct listener {
	snd_pcm_t *pcm;
	int64_t frames_read;
	int64_t epoch_us; /* when frame 0 was played */
};

static void check(long ret)
{
	if (ret < 0)
		errx(EXIT_FAILURE, FAR_END ": %s", snd_strerror((int)ret));
}

static struct listener start_listening(void)
{
	struct listener listener = { .epoch_us = TIME_NEVER };

	check(snd_pcm_open(&listener.pcm, FAR_END, SND_PCM_STREAM_CAPTURE, 0));
	check(snd_pcm_set_params(listener.pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
				 SAMPLE_RATE, 0, BUFFER_US));
	check(snd_pcm_start(listener.pcm));
	return listener;
}

static int64_t length_us(int64_t frames)
{
	return frames * US_PER_S / SAMPLE_RATE;
}

/*
 * Listens until @until_us, and returns when the first sound was played, or TIME_NEVER.
 * Frames arrive in batches and never early, so the promptest batch dates them all.
 */
static int64_t first_sound_us(struct listener *listener, int64_t until_us)
{
	struct frame frames[PIECE_FRAMES];
	int64_t first = -1;

	while (clock_now_us() < until_us) {
		snd_pcm_sframes_t count = snd_pcm_readi(listener->pcm, frames, PIECE_FRAMES);
		snd_pcm_sframes_t unread = snd_pcm_avail(listener->pcm);

		check(min(count, unread));
		for (int i = 0; i < count && first < 0; i++)
			if (frames[i].left)
				first = listener->frames_read + i;
		listener->frames_read += count;
		listener->epoch_us =
			min(listener->epoch_us,
			    clock_now_us() - length_us(listener->frames_read + unread));
	}
	return first < 0 ? TIME_NEVER : listener->epoch_us + length_us(first);
}

void measure_sound(const char *prefix, int presses, int pause_ms)
{
	struct listener listener = start_listening();
	struct samples latencies_ms = { 0 };
	struct rng rng = { SEED };
	int rig = rig_open();

	for (int i = 0; i < presses; i++) {
		int64_t pressed_us, heard_us;

		first_sound_us(&listener, clock_now_us() + pause_ms * US_PER_MS);
		pressed_us = clock_now_us() + TAP_US + rng_below(&rng, TAP_US);
		rig_tap(rig, i % 2 ? BUTTON_LEFT : BUTTON_RIGHT, pressed_us, TAP_US);
		heard_us = first_sound_us(&listener, pressed_us + BUFFER_US);
		if (heard_us == TIME_NEVER || heard_us < pressed_us)
			errx(EXIT_FAILURE, "no sound answered a press out of silence");
		samples_add(&latencies_ms, (double)(heard_us - pressed_us) / US_PER_MS);
	}
	figure(samples_median(&latencies_ms), "%ssound_ms", prefix);
	figure(samples_percentile(&latencies_ms, 100), "%ssound_worst_ms", prefix);
}

void expect_sound(void)
{
	struct listener listener = start_listening();

	if (first_sound_us(&listener, clock_now_us() + BUFFER_US) == TIME_NEVER)
		errx(EXIT_FAILURE, "the card is silent");
}
