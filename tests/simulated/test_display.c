// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/simulated/test_display.h"

struct test_display test_display;

static int report_screen(sd_event_source *source, void *data)
{
	health_report(&test_display.client.health, COMPONENT_SCREEN, HEALTH_OK, "", "simulated");
	return 0;
}

static int create(sd_event *loop, const struct display_options *options,
		  const struct display_client *client, struct display **result)
{
	test_display = (struct test_display){ { &test_display_ops }, *client, .on = true };
	*result = &test_display.display;
	return sd_event_add_defer(loop, &test_display.first_report, report_screen, NULL);
}

static void destroy(struct display *display)
{
	sd_event_source_disable_unref(test_display.first_report);
}

static void set_power(struct display *display, bool on)
{
	test_display.on = on;
}

static int configure(struct display *display, const struct display_options *options)
{
	return 0;
}

static bool responsive(const struct display *display)
{
	return !test_display.stalled;
}

static struct render_options screenshot_options(const struct display *display)
{
	return (struct render_options){ FIELD_WIDTH, FIELD_HEIGHT };
}

const struct display_ops test_display_ops = {
	.create = create,
	.free = destroy,
	.set_power = set_power,
	.configure = configure,
	.responsive = responsive,
	.screenshot_options = screenshot_options,
};
