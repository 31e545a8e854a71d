/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_SIM_FILE_WATCH_H
#define GAMEBOARD_SIM_FILE_WATCH_H

#include "config/settings.h"

/*
 * A number that changes when the settings' files do, or any file that @settings name. Unlike
 * inotify, this follows folders that are yet to be made, and shares that another computer writes.
 */
uint64_t file_watch_hash(const char *settings_path, const struct settings *settings);

#endif
