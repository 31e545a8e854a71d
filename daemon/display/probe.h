/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Looks at every card for the best screen. It reads EDIDs, so it belongs on a worker. */
#ifndef GAMEBOARD_DISPLAY_PROBE_H
#define GAMEBOARD_DISPLAY_PROBE_H

#include "display/connector.h"
#include "display/display.h"

/* A card of which we are the master. */
struct card {
	int fd; /* -1 for none */
	char path[32];
};

struct screen {
	struct card card;
	drmModeConnector *connector; /* with its modes ranked; NULL for none */
	char name[CONNECTOR_NAME_MAX];
	drmModePropertyBlobRes *edid; /* NULL if it has none */
	bool link_failed;
};

#define NO_SCREEN ((struct screen){ .card.fd = -1 })

enum probe_outcome { PROBE_NOTHING, PROBE_FAILED, PROBE_DENIED, PROBE_HELD, PROBE_FOUND };

struct probe {
	enum probe_outcome outcome;
	struct screen found; /* the caller's to release; its card may be the present one */
	struct error err; /* why nothing was found */
	bool present_card_lost;
};

/* The @present screen wins a tie, and its card stays open. */
void probe_cards(const struct display_options *options, const struct screen *present,
		 struct probe *probe);

/* Whether both are the same monitor on the same connector. */
bool screen_equal(const struct screen *a, const struct screen *b);

/* Leaves no screen. The card is closed, which can block, unless it is @kept_fd. */
void screen_release(struct screen *screen, int kept_fd);

#endif
