// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/picture.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/test.h"
#include "render/palette.h"

#define PADDING_PIXELS 7
#define RUBBISH_BYTE 0x5a
#define RUBBISH 0x5a5a5a5aU

struct picture picture_new(struct render_options options)
{
	size_t pitch = (options.width + PADDING_PIXELS) * sizeof(uint32_t);
	struct picture picture = { .options = options };
	struct error err;

	if (renderer_new(&options, &picture.renderer, &err))
		fail_msg("%s", err.text);
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		picture.buffers[i] = (struct framebuffer){ malloc(pitch * options.height), pitch };
		assert_non_null(picture.buffers[i].pixels);
		memset(picture.buffers[i].pixels, RUBBISH_BYTE, pitch * options.height);
	}
	return picture;
}

void picture_free(struct picture *picture)
{
	for (picture->front = 0; picture->front < RENDER_BUFFERS; picture->front++) {
		for (int y = 0; y < picture->options.height; y++)
			for (int x = 0; x < PADDING_PIXELS; x++)
				if (picture_row(picture, y)[picture->options.width + x] != RUBBISH)
					fail_msg("the padding of row %d was written to", y);
		free(picture->buffers[picture->front].pixels);
	}
	renderer_free(picture->renderer);
}

struct scene *picture_scene(const struct picture *picture)
{
	static struct scene scene;

	scene_begin(&scene, renderer_margin(picture->renderer));
	return &scene;
}

size_t picture_flip(struct picture *picture, const struct scene *scene)
{
	picture->front = !picture->front;
	return renderer_paint(picture->renderer, scene, picture->front,
			      &picture->buffers[picture->front]);
}

void picture_redraw(struct picture *picture, const struct scene *scene)
{
	renderer_forget(picture->renderer);
	renderer_paint(picture->renderer, scene, picture->front, &picture->buffers[picture->front]);
}

uint32_t *picture_row(const struct picture *picture, int y)
{
	const struct framebuffer *buffer = &picture->buffers[picture->front];

	return buffer->pixels + y * (buffer->pitch / sizeof(uint32_t));
}

struct rect picture_bounds(const struct picture *picture, uint32_t colour, bool has_it)
{
	int width = picture->options.width, height = picture->options.height;
	struct rect bounds = { width, height, 0, 0 };

	for (int y = 0; y < height; y++) {
		const uint32_t *row = picture_row(picture, y);

		for (int x = 0; x < width; x++)
			if ((row[x] == palette_colour(colour)) == has_it)
				bounds = (struct rect){ min(bounds.left, x), min(bounds.top, y),
							max(bounds.right, x + 1), y + 1 };
	}
	return bounds;
}

void assert_same_picture(const struct picture *picture, const struct picture *wanted)
{
	const struct render_options *options = &picture->options;

	for (int y = 0; y < options->height; y++) {
		const uint32_t *row = picture_row(picture, y), *wanted_row = picture_row(wanted, y);
		int x = 0;

		if (!memcmp(row, wanted_row, options->width * sizeof(*row)))
			continue;
		while (row[x] == wanted_row[x])
			x++;
		fail_msg("at %dx%d turned by %d, pixel %d,%d is %08x, not %08x", options->width,
			 options->height, options->rotation, x, y, row[x], wanted_row[x]);
	}
}
