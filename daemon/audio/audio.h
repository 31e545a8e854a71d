/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The cabinet's tone through ALSA. It watches for cards and screens by itself, and
 * reports COMPONENT_SOUND. No call here blocks, and saying the same again costs nothing.
 */
#ifndef GAMEBOARD_AUDIO_AUDIO_H
#define GAMEBOARD_AUDIO_AUDIO_H

#include <stdbool.h>
#include <systemd/sd-event.h>

#include "loop/health.h"

#define AUDIO_DEVICE_SIZE 128

struct audio;

/* Asleep and silent, on "auto". Having no sound card is no failure. @health is copied. */
int audio_new(sd_event *loop, const struct health_listener *health, struct audio **result);
void audio_free(struct audio *audio);

/*
 * "auto" takes the best card that opens: USB, then any other that was added, then HDMI,
 * then the headphone jack. "none" takes none. Anything else is a card's id or name, as
 * "aplay -l" shows them, or, if it has a colon, an ALSA device such as "hdmi:CARD=vc4hdmi1".
 */
void audio_set_device(struct audio *audio, const char *device);

/* Awake, the stream runs even through silence. Asleep, the card is closed and nothing wakes. */
void audio_set_awake(struct audio *audio, bool awake);

/* From 0 to 100. */
void audio_set_volume(struct audio *audio, int volume);

/* 0 is silence. */
void audio_set_tone(struct audio *audio, int hz);

#endif
