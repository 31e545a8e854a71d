// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/scanout.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "util/time.h"

struct scanout scanout_open(const char *path)
{
	struct scanout scanout = { .fd = open(path, O_RDWR | O_CLOEXEC) };
	drmModeRes *resources = drmModeGetResources(scanout.fd);

	if (!resources || !resources->count_crtcs)
		errx(EXIT_FAILURE, "%s is no display card", path);
	drmDropMaster(scanout.fd);
	scanout.crtc = resources->crtcs[0];
	drmModeFreeResources(resources);
	return scanout;
}

uint32_t scanout_framebuffer(const struct scanout *scanout)
{
	struct drm_mode_crtc crtc = { .crtc_id = scanout->crtc };

	if (drmIoctl(scanout->fd, DRM_IOCTL_MODE_GETCRTC, &crtc))
		err(EXIT_FAILURE, "asking what the screen shows");
	return crtc.fb_id;
}

int64_t scanout_wait_us(const struct scanout *scanout)
{
	drmVBlank vblank = { .request = { .type = DRM_VBLANK_RELATIVE, .sequence = 1 } };

	if (drmWaitVBlank(scanout->fd, &vblank))
		err(EXIT_FAILURE, "waiting for a vblank");
	return vblank.reply.tval_sec * US_PER_S + vblank.reply.tval_usec;
}

struct shown scanout_map(const struct scanout *scanout, uint32_t framebuffer)
{
	struct drm_mode_fb_cmd about = { .fb_id = framebuffer };
	uint64_t offset;
	void *pixels;

	if (drmIoctl(scanout->fd, DRM_IOCTL_MODE_GETFB, &about) ||
	    drmModeMapDumbBuffer(scanout->fd, about.handle, &offset))
		err(EXIT_FAILURE, "finding framebuffer %u", framebuffer);
	pixels = mmap(NULL, (size_t)about.pitch * about.height, PROT_READ, MAP_SHARED, scanout->fd,
		      offset);
	if (pixels == MAP_FAILED)
		err(EXIT_FAILURE, "mapping framebuffer %u", framebuffer);
	return (struct shown){ { pixels, about.pitch }, about.width, about.height };
}
