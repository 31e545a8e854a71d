/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_UTIL_UTIL_H
#define GAMEBOARD_UTIL_UTIL_H

#include <stddef.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(n) (1U << (n))
#define container_of(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

/* These evaluate their arguments more than once. */
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define clamp(value, low, high) min(max(value, low), high)

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* The exit status of every program after a wrong call. */
#define EXIT_USAGE 2

#endif
