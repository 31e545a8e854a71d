// SPDX-License-Identifier: GPL-2.0-or-later
/* A line of text on an HD44780, through the kernel's driver. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "board/tree.h"
#include "output/lcd_text.h"
#include "output/sink.h"
#include "util/time.h"

struct lcd {
	struct sink sink;
	struct lcd_shape shape;
};

static bool probe_lcd(struct sink *sink)
{
	struct lcd_shape *shape = &container_of(sink, struct lcd, sink)->shape;
	const struct health_listener *health = &sink->board->health;
	struct path device = tree_find_device(LCD_COMPATIBLE);
	struct path node = tree_node_of(device.text);

	if (!sysfs_has(device.text, "driver")) {
		health_report(health, COMPONENT_LCD, HEALTH_MISSING,
			      *device.text ? "Load its driver with 'modprobe hd44780'." : "", "%s",
			      *device.text ? "no driver has taken it" : "not fitted");
		return false;
	}
	if (access(LCD_DEVICE, W_OK) < 0) {
		health_report_errno(health, COMPONENT_LCD, -errno, LCD_DEVICE);
		return false;
	}
	sink->may_block = true;
	shape->columns = tree_cell(node.text, "display-width-chars", PANEL_LCD_COLUMNS);
	shape->rows = tree_cell(node.text, "display-height-chars", 1);
	health_report(health, COMPONENT_LCD, HEALTH_OK, "", "%s, %dx%d", LCD_DEVICE, shape->columns,
		      shape->rows);
	return true;
}

/* The device is opened each time: its driver crashes on a write to a display that was unbound. */
static int write_lcd(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	char script[LCD_SCRIPT_MAX];
	size_t length =
		lcd_script(script, container_of(sink, struct lcd, sink)->shape, panel->lcd, !shown);
	int fd = open(LCD_DEVICE, O_WRONLY | O_CLOEXEC);
	int ret = fd < 0 || write(fd, script, length) < 0 ? -errno : 0;

	if (fd >= 0)
		close(fd);
	return ret;
}

const struct sink_type lcd_sink = {
	.component = COMPONENT_LCD,
	SINK_SHOWS(lcd),
	.size = sizeof(struct lcd),
	/* A spike on its wires can garble the controller, and nothing can be read back from it. */
	.refresh_us = 4 * US_PER_S,
	.probe = probe_lcd,
	.write = write_lcd,
};
