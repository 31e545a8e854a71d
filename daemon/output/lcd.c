// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/tree.h"
#include "core/panel.h"
#include "loop/errno_health.h"
#include "loop/timer.h"
#include "loop/worker.h"
#include "output/lcd_text.h"

/*
 * A spike puts the controller half a byte out of step, and nothing can be read back from it. So
 * it is set up anew this often while it shows text, and once more as it goes blank.
 */
#define REPAIR_US (4 * US_PER_S)

struct lcd {
	const struct health_listener *health;
	struct worker *worker;
	sd_event_source *repair_timer;
	bool present, stale, needs_reset, repair_planned;
	struct lcd_shape shape;
	char text[sizeof(((struct panel *)0)->lcd)];

	struct job job; /* owns the members below while it is busy */
	char script[LCD_SCRIPT_MAX];
	size_t length;
	int error;
};

/* Opened each time: the driver crashes on a write to a display that has been unbound. */
static void write_script(struct job *job)
{
	struct lcd *lcd = container_of(job, struct lcd, job);
	int fd = open(LCD_DEVICE, O_WRONLY | O_CLOEXEC);

	lcd->error = fd < 0 || write(fd, lcd->script, lcd->length) < 0 ? -errno : 0;
	if (fd >= 0)
		close(fd);
}

static void catch_up(struct lcd *lcd)
{
	if (lcd->job.busy || !lcd->present || !(lcd->stale || lcd->needs_reset))
		return;
	lcd->length = lcd_script(lcd->script, lcd->shape, lcd->text, lcd->needs_reset);
	lcd->stale = false;
	lcd->needs_reset = false;
	worker_submit(lcd->worker, &lcd->job);
}

static void report(struct lcd *lcd, int error)
{
	if (error)
		health_report_errno(lcd->health, COMPONENT_LCD, error, LCD_DEVICE);
	else
		health_report(lcd->health, COMPONENT_LCD, HEALTH_OK, "", "%s, %dx%d", LCD_DEVICE,
			      lcd->shape.columns, lcd->shape.rows);
}

static void script_written(struct job *job)
{
	struct lcd *lcd = container_of(job, struct lcd, job);

	if (lcd->present)
		report(lcd, lcd->error);
	catch_up(lcd);
}

static void plan_repair(struct lcd *lcd)
{
	if (!lcd->present || lcd->repair_planned)
		return;
	lcd->repair_planned = true;
	timer_set(lcd->repair_timer, clock_now_us() + REPAIR_US);
}

static int on_repair_due(sd_event_source *source, uint64_t time_us, void *data)
{
	struct lcd *lcd = data;

	lcd->repair_planned = false;
	lcd->needs_reset = true;
	catch_up(lcd);
	if (*lcd->text)
		plan_repair(lcd);
	return 0;
}

void lcd_show(struct lcd *lcd, const char *text)
{
	if (strcmp(lcd->text, text) == 0)
		return;
	utf8_copy(lcd->text, sizeof(lcd->text), text, PANEL_LCD_COLUMNS);
	lcd->stale = true;
	catch_up(lcd);
	plan_repair(lcd);
}

void lcd_scan(struct lcd *lcd)
{
	struct path device = tree_find_device(LCD_COMPATIBLE);
	struct path node = tree_node_of(device.text);
	bool was_present = lcd->present;

	lcd->present = sysfs_has(device.text, "driver");
	if (!lcd->present) {
		health_report(lcd->health, COMPONENT_LCD, HEALTH_MISSING,
			      *device.text ? "Load its driver with 'modprobe hd44780'." : "", "%s",
			      *device.text ? "no driver has taken it" : "not fitted");
		return;
	}
	lcd->shape.columns = tree_cell(node.text, "display-width-chars", PANEL_LCD_COLUMNS);
	lcd->shape.rows = tree_cell(node.text, "display-height-chars", 1);
	if (!was_present) {
		report(lcd, access(LCD_DEVICE, W_OK) ? -errno : 0);
		lcd->needs_reset = true;
	}
	lcd->stale = true;
	catch_up(lcd);
	if (*lcd->text)
		plan_repair(lcd);
}

int lcd_new(sd_event *loop, const struct health_listener *health, struct lcd **result)
{
	struct lcd *lcd = malloc(sizeof(*lcd));
	int ret;

	if (!lcd)
		return -ENOMEM;
	*lcd = (struct lcd){
		.health = health,
		.job = { .run = write_script, .done = script_written },
	};
	ret = timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_repair_due, lcd, &lcd->repair_timer);
	if (ret >= 0)
		ret = worker_new(loop, "lcd", &lcd->worker);
	if (ret < 0) {
		lcd_free(lcd);
		return ret;
	}
	*result = lcd;
	return 0;
}

void lcd_free(struct lcd *lcd)
{
	if (!lcd)
		return;
	/* There will be no later repair. */
	if (lcd->repair_planned) {
		lcd->needs_reset = true;
		catch_up(lcd);
	}
	worker_free(lcd->worker);
	sd_event_source_disable_unref(lcd->repair_timer);
	free(lcd);
}
