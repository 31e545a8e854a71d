// SPDX-License-Identifier: GPL-2.0-or-later
/* An HD44780 through the kernel's driver: on GPIO lines, or on a PCF8574 backpack. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "board/line.h"
#include "board/tree.h"
#include "output/lcd_layout.h"
#include "output/sink.h"

/* Behind I2C the text takes up to 0.1 s to come back after a clear, which shows. */
#define SLOW_CLEAR_PERIOD_US (60 * US_PER_S)

struct lcd {
	struct sink sink;
	struct lcd_shape shape;
	struct lcd_backpack backpack;
	struct lcd_layout layout;
	struct lcd_frame frame, shown;
	int64_t clear_due_us;
	bool clear;
};

#define to_lcd(sink) container_of(sink, struct lcd, sink)

static bool report_no_driver(struct sink *sink)
{
	const struct lcd_backpack *backpack = &to_lcd(sink)->backpack;

	if (backpack->fitted && backpack->rw.chip.number < 0)
		return sink_report_awaited(sink, HINT_BACKPACK " Then restart the computer.",
					   "its backpack was not found");
	health_report(&sink->board->health, COMPONENT_LCD, HEALTH_MISSING, HINT_LCD_DRIVER,
		      "no driver has taken it");
	return false;
}

static bool probe_lcd(struct sink *sink)
{
	struct lcd *lcd = to_lcd(sink);
	const struct health_listener *health = &sink->board->health;
	struct path device = tree_find_device(LCD_COMPATIBLE);

	if (!*device.text) {
		health_report(health, COMPONENT_LCD, HEALTH_MISSING, "", "not fitted");
		return false;
	}
	lcd->backpack = wiring_lcd_backpack(&sink->board->wiring);
	if (!sysfs_has(device.text, "driver"))
		return report_no_driver(sink);
	if (access(LCD_DEVICE, W_OK) < 0) {
		health_report_errno(health, COMPONENT_LCD, -errno, LCD_DEVICE);
		return false;
	}
	sink->may_block = true;
	lcd->shape = lcd_shape_within_limits(sink->board->wiring.modules.lcd_columns,
					     sink->board->wiring.modules.lcd_rows);
	lcd->clear_due_us = 0;
	health_report(health, COMPONENT_LCD, HEALTH_OK, "", "%s, %dx%d%s", LCD_DEVICE,
		      lcd->shape.columns, lcd->shape.rows,
		      lcd->backpack.fitted ? ", on a backpack" : "");
	return true;
}

/* A slow LCD is cleared only now and then, and only as its text changes anyway. */
static bool compose_lcd(struct sink *sink, const struct panel *panel, int64_t now_us,
			int64_t *next_us)
{
	struct lcd *lcd = to_lcd(sink);
	bool changed;

	lcd->shown = lcd->frame;
	*next_us = lcd_layout_fill(&lcd->layout, panel, lcd_shape_as_seen(lcd->shape), now_us,
				   &lcd->frame);
	changed = memcmp(&lcd->frame, &lcd->shown, sizeof(lcd->frame)) != 0;
	lcd->clear = lcd->backpack.fitted && now_us >= lcd->clear_due_us &&
		     (changed || !lcd->clear_due_us);
	if (lcd->clear)
		lcd->clear_due_us = now_us + SLOW_CLEAR_PERIOD_US;
	return changed;
}

/* The LCD's driver hides I2C errors, so test the backpack by setting its one free line. */
static bool backpack_is_silent(const struct lcd_backpack *backpack)
{
	struct line *line = NULL;
	int ret = backpack->rw_is_free ? line_request(&backpack->rw, LINE_OUTPUT, &line) : 0;

	line_release(line);
	return ret == -ENXIO || ret == -EREMOTEIO || ret == -EIO || ret == -ETIMEDOUT;
}

/* The device is opened each time: its driver crashes on a write to a display that was unbound. */
static int write_lcd(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct lcd *lcd = to_lcd(sink);
	char script[LCD_SCRIPT_MAX];
	size_t length = lcd_script(script, lcd->shape, &lcd->frame,
				   shown && !lcd->clear ? &lcd->shown : NULL,
				   lcd->clear || !lcd->backpack.fitted);
	int fd, ret;

	if (backpack_is_silent(&lcd->backpack))
		return -EREMOTEIO;
	fd = open(LCD_DEVICE, O_WRONLY | O_CLOEXEC);
	ret = fd < 0 || write(fd, script, length) < 0 ? -errno : 0;
	if (fd >= 0)
		close(fd);
	return ret;
}

static bool report_lcd(struct sink *sink)
{
	if (sink->error == -EREMOTEIO)
		health_report(&sink->board->health, COMPONENT_LCD, HEALTH_FAULTY, HINT_BACKPACK,
			      "its backpack does not answer");
	return sink->error == -EREMOTEIO;
}

const struct sink_type lcd_sink = {
	.component = COMPONENT_LCD,
	SINK_SHOWS_ALL(lcd, notes),
	.size = sizeof(struct lcd),
	/* A spike on its wires can garble the controller, and nothing can be read back from it. */
	.refresh_us = 4 * US_PER_S,
	.probe = probe_lcd,
	.compose = compose_lcd,
	.write = write_lcd,
	.report = report_lcd,
};
