/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Which settings the service runs on, when its files may have mistakes. */
#ifndef GAMEBOARD_APP_CONFIGURATION_H
#define GAMEBOARD_APP_CONFIGURATION_H

#include "app/service.h"
#include "config/load.h"

/*
 * Load the settings at the start, which a mistake in them must not prevent: the last good settings
 * replace bad ones. Zero @load first. Returns NULL when settings_load() does.
 */
struct settings *configuration_load(const struct service_options *options,
				    struct settings_load *load);

/* Report on the settings in use, and save them as the last good ones if no line is bad. */
void configuration_report(struct service *service, const struct settings_load *load);

#endif
