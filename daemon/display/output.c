// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/output.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

#include "util/time.h"

static int create_buffer(int fd, const drmModeModeInfo *mode, struct dumb_buffer *buffer)
{
	uint32_t handles[4] = { 0 }, pitches[4] = { 0 }, offsets[4] = { 0 };
	uint64_t map_offset;
	void *pixels;

	if (drmModeCreateDumbBuffer(fd, mode->hdisplay, mode->vdisplay, 32, 0, handles, pitches,
				    &buffer->size))
		return -errno;
	buffer->handle = handles[0];
	if (drmModeAddFB2(fd, mode->hdisplay, mode->vdisplay, DRM_FORMAT_XRGB8888, handles, pitches,
			  offsets, &buffer->id, 0) ||
	    drmModeMapDumbBuffer(fd, buffer->handle, &map_offset))
		return -errno;
	pixels = mmap(NULL, buffer->size, PROT_WRITE, MAP_SHARED, fd, map_offset);
	if (pixels == MAP_FAILED)
		return -errno;
	buffer->memory = (struct framebuffer){ pixels, pitches[0] };
	return 0;
}

static void destroy_buffers(struct output *output)
{
	for (int i = 0; i < RENDER_BUFFERS; i++) {
		struct dumb_buffer *buffer = &output->buffers[i];

		if (buffer->memory.pixels)
			munmap(buffer->memory.pixels, buffer->size);
		if (buffer->id)
			drmModeRmFB(output->pipeline.fd, buffer->id);
		if (buffer->handle)
			drmModeDestroyDumbBuffer(output->pipeline.fd, buffer->handle);
		*buffer = (struct dumb_buffer){ 0 };
	}
}

static int try_mode(struct output *output, const drmModeModeInfo *mode)
{
	int error = max(mode->hdisplay, mode->vdisplay) > RENDER_SIDE_MAX ? -ERANGE : 0;

	output->mode = *mode;
	for (int i = 0; i < RENDER_BUFFERS && !error; i++)
		error = create_buffer(output->pipeline.fd, mode, &output->buffers[i]);
	if (!error)
		error = pipeline_set(&output->pipeline, mode, output->buffers[0].id, true,
				     DRM_MODE_ATOMIC_TEST_ONLY);
	if (error)
		destroy_buffers(output);
	return error;
}

static int try_modes(struct output *output, const drmModeConnector *connector)
{
	int error = -ENODEV;

	for (int i = 0; i < connector->count_modes && error; i++)
		error = try_mode(output, &connector->modes[i]);
	return error;
}

int output_new(const struct screen *screen, struct output **result)
{
	struct output *output = calloc(1, sizeof(*output));
	int error;

	if (!output)
		return -ENOMEM;
	error = pipeline_find(screen->card.fd, screen->connector, &output->pipeline);
	if (!error)
		error = try_modes(output, screen->connector);
	if (error) {
		free(output);
		return error;
	}
	*result = output;
	return 0;
}

void output_free(struct output *output)
{
	if (!output)
		return;
	destroy_buffers(output);
	free(output);
}

int output_enable(const struct output *output, bool enabled)
{
	return pipeline_set(&output->pipeline, &output->mode, output->buffers[output->front].id,
			    enabled, 0);
}

int output_flip(struct output *output)
{
	int error = pipeline_flip(&output->pipeline, output->buffers[!output->front].id);

	if (!error)
		output->front = !output->front;
	return error;
}

/* Flips are the only events that we ask for. */
int output_read_flip(const struct output *output, int64_t *vblank_us)
{
	struct drm_event_vblank event;
	ssize_t length = read(output->pipeline.fd, &event, sizeof(event));

	if (length < 0 && errno == EAGAIN)
		return 0;
	if (length != sizeof(event))
		return length < 0 ? -errno : -EIO;
	*vblank_us = event.tv_sec * US_PER_S + event.tv_usec;
	return 1;
}

bool output_last_vblank(const struct output *output, int64_t *vblank_us)
{
	uint64_t time_ns;

	if (drmCrtcGetSequence(output->pipeline.fd, output->pipeline.crtc, NULL, &time_ns))
		return false;
	/* It is 0 if the vblank interrupt was off, and the driver cannot work the time out. */
	if (time_ns)
		*vblank_us = time_ns / 1000;
	return true;
}
