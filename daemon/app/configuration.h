/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which settings the service runs on, when its files may have mistakes. */
#ifndef GAMEBOARD_APP_CONFIGURATION_H
#define GAMEBOARD_APP_CONFIGURATION_H

#include "app/service.h"
#include "config/load.h"

/*
 * For a start, which must not fail over a slip in an edit: the last good settings stand in for
 * bad ones. Zero @load first. NULL as for settings_load().
 */
struct settings *configuration_load(const struct service_options *options,
				    struct settings_load *load);

/* Report on the settings in use, and save them as the last good ones if they are. */
void configuration_report(struct service *service, const struct settings_load *load);

#endif
