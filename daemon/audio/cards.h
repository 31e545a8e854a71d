/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Choosing a sound card by what it is, never by its number. */
#ifndef GAMEBOARD_AUDIO_CARDS_H
#define GAMEBOARD_AUDIO_CARDS_H

#include <alsa/asoundlib.h>
#include <stdbool.h>

#include "audio/audio.h"

#define CARDS_MAX 32

/* The kernel's own ENOTSUPP, which vc4 gives for a DVI screen. We give it for any mute one. */
#define CARD_MUTE_SCREEN (-524)

/* The best first. Someone who has plugged in a card means it to be used. */
enum card_kind { CARD_USB, CARD_OTHER, CARD_HDMI, CARD_JACK, CARD_LOOPBACK, CARD_DUMMY };

struct card {
	enum card_kind kind;
	bool is_vc4; /* it belongs to one of a Pi's HDMI ports */
	char id[16], name[80]; /* as "aplay -l" shows them */
	char label[100]; /* for messages */
	char device[AUDIO_DEVICE_SIZE]; /* for ALSA */
	int number; /* ALSA's, or -1 for a device that the settings name */
};

/* The screen that the cabinet draws on. */
struct card_screen {
	char connector[64]; /* "" if there is none */
	bool dark; /* it is switched off, in a modeset, or not probed yet */
};

struct card_search {
	char wanted[AUDIO_DEVICE_SIZE]; /* the device setting */
	char playing[AUDIO_DEVICE_SIZE]; /* a device that is open already, or "" */
	struct card_screen screen;

	snd_pcm_t *pcm; /* of a better card than that, or NULL */
	bool waits_for_screen; /* @found is an HDMI card that cannot be tried yet */
	struct card found;
	int error; /* why a still better one did not open, or 0 */
	struct card refused;
};

struct card card_describe(int number, const char *id, const char *driver, const char *name);

/* Sorts @cards, the best first, and drops those that are not to be tried. Returns how many stay. */
int cards_rank(struct card_search *search, struct card *cards, int count);

/* @eld is a screen's EDID-Like Data, as an HDMI card's ELD control has it. */
bool eld_lists_audio(const uint8_t *eld);

/* This blocks. */
void cards_search(struct card_search *search);

#endif
