// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/cards.h"

#include <stdio.h>
#include <string.h>

#include "audio/stream.h"
#include "util/util.h"

/* The upper half of this byte counts the screen's short audio descriptors. */
#define ELD_DESCRIPTOR_COUNT 5

static enum card_kind kind_of(const char *driver, const char *name)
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

struct card card_describe(int number, const char *id, const char *driver, const char *name)
{
	struct card card = { kind_of(driver, name), !strcmp(driver, "vc4-hdmi"), .number = number };

	snprintf(card.id, sizeof(card.id), "%s", id);
	snprintf(card.name, sizeof(card.name), "%s", name);
	snprintf(card.label, sizeof(card.label), "%s [%s]", id, name);
	/*
	 * vc4 takes only IEC958 frames, which ALSA's own default for it makes; "default" itself
	 * may be redefined. Other cards' defaults go through dmix, which adds a delay.
	 */
	snprintf(card.device, sizeof(card.device), "%s:CARD=%s",
		 card.is_vc4 ? "sysdefault" : "plughw", id);
	return card;
}

static bool is_automatic(const struct card_search *search)
{
	return strcasecmp(search->wanted, "auto") == 0;
}

static bool is_wanted(const struct card_search *search, const struct card *card)
{
	if (is_automatic(search))
		return card->kind != CARD_DUMMY;
	return card->number < 0 || strcasecmp(search->wanted, card->id) == 0 ||
	       strcasecmp(search->wanted, card->name) == 0;
}

static void note_refusal(struct card_search *search, const struct card *card, int error)
{
	/* A card with nothing to play on, such as a microphone, has not refused anything. */
	if (error == -ENOENT && is_automatic(search))
		return;
	/* Keep the best card's error, unless that is a mute screen, which is not worth a retry. */
	if (search->error && search->error != CARD_MUTE_SCREEN)
		return;
	search->error = error;
	search->refused = *card;
}

/*
 * Whether an HDMI card's port carries a picture, or will once the screen is on. The display
 * switches off all other connectors of its DRM card. The @port-th vc4 card is HDMI-A-@port's.
 */
static bool port_is_used(const struct card_search *search, const struct card *card, int port)
{
	const char *connector = search->screen.connector;
	char own[24];

	if (!*connector)
		return search->screen.dark;
	if (!card->is_vc4)
		return true;
	/* On a Pi 5 other connectors have other DRM cards, and the console can keep HDMI lit. */
	if (strncmp(connector, "HDMI", strlen("HDMI")) != 0)
		return !is_automatic(search);
	snprintf(own, sizeof(own), "HDMI-A-%d", port);
	return strcmp(connector, own) == 0;
}

static int best_first(const void *a, const void *b)
{
	const struct card *first = a, *second = b;

	return ((int)first->kind - (int)second->kind) ?: strcmp(first->label, second->label);
}

/* By the name, which the driver fixes, since ids can be changed. */
static int vc4_port(const struct card *card, const struct card *cards, int count)
{
	int port = 1;

	for (int i = 0; i < count; i++)
		port += cards[i].is_vc4 && strcmp(cards[i].name, card->name) < 0;
	return port;
}

int cards_rank(struct card_search *search, struct card *cards, int count)
{
	int ports[CARDS_MAX], kept = 0;

	qsort(cards, count, sizeof(*cards), best_first);
	for (int i = 0; i < count; i++)
		ports[i] = vc4_port(&cards[i], cards, count);
	for (int i = 0; i < count; i++) {
		if (!is_wanted(search, &cards[i]))
			continue;
		if (cards[i].kind != CARD_HDMI || port_is_used(search, &cards[i], ports[i]))
			cards[kept++] = cards[i];
		else
			note_refusal(search, &cards[i], CARD_MUTE_SCREEN);
	}
	return kept;
}

static snd_ctl_t *open_control(int number)
{
	snd_ctl_t *control;
	char device[16];

	snprintf(device, sizeof(device), "hw:%d", number);
	return snd_ctl_open(&control, device, 0) < 0 ? NULL : control;
}

static bool read_card(int number, struct card *card)
{
	snd_ctl_t *control = open_control(number);
	snd_ctl_card_info_t *info;
	int ret;

	if (!control)
		return false;
	snd_ctl_card_info_alloca(&info);
	ret = snd_ctl_card_info(control, info);
	snd_ctl_close(control);
	*card = card_describe(number, snd_ctl_card_info_get_id(info),
			      snd_ctl_card_info_get_driver(info), snd_ctl_card_info_get_name(info));
	return ret >= 0;
}

static int list_cards(const char *wanted, struct card cards[CARDS_MAX])
{
	int count = 0, number = -1;

	if (strcasecmp(wanted, "none") == 0)
		return 0;
	if (strchr(wanted, ':')) {
		*cards = (struct card){ kind_of("", wanted), .number = -1 };
		snprintf(cards->label, sizeof(cards->label), "%.90s", wanted);
		snprintf(cards->device, sizeof(cards->device), "%s", wanted);
		return 1;
	}
	while (count < CARDS_MAX && snd_card_next(&number) == 0 && number >= 0)
		count += read_card(number, &cards[count]);
	return count;
}

bool eld_lists_audio(const uint8_t *eld)
{
	return eld[ELD_DESCRIPTOR_COUNT] >> 4;
}

/* A card that has no ELD control is taken to be heard. */
static bool screen_is_mute(const struct card *card)
{
	snd_ctl_t *control = open_control(card->number);
	snd_ctl_elem_value_t *eld;
	int ret;

	if (!control)
		return false;
	snd_ctl_elem_value_alloca(&eld);
	snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
	snd_ctl_elem_value_set_name(eld, "ELD");
	ret = snd_ctl_elem_read(control, eld);
	snd_ctl_close(control);
	return ret >= 0 && !eld_lists_audio(snd_ctl_elem_value_get_bytes(eld));
}

/* In Linux 6.12 vc4 updates the ELD control only as the card is opened, so that comes first. */
static int open_card(struct card_search *search, const struct card *card)
{
	int ret = stream_open_pcm(card->device, &search->pcm);

	if (ret < 0 || card->kind != CARD_HDMI || !is_automatic(search) || !screen_is_mute(card))
		return ret;
	snd_pcm_close(search->pcm);
	search->pcm = NULL;
	return CARD_MUTE_SCREEN;
}

void cards_search(struct card_search *search)
{
	struct card cards[CARDS_MAX];
	int count;

	search->pcm = NULL;
	search->waits_for_screen = false;
	search->error = 0;
	count = cards_rank(search, cards, list_cards(search->wanted, cards));

	for (int i = 0; i < count && !search->pcm; i++) {
		int ret;

		search->found = cards[i];
		/* vc4 warns and times out if its card is prepared while the port is off. */
		search->waits_for_screen = cards[i].kind == CARD_HDMI && search->screen.dark;
		if (search->waits_for_screen || strcmp(cards[i].device, search->playing) == 0)
			break;
		ret = open_card(search, &cards[i]);
		if (ret < 0)
			note_refusal(search, &cards[i], ret);
	}
}
