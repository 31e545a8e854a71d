// SPDX-License-Identifier: GPL-2.0-or-later
#include "sound.h"

#include <SDL.h>
#include <alsa/asoundlib.h>
#include <err.h>

#include "audio/synth.h"

#define RATE 48000
#define PERIOD_FRAMES 512

static struct {
	struct audio audio;
	SDL_AudioDeviceID device; /* 0 if there is none */
	struct synth synth;
} sound = { { &sdl_audio_ops }, .synth.rate = RATE };

/* On SDL's thread, which holds the device's lock. */
static void fill(void *synth, Uint8 *bytes, int length)
{
	synth_render(synth, (int16_t *)bytes, length / sizeof(int16_t), 1);
}

/* ALSA would otherwise take eight lines to say that there is no card. */
static void keep_quiet(const char *file, int line, const char *function, int error,
		       const char *format, ...)
{
}

static int create(sd_event *loop, const struct health_listener *health, struct audio **result)
{
	const SDL_AudioSpec wanted = {
		.freq = RATE,
		.format = AUDIO_S16SYS,
		.channels = 1,
		.samples = PERIOD_FRAMES,
		.callback = fill,
		.userdata = &sound.synth,
	};

	*result = &sound.audio;
	snd_lib_error_set_handler(keep_quiet);
	if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
		sound.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
	if (!sound.device)
		warnx("playing without sound: %s", SDL_GetError());
	SDL_PauseAudioDevice(sound.device, 0);
	return 0;
}

static void destroy(struct audio *audio)
{
	SDL_CloseAudioDevice(sound.device);
}

static void set_for_callback(int *member, int value)
{
	SDL_LockAudioDevice(sound.device);
	*member = value;
	SDL_UnlockAudioDevice(sound.device);
}

static void configure(struct audio *audio, const struct audio_options *options)
{
	set_for_callback(&sound.synth.volume, options->volume);
}

static void set_tone(struct audio *audio, int hz)
{
	set_for_callback(&sound.synth.hz, hz);
}

const struct audio_ops sdl_audio_ops = {
	.create = create,
	.free = destroy,
	.configure = configure,
	.set_tone = set_tone,
};
