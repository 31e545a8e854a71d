/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Serves GET /metrics. A scrape asks the cabinet afresh, but at most once a second. */
#ifndef GAMEBOARD_BRIDGE_EXPORTER_H
#define GAMEBOARD_BRIDGE_EXPORTER_H

#include <microhttpd.h>

#include "broker.h"
#include "link.h"
#include "metrics.h"

#define EXPORTER_CLIENTS_MAX 16

/* Starts out zeroed. */
struct exporter {
	const struct server_config *config;
	const struct link *link;
	const struct broker *broker; /* or NULL */
	struct MHD_Daemon *http;
	sd_event_source *timer;

	struct metrics metrics;
	int64_t fresh_until_us;
	int calls_pending, waiting_count;
	struct MHD_Connection *waiting[EXPORTER_CLIENTS_MAX];
};

/* Does nothing without "listen". Returns 0, or a negative errno value and perhaps @err. */
int exporter_start(struct exporter *exporter, const struct server_config *config,
		   const struct link *link, const struct broker *broker, struct error *err);

#endif
