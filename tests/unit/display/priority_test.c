// SPDX-License-Identifier: GPL-2.0-or-later
#include <stdio.h>

#include "display/connector.h"
#include "display/modes.h"
#include "tests/support/test.h"

static drmModeModeInfo mode(int width, int height, int hz, uint32_t type)
{
	int htotal = width + 160, vtotal = height + 45;

	return (drmModeModeInfo){
		.clock = (int64_t)htotal * vtotal * hz / 1000,
		.hdisplay = width,
		.htotal = htotal,
		.vdisplay = height,
		.vtotal = vtotal,
		.type = type,
	};
}

#define PLAIN(width, height, hz) mode(width, height, hz, 0)
#define PREFERRED(width, height, hz) mode(width, height, hz, DRM_MODE_TYPE_PREFERRED)
#define ASKED(w, h, hz) \
	((struct display_options){ .width = (w), .height = (h), .refresh_hz = (hz) })
#define AUTOMATIC ASKED(0, 0, 0)

static const char *best_of(uint32_t type, drmModeModeInfo *modes, int count,
			   struct display_options options)
{
	drmModeConnector connector = { .connector_type = type,
				       .modes = modes,
				       .count_modes = count };
	static char text[32];

	modes_rank(&connector, &options);
	snprintf(text, sizeof(text), "%dx%d@%d", modes->hdisplay, modes->vdisplay,
		 mode_refresh_hz(modes));
	return text;
}

