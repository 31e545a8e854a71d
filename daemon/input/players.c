// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/players.h"

#include <string.h>

static bool has_one_stick(const struct event_decoder *decoder)
{
	return decoder->map.kind >= DEVICE_PICADE;
}

static enum player player_by_port(struct event_decoder *const *decoders, size_t count, size_t own)
{
	const char *port = libevdev_get_phys(decoders[own]->device) ?: "";
	int others = 0, before = 0;

	for (size_t i = 0; i < count; i++) {
		int order = strverscmp(libevdev_get_phys(decoders[i]->device) ?: "", port);

		if (i == own || !has_one_stick(decoders[i]))
			continue;
		others++;
		before += order < 0 || (order == 0 && i < own);
	}
	if (!others || !has_one_stick(decoders[own]))
		return PLAYER_SHARED;
	return before % 2 ? PLAYER_TWO : PLAYER_ONE;
}

void players_assign(struct event_decoder *const *decoders, size_t count, const char *player2)
{
	bool named = false;

	for (size_t i = 0; i < count; i++) {
		bool second = device_matches(decoders[i]->device, player2);

		decoders[i]->player = second ? PLAYER_TWO : PLAYER_ONE;
		named |= second;
	}
	for (size_t i = 0; !named && i < count; i++)
		decoders[i]->player = player_by_port(decoders, count, i);
}
