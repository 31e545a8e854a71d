/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The flash meter, on a visitor's screen and lamps. */
#ifndef GAMEBOARD_TESTS_SUPPORT_VISITOR_FLASHES_H
#define GAMEBOARD_TESTS_SUPPORT_VISITOR_FLASHES_H

#include "render/flash_meter.h"
#include "tests/support/visitor.h"

/* A child presses at random. A daredevil does too, but every other press is Faster. */
enum player { NOBODY, EXPERT, CHILD, DAREDEVIL };

/* Fails, naming @what, if the next @seconds pass the limit. @theme may be NULL. */
void visitor_watch(struct visitor *visitor, const struct theme *theme, enum player player,
		   int seconds, const char *what);

#endif
