/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The cabinet's screen. It draws only after invalidate(), or while the scene is moving. */
#ifndef GAMEBOARD_DISPLAY_DISPLAY_H
#define GAMEBOARD_DISPLAY_DISPLAY_H

#include <systemd/sd-event.h>

#include "loop/health.h"
#include "render/renderer.h"

struct display;

/* All may be left zero. The display copies the strings, and takes a reference to the theme. */
struct display_options {
	/* "HDMI-A-1", in any letter case; NULL or "" for the best there is. */
	const char *connector;
	int width, height; /* of the mode; 0 for the screen's preferred one */
	int refresh_hz; /* to the nearest whole number; 0 for any */
	int rotation;
	struct margins margins;
	const char *font;
	const struct theme *theme;
	/* As in struct render_options; 0 to go by the connector and the mode. */
	struct point aspect;
};

struct display_client {
	/*
	 * Add to a begun scene how things will look at @when_us, which never goes back.
	 * This is the last moment at which input can still reach that frame: give input's
	 * event sources a priority at or above SD_EVENT_PRIORITY_NORMAL, and they run first.
	 * It may call invalidate(), which asks for a further frame.
	 */
	void (*draw)(void *context, int64_t when_us, struct scene *scene);
	void *context;
	/* COMPONENT_SCREEN is HEALTH_OK while there is a screen to draw on, powered or not. */
	struct health_listener health;
	/*
	 * Called from the loop before and after each modeset, switching on and off included.
	 * @connector is "" if there is no screen. @lit is true once it sends a picture.
	 */
	void (*screen_changed)(void *context, const char *connector, bool lit);
	/* A scene with timed_cue has been on the screen since @vblank_us. May be NULL. */
	void (*cue_shown)(void *context, int64_t vblank_us);
};

struct display_ops {
	/*
	 * Having no screen is not an error. The first report of health comes from the loop.
	 * Returns 0 or a negative errno value.
	 */
	int (*create)(sd_event *loop, const struct display_options *options,
		      const struct display_client *client, struct display **result);
	void (*free)(struct display *display);
	/* The scene may have changed. Cheap: an unchanged scene is neither painted nor flipped. */
	void (*invalidate)(struct display *display);
	/* On at first. While it is off the monitor sleeps, and no frame is drawn. */
	void (*set_power)(struct display *display, bool on);
	/* The same options again cost nothing. After -ENAMETOOLONG nothing has changed. */
	int (*configure)(struct display *display, const struct display_options *options);
	/* False once flips have stalled, and reopening the card has not helped. */
	bool (*responsive)(const struct display *display);
	/*
	 * For render_png(): the screen as a visitor sees it, or 640x480 if there is none.
	 * The font's name and the theme last until the next configure().
	 */
	struct render_options (*screenshot_options)(const struct display *display);
};

/* A back end embeds this in its own state, and its create() sets @ops. */
struct display {
	const struct display_ops *ops;
};

/* Atomic KMS. It finds a card and a connector, waits for them if it must, and follows hotplug. */
extern const struct display_ops kms_display_ops;

#endif
