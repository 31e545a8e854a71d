// SPDX-License-Identifier: GPL-2.0-or-later
#include "sound.h"

#include <SDL.h>
#include <alsa/asoundlib.h>
#include <err.h>

#define RATE 48000
#define PERIOD_FRAMES 512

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

void sound_open(struct sound *sound)
{
	const SDL_AudioSpec wanted = {
		.freq = RATE,
		.format = AUDIO_S16SYS,
		.channels = 1,
		.samples = PERIOD_FRAMES,
		.callback = fill,
		.userdata = &sound->synth,
	};

	*sound = (struct sound){ .synth.rate = RATE };
	snd_lib_error_set_handler(keep_quiet);
	if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
		sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
	if (!sound->device)
		warnx("playing without sound: %s", SDL_GetError());
	SDL_PauseAudioDevice(sound->device, 0);
}

void sound_follow(struct sound *sound, const struct simulator *sim)
{
	SDL_LockAudioDevice(sound->device);
	sound->synth.hz = sim->panel.tone_hz;
	sound->synth.volume = sim->platform.volume;
	SDL_UnlockAudioDevice(sound->device);
}

void sound_close(struct sound *sound)
{
	SDL_CloseAudioDevice(sound->device);
}
