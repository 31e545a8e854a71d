/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the fake sound cards need to know about the fake DRM card's HDMI ports. */
#ifndef FAKE_DRM_H
#define FAKE_DRM_H

#include <linux/types.h>

#define FAKE_HDMI_PORTS 2

/* An HDMI screen with speakers, one without, and a DVI screen. */
enum fake_screen { FAKE_TV, FAKE_MONITOR, FAKE_DVI };

struct fake_hdmi {
	bool plugged;
	enum fake_screen screen;
	int modeset; /* the number of the one that lit the port; 0 while it is off */
};

struct fake_hdmi fake_drm_hdmi(int index);

#endif
