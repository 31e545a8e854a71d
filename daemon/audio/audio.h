/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet's sound. No call blocks. */
#ifndef GAMEBOARD_AUDIO_AUDIO_H
#define GAMEBOARD_AUDIO_AUDIO_H

#include <stdbool.h>
#include <systemd/sd-event.h>

#include "loop/health.h"

#define AUDIO_DEVICE_SIZE 128

struct audio_options {
	const char *device; /* as the setting has it; "" means "auto" */
	int volume; /* from 0 to 100 */
	bool awake; /* if so, the stream runs even through silence; if not, the card is closed */
};

/* A back end embeds this in its own state, and its create() sets @ops. */
struct audio {
	const struct audio_ops *ops;
};

struct audio_ops {
	/* Idle until configure(). It reports COMPONENT_SOUND; having no card is not an error. */
	int (*create)(sd_event *loop, const struct health_listener *health, struct audio **result);
	void (*free)(struct audio *audio);
	/* The same options again cost nothing. */
	void (*configure)(struct audio *audio, const struct audio_options *options);
	/* HDMI sound depends on the picture: pass on each display_client.screen_changed(). */
	void (*set_screen)(struct audio *audio, const char *connector, bool lit);
	void (*set_tone)(struct audio *audio, int hz); /* 0 is silence */
};

/* ALSA. It chooses a card, and follows cards as they come and go. */
extern const struct audio_ops alsa_audio_ops;

#endif
