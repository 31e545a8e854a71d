/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Why something that came from outside was refused, in words for a person. */
#ifndef GAMEBOARD_UTIL_ERROR_H
#define GAMEBOARD_UTIL_ERROR_H

#include "util/util.h"

struct error {
	char text[768];
};

/* Returns @error, a negative errno value, so that a caller can fail in one statement. */
int error_set(struct error *err, int error, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
