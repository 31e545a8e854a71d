/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * A picture file, decoded at the size at which it is shown. All who ask for the same one share
 * it, so a screenshot or a reload costs no second copy of the backdrop. Any thread may call these.
 */
#ifndef GAMEBOARD_RENDER_SCALED_PICTURE_H
#define GAMEBOARD_RENDER_SCALED_PICTURE_H

#include "render/picture_file.h"
#include "render/theme.h"

struct scaled_picture;

/*
 * Start decoding, on a thread of its own, unless that has been done. The bytes of @source, if it
 * has any, belong to @owner. Returns a reference, or NULL for lack of memory.
 */
struct scaled_picture *scaled_picture_get(const struct picture_source *source,
					  const struct theme *owner, const struct fit *fit);
void scaled_picture_put(struct scaled_picture *picture);

/* The rest take NULL too, as a picture that could not be read. */
bool scaled_picture_is_ready(const struct scaled_picture *picture);
void scaled_picture_wait(const struct scaled_picture *picture);

/* NULL until it is ready, and if the file could not be read. */
const struct bitmap *scaled_picture_bitmap(const struct scaled_picture *picture);

#endif
