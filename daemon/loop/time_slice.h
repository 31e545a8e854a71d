/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_LOOP_TIME_SLICE_H
#define GAMEBOARD_LOOP_TIME_SLICE_H

/*
 * A thread that wakes waits until the running one has used up its time slice, which is some
 * milliseconds. This asks for the shortest, for the caller and the threads that it starts later, so
 * that a press does not wait for the LCD or the database. Linux ignores it before 6.12.
 */
void time_slice_shorten(void);

#endif
