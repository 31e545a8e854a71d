/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_GAMEBOARDCTL_SETUP_PATTERN_H
#define GAMEBOARD_GAMEBOARDCTL_SETUP_PATTERN_H

#include <fnmatch.h>
#include <stdbool.h>

/* @pattern is as in a shell, where @(a|b) is either and ?(a) is optional. NULL matches nothing. */
static inline bool matches(const char *pattern, const char *text)
{
	return text && fnmatch(pattern, text, FNM_EXTMATCH) == 0;
}

static inline bool matches_any_case(const char *pattern, const char *text)
{
	return fnmatch(pattern, text, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

#endif
