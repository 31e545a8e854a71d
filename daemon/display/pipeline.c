// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/pipeline.h"

#include <errno.h>
#include <xf86drm.h>

#include "display/property.h"

struct request {
	int fd;
	drmModeAtomicReq *atomic;
	int error; /* the first */
};

static bool is_primary_plane_of(int fd, uint32_t id, int crtc_index)
{
	drmModePlane *plane = drmModeGetPlane(fd, id);
	bool fits = plane && plane->possible_crtcs >> crtc_index & 1;

	drmModeFreePlane(plane);
	return fits && property_find(fd, id, "type").value == DRM_PLANE_TYPE_PRIMARY;
}

static uint32_t find_plane(int fd, int crtc_index)
{
	drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
	uint32_t found = 0;

	for (uint32_t i = 0; planes && i < planes->count_planes && !found; i++)
		if (is_primary_plane_of(fd, planes->planes[i], crtc_index))
			found = planes->planes[i];
	drmModeFreePlaneResources(planes);
	return found;
}

int pipeline_find(int fd, const drmModeConnector *connector, struct pipeline *pipeline)
{
	uint32_t possible_crtcs = drmModeConnectorGetPossibleCrtcs(fd, connector);
	drmModeRes *resources = drmModeGetResources(fd);

	*pipeline = (struct pipeline){ .fd = fd, .connector = connector->connector_id };
	for (int i = 0; resources && i < resources->count_crtcs && !pipeline->plane; i++) {
		pipeline->crtc = resources->crtcs[i];
		if (possible_crtcs >> i & 1)
			pipeline->plane = find_plane(fd, i);
	}
	drmModeFreeResources(resources);
	if (!pipeline->plane)
		return -ENOTSUP;
	pipeline->framebuffer_property = property_find(fd, pipeline->plane, "FB_ID").id;
	return 0;
}

static void set(struct request *request, uint32_t object, const char *name, uint64_t value)
{
	uint32_t property = property_find(request->fd, object, name).id;
	int ret = drmModeAtomicAddProperty(request->atomic, object, property, value);

	if (ret < 0 && !request->error)
		request->error = ret;
}

/* The console may be on other connectors, and the last master may have left a cursor. */
static void switch_off_the_rest(struct request *request, const struct pipeline *pipeline)
{
	drmModeRes *resources = drmModeGetResources(pipeline->fd);
	drmModePlaneRes *planes = drmModeGetPlaneResources(pipeline->fd);

	for (int i = 0; resources && i < resources->count_connectors; i++)
		if (resources->connectors[i] != pipeline->connector)
			set(request, resources->connectors[i], "CRTC_ID", 0);
	for (int i = 0; resources && i < resources->count_crtcs; i++) {
		if (resources->crtcs[i] == pipeline->crtc)
			continue;
		set(request, resources->crtcs[i], "MODE_ID", 0);
		set(request, resources->crtcs[i], "ACTIVE", false);
	}
	for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
		if (planes->planes[i] == pipeline->plane)
			continue;
		set(request, planes->planes[i], "FB_ID", 0);
		set(request, planes->planes[i], "CRTC_ID", 0);
	}
	drmModeFreePlaneResources(planes);
	drmModeFreeResources(resources);
}

static void cover_screen(struct request *request, const struct pipeline *pipeline,
			 const drmModeModeInfo *mode, uint32_t framebuffer)
{
	set(request, pipeline->plane, "FB_ID", framebuffer);
	set(request, pipeline->plane, "CRTC_ID", pipeline->crtc);
	set(request, pipeline->plane, "SRC_X", 0);
	set(request, pipeline->plane, "SRC_Y", 0);
	set(request, pipeline->plane, "SRC_W", (uint64_t)mode->hdisplay << 16);
	set(request, pipeline->plane, "SRC_H", (uint64_t)mode->vdisplay << 16);
	set(request, pipeline->plane, "CRTC_X", 0);
	set(request, pipeline->plane, "CRTC_Y", 0);
	set(request, pipeline->plane, "CRTC_W", mode->hdisplay);
	set(request, pipeline->plane, "CRTC_H", mode->vdisplay);
	/* The renderer does the rotating, whatever the console had the plane do. */
	if (property_find(pipeline->fd, pipeline->plane, "rotation").id)
		set(request, pipeline->plane, "rotation", DRM_MODE_ROTATE_0);
}

/* Frees the request. */
static int commit(struct request *request, uint32_t flags)
{
	int error = request->error ?:
				     drmModeAtomicCommit(request->fd, request->atomic,
							 flags | DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);

	drmModeAtomicFree(request->atomic);
	return error;
}

int pipeline_set(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t framebuffer,
		 bool enabled, uint32_t flags)
{
	struct request request = { .fd = pipeline->fd };
	uint32_t mode_blob;
	int error = drmModeCreatePropertyBlob(pipeline->fd, mode, sizeof(*mode), &mode_blob);

	if (error)
		return error;
	request.atomic = drmModeAtomicAlloc();
	switch_off_the_rest(&request, pipeline);
	set(&request, pipeline->connector, "CRTC_ID", pipeline->crtc);
	set(&request, pipeline->crtc, "MODE_ID", mode_blob);
	set(&request, pipeline->crtc, "ACTIVE", enabled);
	/* A DisplayPort link that has failed is retrained only when this is set. */
	if (property_find(pipeline->fd, pipeline->connector, "link-status").id)
		set(&request, pipeline->connector, "link-status", DRM_MODE_LINK_STATUS_GOOD);
	cover_screen(&request, pipeline, mode, framebuffer);

	error = commit(&request, flags);
	drmModeDestroyPropertyBlob(pipeline->fd, mode_blob);
	return error;
}

int pipeline_disable_all(int fd)
{
	struct request request = { fd, drmModeAtomicAlloc() };

	switch_off_the_rest(&request, &(struct pipeline){ .fd = fd });
	return commit(&request, 0);
}

/* Not through drmModeAtomicCommit(), which allocates. */
int pipeline_flip(const struct pipeline *pipeline, uint32_t framebuffer)
{
	uint32_t property_count = 1;
	uint64_t value = framebuffer;
	struct drm_mode_atomic flip = {
		.flags = DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT,
		.count_objs = 1,
		.objs_ptr = (uintptr_t)&pipeline->plane,
		.count_props_ptr = (uintptr_t)&property_count,
		.props_ptr = (uintptr_t)&pipeline->framebuffer_property,
		.prop_values_ptr = (uintptr_t)&value,
	};

	return drmIoctl(pipeline->fd, DRM_IOCTL_MODE_ATOMIC, &flip) ? -errno : 0;
}
