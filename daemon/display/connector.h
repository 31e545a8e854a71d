/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_DISPLAY_CONNECTOR_H
#define GAMEBOARD_DISPLAY_CONNECTOR_H

#include <stdbool.h>
#include <xf86drmMode.h>

#define CONNECTOR_NAME_MAX 64

/* As the kernel has it: "HDMI-A-1". */
void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_MAX]);

/* Composite or S-Video: the mode selects NTSC or PAL, and every mode fills a 4:3 screen. */
bool connector_is_analogue_tv(const drmModeConnector *connector);

/*
 * Higher for a connector that visitors are likelier to see; 0 if unusable. @wanted is a name,
 * or "" for any. Of two that are otherwise equal, the one @in_use wins.
 */
int connector_priority(const drmModeConnector *connector, const char *wanted, bool in_use);

#endif
