/* SPDX-License-Identifier: GPL-2.0-or-later */
/* bridge.conf, as docs/fleet.md describes it. */
#ifndef GAMEBOARD_BRIDGE_CONFIG_H
#define GAMEBOARD_BRIDGE_CONFIG_H

#include <limits.h>

#include "address.h"

#define BRIDGE_CONFIG_PATH "/etc/gameboard/bridge.conf"
#define PASSWORD_CREDENTIAL "gameboard-mqtt-password"
#define PREFIX_SIZE 128
#define GROUPS_MAX 8
#define GROUP_SIZE 64

struct mqtt_config {
	char host[HOST_SIZE]; /* empty: no MQTT */
	int port;
	bool tls, commands, home_assistant;
	char username[256], ca_file[PATH_MAX], prefix[PREFIX_SIZE];
	struct groups {
		int count;
		char names[GROUPS_MAX][GROUP_SIZE];
	} groups;
};

struct server_config {
	struct endpoint listen, send_to;
	struct allow_list allow;
};

struct bridge_config {
	int version;
	struct mqtt_config mqtt;
	struct server_config metrics, osc, text;
};

/* @file may be NULL, for the defaults. Returns how many mistakes @listener was told of. */
int bridge_config_read(struct bridge_config *config, FILE *file, const char *name,
		       const struct error_listener *listener);

void bridge_config_write(const struct bridge_config *config, FILE *file);

/* Whether it leaves the bridge nothing to do. */
bool bridge_config_is_idle(const struct bridge_config *config);

#endif
