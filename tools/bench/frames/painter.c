// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/painter.h"

#include <err.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

/* Each library rounds its blending in its own way, and layers add that up. */
#define CHANNEL_TOLERANCE 8

void *must(void *allocated)
{
	if (!allocated || allocated == MAP_FAILED)
		errx(EXIT_FAILURE, "out of memory");
	return allocated;
}

double cpu_time_us(void)
{
	struct timespec now;

	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

struct framebuffer framebuffer_new(struct point size)
{
	size_t pitch = size.x * sizeof(uint32_t);

	return (struct framebuffer){ must(mmap(NULL, pitch * size.y, PROT_READ | PROT_WRITE,
					       MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0)),
				     pitch };
}

void framebuffer_free(const struct framebuffer *buffer, struct point size)
{
	munmap(buffer->pixels, buffer->pitch * size.y);
}

struct painter *painter_new(const struct painter_kind *kind, const struct render_options *options)
{
	struct painter *painter = kind->create(options);

	painter->kind = kind;
	painter->size = (struct point){ options->width, options->height };
	for (int i = 0; i < RENDER_BUFFERS; i++)
		painter->buffers[i] = framebuffer_new(painter->size);
	return painter;
}

void painter_free(struct painter *painter)
{
	for (int i = 0; i < RENDER_BUFFERS; i++)
		framebuffer_free(&painter->buffers[i], painter->size);
	painter->kind->free(painter);
}

/* Reading the clock is a system call, which takes as long as a small frame. */
double painter_time_us(struct painter *painter, const struct scene *scene)
{
	double before_us, start_us;

	if (painter->kind->prepare)
		painter->kind->prepare(painter, scene);
	cpu_time_us();
	before_us = cpu_time_us();
	start_us = cpu_time_us();
	painter->kind->paint(painter, scene);
	return cpu_time_us() - start_us - (start_us - before_us);
}

void painter_compare(const struct painter *ours, const struct painter *peer)
{
	const uint32_t *wanted = ours->buffers[ours->front].pixels;
	const uint32_t *found = peer->buffers[peer->front].pixels;

	for (int i = 0; i < ours->size.x * ours->size.y; i++)
		for (int shift = 0; wanted[i] != found[i] && shift < 24; shift += 8)
			if (abs((int)(wanted[i] >> shift & 0xff) -
				(int)(found[i] >> shift & 0xff)) > CHANNEL_TOLERANCE)
				errx(EXIT_FAILURE, "%s painted %06x at %d,%d, and we %06x",
				     peer->kind->name, found[i] & 0xffffff, i % ours->size.x,
				     i / ours->size.x, wanted[i] & 0xffffff);
}

struct ours {
	struct painter base;
	struct renderer *renderer;
	size_t written;
};

static struct painter *create(const struct render_options *options)
{
	struct ours *ours = must(calloc(1, sizeof(*ours)));
	struct error error;

	if (renderer_new(options, &ours->renderer, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	return &ours->base;
}

static void destroy(struct painter *painter)
{
	renderer_free(container_of(painter, struct ours, base)->renderer);
	free(painter);
}

/* As display/presenter.c does it. */
static void paint(struct painter *painter, const struct scene *scene)
{
	struct ours *ours = container_of(painter, struct ours, base);

	if (renderer_holds(ours->renderer, scene, painter->front))
		return;
	painter->front = !painter->front;
	ours->written += renderer_paint(ours->renderer, scene, painter->front,
					&painter->buffers[painter->front]);
}

size_t painter_pixels_written(const struct painter *ours)
{
	return container_of(ours, const struct ours, base)->written;
}

const struct painter_kind our_painter = { "ours", create, destroy, NULL, paint };
