/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_LOOP_REALTIME_H
#define GAMEBOARD_LOOP_REALTIME_H

/*
 * Give the calling thread the lowest real-time priority, if RLIMIT_RTPRIO grants one. An ordinary
 * thread that wakes can wait milliseconds for its turn, so a press would wait for the LCD or the
 * database. Threads that it starts later are ordinary ones.
 */
void realtime_request(void);

#endif
