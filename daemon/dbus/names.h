/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the daemon and its clients agree on. See docs/control.md. */
#ifndef GAMEBOARD_DBUS_NAMES_H
#define GAMEBOARD_DBUS_NAMES_H

#define BUS_NAME "org.gameboard.Cabinet1"
#define BUS_PATH "/org/gameboard/Cabinet1"
#define BUS_INTERFACE BUS_NAME
#define BUS_ERROR_BUSY BUS_NAME ".Error.Busy"

#define PRESS_MS_MAX 10000
#define MESSAGE_SECONDS_MAX 86400

#endif
