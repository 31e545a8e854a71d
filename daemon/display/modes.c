// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/modes.h"

#include <stdlib.h>

#include "display/connector.h"
#include "util/time.h"

/* Many televisions prefer 4K, which many cards can only send at 30 Hz. */
#define SMOOTH_HZ_MIN 48

struct ranking {
	const struct display_options *options;
	drmModeModeInfo preferred;
	bool analogue_tv;
};

int64_t mode_period_ns(const drmModeModeInfo *mode)
{
	int64_t period_ns = US_PER_S * mode->htotal * mode->vtotal / max(mode->clock, 1);

	if (mode->flags & DRM_MODE_FLAG_INTERLACE)
		period_ns /= 2;
	if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
		period_ns *= 2;
	return max(period_ns, 1);
}

int64_t mode_blanking_us(const drmModeModeInfo *mode)
{
	return mode_period_ns(mode) * (mode->vtotal - mode->vdisplay) / mode->vtotal / 1000;
}

int mode_refresh_hz(const drmModeModeInfo *mode)
{
	return (2000 * US_PER_S / mode_period_ns(mode) + 1) / 2;
}

/* HDMI's television modes, such as 720x480, say which shape they are for. */
struct point mode_aspect(const drmModeModeInfo *mode, const drmModeConnector *connector)
{
	uint32_t flag = mode->flags & DRM_MODE_FLAG_PIC_AR_MASK;

	if (flag == DRM_MODE_FLAG_PIC_AR_16_9)
		return (struct point){ 16, 9 };
	if (flag == DRM_MODE_FLAG_PIC_AR_4_3 || connector_is_analogue_tv(connector))
		return (struct point){ 4, 3 };
	return (struct point){ 0 };
}

static bool size_as_asked(const drmModeModeInfo *mode, const struct display_options *options)
{
	return !options->width ||
	       (mode->hdisplay == options->width && mode->vdisplay == options->height);
}

bool mode_as_asked(const drmModeModeInfo *mode, const struct display_options *options)
{
	return size_as_asked(mode, options) &&
	       (!options->refresh_hz || mode_refresh_hz(mode) == options->refresh_hz);
}

/* To within 1%, since 1366x768 is not quite 16:9. */
static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
	int64_t one = (int64_t)a->hdisplay * b->vdisplay;
	int64_t other = (int64_t)b->hdisplay * a->vdisplay;

	return llabs(one - other) * 100 <= one;
}

static uint64_t priority(const drmModeModeInfo *mode, const struct ranking *ranking)
{
	const drmModeModeInfo *preferred = &ranking->preferred;
	int refresh_hz = mode_refresh_hz(mode);
	const bool criteria[] = {
		mode_as_asked(mode, ranking->options),
		size_as_asked(mode, ranking->options),
		mode->type & DRM_MODE_TYPE_USERDEF, /* by video= on the kernel's command line */
		/* On analogue TV another rate is another standard, and progressive is half-height. */
		ranking->analogue_tv ? refresh_hz == mode_refresh_hz(preferred) :
				       refresh_hz >= SMOOTH_HZ_MIN,
		ranking->analogue_tv || !(mode->flags & DRM_MODE_FLAG_INTERLACE),
		mode->type & DRM_MODE_TYPE_PREFERRED,
		mode->hdisplay <= preferred->hdisplay && mode->vdisplay <= preferred->vdisplay,
		same_shape(mode, preferred),
	};
	uint64_t total = 0;

	for (size_t i = 0; i < ARRAY_SIZE(criteria); i++)
		total = total << 1 | criteria[i];
	total = total << 32 | (uint32_t)mode->hdisplay * mode->vdisplay;
	return total << 8 | (UINT8_MAX - min(abs(refresh_hz - STEPS_PER_S), UINT8_MAX));
}

static int compare(const void *first, const void *second, void *ranking)
{
	uint64_t a = priority(first, ranking), b = priority(second, ranking);

	return (a < b) - (a > b);
}

void modes_rank(drmModeConnector *connector, const struct display_options *options)
{
	/* The kernel lists the preferred mode first, or else the largest. */
	struct ranking ranking = { options, connector->modes[0],
				   connector_is_analogue_tv(connector) };

	qsort_r(connector->modes, connector->count_modes, sizeof(*connector->modes), compare,
		&ranking);
}