#define assert_choice_on(type, wanted, options, ...)                                             \
	do {                                                                                     \
		drmModeModeInfo listed[] = { __VA_ARGS__ };                                      \
		assert_string_equal(                                                             \
			best_of(DRM_MODE_CONNECTOR_##type, listed, ARRAY_SIZE(listed), options), \
			wanted);                                                                 \
	} while (0)
#define assert_choice(...) assert_choice_on(HDMIA, __VA_ARGS__)

static void the_screens_preferred_mode_wins(void **state)
{
	assert_choice("1366x768@60", AUTOMATIC, PREFERRED(1366, 768, 60), PLAIN(1920, 1080, 60));
	assert_choice("1920x1080@50", AUTOMATIC, PREFERRED(1920, 1080, 50), PLAIN(1920, 1080, 60));
}

static void unless_it_is_jerky(void **state)
{
	assert_choice("1920x1080@60", AUTOMATIC, PREFERRED(3840, 2160, 30), PLAIN(4096, 2160, 50),
		      PLAIN(1920, 1200, 60), PLAIN(1920, 1080, 50), PLAIN(1920, 1080, 60),
		      PLAIN(1280, 720, 60));
}

static void or_interlaced(void **state)
{
	drmModeModeInfo interlaced = PREFERRED(1920, 1080, 30);

	interlaced.flags = DRM_MODE_FLAG_INTERLACE;
	assert_choice("1280x720@60", AUTOMATIC, interlaced, PLAIN(1280, 720, 60));
	assert_choice("1920x1080@60", AUTOMATIC, interlaced);
}

static drmModeModeInfo fields(int width, int height, int hz, uint32_t type)
{
	drmModeModeInfo interlaced = mode(width, height, hz / 2, type);

	interlaced.flags = DRM_MODE_FLAG_INTERLACE;
	return interlaced;
}

#define NTSC_MODES fields(720, 480, 60, 0), PLAIN(720, 240, 60)
#define PAL_MODES fields(720, 576, 50, 0), PLAIN(720, 288, 50)

/* The lists are those of a Pi 4, and then of a Pi 5. */
static void composite_keeps_its_preferred_mode_and_standard(void **state)
{
	const uint32_t preferred = DRM_MODE_TYPE_PREFERRED;

	assert_choice_on(Composite, "720x480@60", AUTOMATIC, fields(720, 480, 60, preferred),
			 PAL_MODES, PLAIN(720, 240, 60));
	assert_choice_on(Composite, "720x576@50", AUTOMATIC, fields(720, 576, 50, preferred),
			 NTSC_MODES, PLAIN(720, 288, 50));
	assert_choice_on(Composite, "704x432@60", AUTOMATIC, fields(704, 432, 60, preferred),
			 PAL_MODES, NTSC_MODES, fields(704, 512, 50, 0), PLAIN(704, 256, 50),
			 PLAIN(704, 216, 60));
	assert_choice_on(Composite, "720x240@60", ASKED(720, 240, 0),
			 fields(720, 480, 60, preferred), PAL_MODES, PLAIN(720, 240, 60));
}

static void composite_and_television_modes_have_a_known_shape(void **state)
{
	drmModeConnector composite = { .connector_type = DRM_MODE_CONNECTOR_Composite };
	drmModeConnector hdmi = { .connector_type = DRM_MODE_CONNECTOR_HDMIA };
	drmModeModeInfo television = PLAIN(720, 480, 60);

	assert_int_equal(mode_aspect(&television, &composite).x, 4);
	assert_int_equal(mode_aspect(&television, &hdmi).x, 0);
	television.flags = DRM_MODE_FLAG_PIC_AR_16_9;
	assert_int_equal(mode_aspect(&television, &hdmi).x, 16);
}

static void the_kernels_command_line_comes_before_it_and_the_settings_before_both(void **state)
{
	drmModeModeInfo forced = mode(1280, 720, 60, DRM_MODE_TYPE_USERDEF);

	assert_choice("1280x720@60", AUTOMATIC, PREFERRED(1920, 1080, 60), forced);
	assert_choice("800x600@60", ASKED(800, 600, 0), PREFERRED(1920, 1080, 60), forced,
		      PLAIN(800, 600, 75), PLAIN(800, 600, 60));
}

static void a_mode_that_is_not_there_gives_the_nearest(void **state)
{
	assert_choice("800x600@75", ASKED(800, 600, 75), PREFERRED(1024, 768, 75),
		      PLAIN(800, 600, 60), PLAIN(800, 600, 75));
	assert_choice("800x600@60", ASKED(800, 600, 50), PREFERRED(1024, 768, 50),
		      PLAIN(800, 600, 60));
	assert_choice("1024x768@60", ASKED(123, 456, 0), PREFERRED(1024, 768, 60),
		      PLAIN(800, 600, 60));
}

static void a_modes_times_come_from_its_clock(void **state)
{
	drmModeModeInfo ntsc = {
		.clock = 148352, .htotal = 2200, .vdisplay = 1080, .vtotal = 1125
	};

	assert_int_equal(mode_period_ns(&ntsc), 16683293);
	assert_int_equal(mode_blanking_us(&ntsc), 667);
	assert_int_equal(mode_refresh_hz(&ntsc), 60);
}

static drmModeConnector outlet(uint32_t type, drmModeConnection connection)
{
	return (drmModeConnector){ .connector_type = type,
				   .connector_type_id = 1,
				   .connection = connection,
				   .count_modes = 1 };
}

#define OUTLET(type, connection) outlet(DRM_MODE_CONNECTOR_##type, DRM_MODE_##connection)

static int priority(drmModeConnector connector)
{
	return connector_priority(&connector, "", false);
}

static void hdmi_vga_and_dpi_all_serve(void **state)
{
	drmModeConnector modeless = OUTLET(HDMIA, CONNECTED);

	assert_true(priority(OUTLET(HDMIA, CONNECTED)) > priority(OUTLET(VGA, UNKNOWNCONNECTION)));
	assert_true(priority(OUTLET(DPI, CONNECTED)) > priority(OUTLET(VGA, UNKNOWNCONNECTION)));
	assert_true(priority(OUTLET(VGA, UNKNOWNCONNECTION)) >
		    priority(OUTLET(Composite, CONNECTED)));
	assert_true(priority(OUTLET(Composite, UNKNOWNCONNECTION)) > 0);
	assert_int_equal(priority(OUTLET(HDMIA, DISCONNECTED)), 0);
	modeless.count_modes = 0;
	assert_int_equal(priority(modeless), 0);
}

static void a_second_screen_takes_the_picture_only_if_it_is_better(void **state)
{
	drmModeConnector panel = OUTLET(DPI, CONNECTED), vga = OUTLET(VGA, UNKNOWNCONNECTION);

	assert_true(connector_priority(&panel, "", true) > priority(OUTLET(HDMIA, CONNECTED)));
	assert_true(connector_priority(&vga, "", true) < priority(OUTLET(HDMIA, CONNECTED)));
}

static void a_named_connector_is_the_only_one(void **state)
{
	drmModeConnector hdmi = OUTLET(HDMIA, CONNECTED);

	assert_true(connector_priority(&hdmi, "hdmi-a-1", false) > 0);
	assert_int_equal(connector_priority(&hdmi, "HDMI-A-2", true), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_screens_preferred_mode_wins),
		cmocka_unit_test(unless_it_is_jerky),
		cmocka_unit_test(or_interlaced),
		cmocka_unit_test(composite_and_television_modes_have_a_known_shape),
		cmocka_unit_test(composite_keeps_its_preferred_mode_and_standard),
		cmocka_unit_test(
			the_kernels_command_line_comes_before_it_and_the_settings_before_both),
		cmocka_unit_test(a_mode_that_is_not_there_gives_the_nearest),
		cmocka_unit_test(a_modes_times_come_from_its_clock),
		cmocka_unit_test(hdmi_vga_and_dpi_all_serve),
		cmocka_unit_test(a_second_screen_takes_the_picture_only_if_it_is_better),
		cmocka_unit_test(a_named_connector_is_the_only_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
