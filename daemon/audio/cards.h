/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Choosing a sound card by what it is, never by its number. The search blocks. */
#ifndef GAMEBOARD_AUDIO_CARDS_H
#define GAMEBOARD_AUDIO_CARDS_H

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "audio/audio.h"

/* The best first. Someone who has plugged in a card means it to be used. */
enum card_kind { CARD_USB, CARD_OTHER, CARD_HDMI, CARD_JACK, CARD_LOOPBACK, CARD_DUMMY };

struct card {
	enum card_kind kind;
	char name[96]; /* for people */
	char device[AUDIO_DEVICE_SIZE]; /* for ALSA */
};

struct card_search {
	char wanted[AUDIO_DEVICE_SIZE]; /* the device setting */
	char playing[AUDIO_DEVICE_SIZE]; /* a device that is open already, or "" */

	snd_pcm_t *pcm; /* of a better card than that, or NULL */
	struct card found;
	int error; /* why a still better one did not open, or 0 */
	struct card refused;
};

enum card_kind card_kind_of(const char *driver, const char *name);

void cards_search(struct card_search *search);

#endif
