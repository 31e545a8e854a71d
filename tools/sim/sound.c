// SPDX-License-Identifier: GPL-2.0-or-later
#include "sound.h"

#include <SDL.h>
#include <alsa/asoundlib.h>
#include <err.h>

#define PERIOD_FRAMES 512

static struct {
	struct audio audio;
	SDL_AudioDeviceID device; /* 0 if there is none */
} sound = { { &sdl_audio_ops } };

static void fill(void *mixer, Uint8 *bytes, int length)
{
	mixer_render(mixer, (struct frame *)bytes, length / (int)sizeof(struct frame), false);
}

/* ALSA would otherwise take eight lines to say that there is no card. */
static void keep_quiet(const char *file, int line, const char *function, int error,
		       const char *format, ...)
{
}

static int create(sd_event *loop, struct mixer *mixer, const struct health_listener *health,
		  struct audio **result)
{
	const SDL_AudioSpec wanted = {
		.freq = SAMPLE_RATE,
		.format = AUDIO_S16SYS,
		.channels = 2,
		.samples = PERIOD_FRAMES,
		.callback = fill,
		.userdata = mixer,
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

const struct audio_ops sdl_audio_ops = {
	.create = create,
	.free = destroy,
};
