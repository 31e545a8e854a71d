// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/report.h"

#include <errno.h>
#include <string.h>

#include "display/modes.h"

#define HINT_PLUG "Plug in a screen and switch it on, or check the connector setting."
#define HINT_HELD "Stop the desktop or the boot splash. The cabinet keeps trying."
#define HINT_DRIVER "Look for the display driver's messages in the kernel log."
#define HINT_MODE "Choose one of the modes in /sys/class/drm/*/modes."
#define HINT_FONT "Install the font, or correct the font setting."

void report_picture(const struct health_listener *listener, const struct screen *screen,
		    const drmModeModeInfo *mode, const struct display_options *options,
		    const struct error *font_error)
{
	const char *warning = "", *hint = "";

	if (*font_error->text) {
		warning = font_error->text;
		hint = HINT_FONT;
	} else if (!mode_as_asked(mode, options)) {
		warning = "the mode in the settings cannot be had";
		hint = HINT_MODE;
	}
	health_report(listener, COMPONENT_SCREEN, HEALTH_OK, hint, "%s on %s, %dx%d at %d Hz%s%s",
		      screen->name, screen->card.path, mode->hdisplay, mode->vdisplay,
		      mode_refresh_hz(mode), *warning ? "; " : "", warning);
}

void report_no_screen(const struct health_listener *listener, const struct probe *probe)
{
	static const struct {
		enum health_state state;
		const char *hint;
	} reports[] = {
		[PROBE_NOTHING] = { HEALTH_MISSING, HINT_PLUG },
		[PROBE_FAILED] = { HEALTH_FAULTY, HINT_DRIVER },
		[PROBE_DENIED] = { HEALTH_DENIED, HINT_PERMISSION },
		[PROBE_HELD] = { HEALTH_MISSING, HINT_HELD },
	};

	health_report(listener, COMPONENT_SCREEN, reports[probe->outcome].state,
		      reports[probe->outcome].hint, "%s", probe->err.text);
}

void report_no_renderer(const struct health_listener *listener, const struct error *err)
{
	health_report(listener, COMPONENT_SCREEN, HEALTH_FAULTY, HINT_FONT, "%s", err->text);
}

void report_failure(const struct health_listener *listener, const struct screen *screen, int error)
{
	if (error == -ENODEV)
		health_report(listener, COMPONENT_SCREEN, HEALTH_MISSING, HINT_PLUG, "%s has gone",
			      screen->card.path);
	else
		health_report(listener, COMPONENT_SCREEN, HEALTH_FAULTY, HINT_DRIVER,
			      "%s on %s: %s", screen->name, screen->card.path,
			      error == -ETIMEDOUT ? "a page flip never completed" :
						    strerror(-error));
}
