/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A theme's patterned sprites flash if enough of them cross one place fast enough. The guard
 * meters each frame before it is shown, and has them blurred well before the limit is reached.
 */
#ifndef GAMEBOARD_RENDER_FLASH_GUARD_H
#define GAMEBOARD_RENDER_FLASH_GUARD_H

#include "render/theme.h"
#include "util/error.h"

struct flash_guard;

/* The result is NULL if @theme needs no guard. */
int flash_guard_new(const struct theme *theme, struct flash_guard **result, struct error *err);
void flash_guard_free(struct flash_guard *guard);

/* Give it each scene that is to be shown. Returns whether that needs its sprites blurred. */
bool flash_guard_check(struct flash_guard *guard, const struct scene *scene);

#endif
