// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/cards.h"

#include <stdio.h>
#include <string.h>

#include "audio/stream.h"
#include "util/util.h"

#define CARDS_MAX 32

enum card_kind card_kind_of(const char *driver, const char *name)
{
	if (strcmp(driver, "USB-Audio") == 0)
		return CARD_USB;
	if (strcasestr(driver, "hdmi") || strcasestr(name, "hdmi"))
		return CARD_HDMI;
	if (strncmp(driver, "bcm2835", strlen("bcm2835")) == 0)
		return CARD_JACK;
	if (strcmp(driver, "Loopback") == 0)
		return CARD_LOOPBACK;
	return strcmp(driver, "Dummy") == 0 ? CARD_DUMMY : CARD_OTHER;
}

/* Returns whether it is a card that @wanted allows. */
static bool take_card(const snd_ctl_card_info_t *info, const char *wanted, struct card *card)
{
	const char *id = snd_ctl_card_info_get_id(info), *name = snd_ctl_card_info_get_name(info);
	const char *driver = snd_ctl_card_info_get_driver(info);

	card->kind = card_kind_of(driver, name);
	snprintf(card->name, sizeof(card->name), "%s [%s]", id, name);
	/*
	 * A Pi's HDMI takes only IEC958 frames, which its default device makes. Other cards'
	 * defaults go through dmix, which would add a delay of its own choosing.
	 */
	snprintf(card->device, sizeof(card->device), "%s:CARD=%s",
		 strcmp(driver, "vc4-hdmi") == 0 ? "default" : "plughw", id);

	if (strcasecmp(wanted, "auto") == 0)
		return card->kind != CARD_DUMMY;
	return strcasecmp(wanted, id) == 0 || strcasecmp(wanted, name) == 0;
}

static void note_refusal(struct card_search *search, const struct card *card, int error)
{
	/* A card with nothing to play on, such as a microphone, has not refused anything. */
	if (search->error || (error == -ENOENT && strcasecmp(search->wanted, "auto") == 0))
		return;
	search->error = error;
	search->refused = *card;
}

static bool describe_card(struct card_search *search, int number, struct card *card)
{
	snd_ctl_card_info_t *info;
	snd_ctl_t *control;
	int ret;

	snd_ctl_card_info_alloca(&info);
	snprintf(card->device, sizeof(card->device), "hw:%d", number);
	if (snd_ctl_open(&control, card->device, 0) < 0)
		return false;
	ret = snd_ctl_card_info(control, info);
	snd_ctl_close(control);
	return ret >= 0 && take_card(info, search->wanted, card);
}

static int best_first(const void *a, const void *b)
{
	const struct card *first = a, *second = b;

	return ((int)first->kind - (int)second->kind) ?: strcmp(first->name, second->name);
}

static int list_cards(struct card_search *search, struct card cards[CARDS_MAX])
{
	int count = 0, number = -1;

	if (strcasecmp(search->wanted, "none") == 0)
		return 0;
	if (strchr(search->wanted, ':')) {
		cards->kind = card_kind_of("", search->wanted);
		snprintf(cards->name, sizeof(cards->name), "%.90s", search->wanted);
		memcpy(cards->device, search->wanted, sizeof(cards->device));
		return 1;
	}
	while (count < CARDS_MAX && snd_card_next(&number) == 0 && number >= 0)
		count += describe_card(search, number, &cards[count]);
	qsort(cards, count, sizeof(*cards), best_first);
	return count;
}

/* We report each failure ourselves, and once; ALSA would at every try. */
static void say_nothing(const char *file, int line, const char *function, int error,
			const char *format, va_list arguments)
{
}

void cards_search(struct card_search *search)
{
	struct card cards[CARDS_MAX];
	int count;

	snd_lib_error_set_local(say_nothing);
	search->pcm = NULL;
	search->error = 0;
	count = list_cards(search, cards);

	for (int i = 0; i < count && !search->pcm; i++) {
		int ret;

		search->found = cards[i];
		if (strcmp(cards[i].device, search->playing) == 0)
			break;
		ret = stream_open_pcm(cards[i].device, &search->pcm);
		if (ret < 0)
			note_refusal(search, &cards[i], ret);
	}
}
