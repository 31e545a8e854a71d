/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Our scenes, redrawn whole by SDL2's software renderer as a careful program would. */
#ifndef GAMEBOARD_BENCH_SDL_PEER_H
#define GAMEBOARD_BENCH_SDL_PEER_H

#include "render/renderer.h"

struct sdl_peer;

/*
 * It draws into @buffer, which is @size. If @scaled_up, it draws only the field, at 640x480,
 * and stretches that without a filter. Any failure ends the program.
 */
struct sdl_peer *sdl_peer_new(const struct framebuffer *buffer, struct point size, bool scaled_up);
void sdl_peer_free(struct sdl_peer *peer);

/* Not to be timed: makes a texture of each sprite and text, and a list of SDL's calls. */
void sdl_peer_prepare(struct sdl_peer *peer, const struct scene *scene);

void sdl_peer_draw(struct sdl_peer *peer);

#endif
