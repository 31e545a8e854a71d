/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Why something that came from outside was refused, in words for a person. */
#ifndef GAMEBOARD_UTIL_ERROR_H
#define GAMEBOARD_UTIL_ERROR_H

#include "util/util.h"

struct error {
	char text[768];
};

/* For work that goes on past each mistake. A NULL @report ignores them. */
struct error_listener {
	void (*report)(void *context, const struct error *err);
	void *context;
};

static inline void error_report(const struct error_listener *listener, const struct error *err)
{
	if (listener->report)
		listener->report(listener->context, err);
}

/* Returns @error, a negative errno value, so that a caller can fail in one statement. */
int error_set(struct error *err, int error, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
