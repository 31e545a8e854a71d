// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/report.h"

#include <errno.h>
#include <string.h>

#include "display/modes.h"

#define REMEDY_PLUG "Plug in a screen and switch it on, or check the connector setting."
#define REMEDY_HELD "Stop the desktop or the boot splash. The cabinet keeps trying."
#define REMEDY_DRIVER "Look for the display driver's messages in the kernel log."
#define REMEDY_MODE "Choose one of the modes in /sys/class/drm/*/modes."
#define REMEDY_FONT "Install the font, or correct the font setting."

void report_picture(const struct health_listener *listener, const struct screen *screen,
		    const drmModeModeInfo *mode, const struct display_options *options,
		    const struct problem *font_problem)
{
	const char *flaw = "", *remedy = "";

	if (*font_problem->text) {
		flaw = font_problem->text;
		remedy = REMEDY_FONT;
	} else if (!mode_as_asked(mode, options)) {
		flaw = "the mode in the settings cannot be had";
		remedy = REMEDY_MODE;
	}
	health_report(listener, PART_SCREEN, HEALTH_OK, remedy, "%s on %s, %dx%d at %d Hz%s%s",
		      screen->name, screen->card.path, mode->hdisplay, mode->vdisplay,
		      mode_refresh_hz(mode), *flaw ? "; " : "", flaw);
}

void report_no_screen(const struct health_listener *listener, const struct survey *survey)
{
	static const struct {
		enum health_state state;
		const char *remedy;
	} verdicts[] = {
		[SURVEY_NOTHING] = { HEALTH_MISSING, REMEDY_PLUG },
		[SURVEY_FAILED] = { HEALTH_FAULTY, REMEDY_DRIVER },
		[SURVEY_DENIED] = { HEALTH_DENIED, REMEDY_PERMISSION },
		[SURVEY_HELD] = { HEALTH_MISSING, REMEDY_HELD },
	};

	health_report(listener, PART_SCREEN, verdicts[survey->outcome].state,
		      verdicts[survey->outcome].remedy, "%s", survey->problem.text);
}

void report_no_renderer(const struct health_listener *listener, const struct problem *problem)
{
	health_report(listener, PART_SCREEN, HEALTH_FAULTY, REMEDY_FONT, "%s", problem->text);
}

void report_failure(const struct health_listener *listener, const struct screen *screen, int error)
{
	if (error == -ENODEV)
		health_report(listener, PART_SCREEN, HEALTH_MISSING, REMEDY_PLUG, "%s has gone",
			      screen->card.path);
	else
		health_report(listener, PART_SCREEN, HEALTH_FAULTY, REMEDY_DRIVER, "%s on %s: %s",
			      screen->name, screen->card.path,
			      error == -ETIMEDOUT ? "a page flip never completed" :
						    strerror(-error));
}
