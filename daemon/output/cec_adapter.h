/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The kernel's HDMI-CEC adapters. A message takes up to a second, so this is not for the loop. */
#ifndef GAMEBOARD_OUTPUT_CEC_ADAPTER_H
#define GAMEBOARD_OUTPUT_CEC_ADAPTER_H

#include "board/sysfs.h"

#define CEC_DEVICES "/dev/cec*"
#define HINT_CEC_ADAPTER "Use an HDMI port with the KMS driver, or set [screen] cec = off."

enum cec_request { CEC_REQUEST_POLL, CEC_REQUEST_WAKE, CEC_REQUEST_STANDBY };

struct cec_port {
	bool is_source; /* it can send, and is not a television's own adapter */
	bool plugged; /* it has a physical address; some televisions take that away in standby */
	char connector[32]; /* "HDMI-A-1", or empty if the kernel does not say */
};

/* Whether @port may lead to the screen on @connector, which is empty if there has been none. */
bool cec_port_may_reach(const struct cec_port *port, const char *connector);

/*
 * Sends @request to the television on @connector, and leaves the adapter's name in @file. Returns
 * 0, -ENODEV if there is no adapter, -ENONET if there is no hotplug signal, -EHOSTDOWN if the
 * television does not answer, or another negative errno value.
 */
int cec_send(const char *connector, enum cec_request request, struct path *file);

#endif
