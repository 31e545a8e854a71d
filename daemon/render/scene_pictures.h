/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The picture files that a renderer's present scene shows: the backdrop, the logo, a question's. */
#ifndef GAMEBOARD_RENDER_SCENE_PICTURES_H
#define GAMEBOARD_RENDER_SCENE_PICTURES_H

#include "render/layout.h"
#include "render/scaled_picture.h"

/* Beside the backdrop. Any more in one scene are not drawn. */
#define SCENE_PICTURES_MAX 8

struct shown_picture {
	struct scaled_picture *picture;
	const struct bitmap *bitmap; /* as the frame has it, though it may be ready by now */
	size_t item; /* its index in the scene */
};

/* Zero it to start with. */
struct scene_pictures {
	struct shown_picture backdrop;
	struct shown_picture items[SCENE_PICTURES_MAX]; /* in the scene's order */
	size_t count;
	struct scaled_picture *logo; /* kept between the scenes that show it */
	/* A bit for each item, and then the backdrop, that was still being decoded. */
	unsigned int pending;
};

void scene_pictures_begin(struct scene_pictures *pictures, const struct layout *layout);
void scene_pictures_end(struct scene_pictures *pictures);

/* Take those of @scene, and let the others go. Unless it may @wait, some can be missing. */
void scene_pictures_update(struct scene_pictures *pictures, const struct scene *scene,
			   const struct layout *layout, bool wait);

/* Of the scene's item @index; or NULL. */
const struct bitmap *scene_pictures_bitmap(const struct scene_pictures *pictures, size_t index);

/* Whether a picture that the frame lacks has become ready. */
bool scene_pictures_arrived(const struct scene_pictures *pictures);

#endif
