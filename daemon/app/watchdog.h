/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Feeds systemd's watchdog for as long as the game's time passes and its frames are shown. */
#ifndef GAMEBOARD_APP_WATCHDOG_H
#define GAMEBOARD_APP_WATCHDOG_H

struct service;

/* Does nothing if the unit has no watchdog. Returns 0 or a negative errno value. */
int watchdog_start(struct service *service);

#endif
