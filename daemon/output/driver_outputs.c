// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/driver_outputs.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "board/evdev.h"
#include "loop/errno_health.h"

/* The LED class cuts this down to each LED's own maximum. */
#define FULL_BRIGHTNESS "255"

static void report_absent(const struct way_host *host, enum component component)
{
	bool stock = host->wiring->binding == BINDING_STOCK && component != COMPONENT_LAMPS;

	health_report(&host->health, component, HEALTH_MISSING, "", "%s",
		      stock ? "beyond the stock drivers" : "not fitted");
}

static void close_row(struct led_row *row)
{
	for (int i = 0; i < PANEL_TALLY_MAX; i++)
		if (row->fitted & BIT(i))
			close(row->fds[i]);
	*row = (struct led_row){};
}

static unsigned int open_row(struct led_row *row, const struct way_host *host,
			     enum component component, const char *function, int count)
{
	bool failed = false;

	close_row(row);
	for (int i = 0; i < count; i++) {
		struct path pattern = path_of("/sys/class/leds/gameboard:*:%s-%d", function, i);
		struct path led = path_find(pattern.text);

		row->fds[i] = sysfs_open(led.text, "brightness", O_WRONLY);
		if (row->fds[i] >= 0) {
			row->fitted |= BIT(i);
		} else if (*led.text && !failed) {
			health_report_errno(&host->health, component, row->fds[i],
					    basename(led.text));
			failed = true;
		}
	}
	if (!failed && row->fitted)
		health_report(&host->health, component, HEALTH_OK, "", "%d of %d LEDs",
			      __builtin_popcount(row->fitted), count);
	else if (!failed)
		report_absent(host, component);
	return row->fitted ? BIT(component) : 0;
}

static int write_row(struct led_row *row, unsigned int lit)
{
	unsigned int stale = row->fitted & (~row->known | (row->lit ^ lit));
	int error = 0;

	row->lit = lit;
	row->known = row->fitted;
	for (int i = 0; i < PANEL_TALLY_MAX; i++) {
		int ret = 0;

		if (stale & BIT(i))
			ret = sysfs_rewrite(row->fds[i], lit & BIT(i) ? FULL_BRIGHTNESS : "0");
		if (ret < 0) {
			row->known &= ~BIT(i);
			error = ret;
		}
	}
	return error;
}

static unsigned int open_digits(struct driver_outputs *outputs, const struct way_host *host)
{
	const char *device = host->wiring->device.text;

	if (outputs->components & BIT(COMPONENT_DIGITS))
		close(outputs->digits_fd);
	outputs->digit_count = sysfs_number(device, "digits/num_chars");
	outputs->digits_fd = sysfs_open(device, "digits/message", O_WRONLY);
	if (outputs->digits_fd == -ENOENT)
		report_absent(host, COMPONENT_DIGITS);
	else if (outputs->digits_fd < 0)
		health_report_errno(&host->health, COMPONENT_DIGITS, outputs->digits_fd,
				    "digits/message");
	else
		health_report(&host->health, COMPONENT_DIGITS, HEALTH_OK, "", "%d digits",
			      outputs->digit_count);
	return outputs->digits_fd >= 0 ? BIT(COMPONENT_DIGITS) : 0;
}

static int write_digits(const struct driver_outputs *outputs, const struct panel *panel)
{
	char text[SEGMENTS_DIGITS_MAX + 1];

	way_digits_text(panel, outputs->digit_count, text);
	return sysfs_rewrite(outputs->digits_fd, text);
}

/* The grab shuts out the console's bell. The driver falls silent when the file is closed. */
static int grab_speaker(const char *file)
{
	int fd = open(file, O_WRONLY | O_CLOEXEC);
	int error;

	if (fd >= 0 && ioctl(fd, EVIOCGRAB, 1) == 0)
		return fd;
	error = -errno;
	if (fd >= 0)
		close(fd);
	return error;
}

static unsigned int open_speaker(struct driver_outputs *outputs, const struct way_host *host)
{
	bool is_open = outputs->components & BIT(COMPONENT_SPEAKER);
	struct evdev_node node = {};
	bool found = evdev_find(host->wiring->device.text, SPEAKER_INPUT_NAME, &node);

	if (is_open && strcmp(node.folder.text, outputs->speaker_folder.text) != 0) {
		close(outputs->speaker_fd);
		is_open = false;
	}
	if (!found) {
		report_absent(host, COMPONENT_SPEAKER);
		return 0;
	}
	if (!is_open)
		outputs->speaker_fd = grab_speaker(node.file.text);
	if (outputs->speaker_fd < 0) {
		health_report_errno(&host->health, COMPONENT_SPEAKER, outputs->speaker_fd,
				    node.file.text);
		return 0;
	}
	outputs->speaker_folder = node.folder;
	health_report(&host->health, COMPONENT_SPEAKER, HEALTH_OK, "", "%s", node.file.text);
	return BIT(COMPONENT_SPEAKER);
}

static int write_tone(const struct driver_outputs *outputs, int tone_hz)
{
	struct input_event event = { .type = EV_SND, .code = SND_TONE, .value = tone_hz };

	return write(outputs->speaker_fd, &event, sizeof(event)) < 0 ? -errno : 0;
}

void driver_outputs_connect(struct driver_outputs *outputs, const struct way_host *host)
{
	unsigned int components =
		open_row(&outputs->lamps, host, COMPONENT_LAMPS, "lamp", BUTTON_COUNT);

	components |= open_row(&outputs->tally, host, COMPONENT_TALLY, "tally", PANEL_TALLY_MAX);
	components |= open_digits(outputs, host);
	components |= open_speaker(outputs, host);
	outputs->components = components;
}

int driver_outputs_write(struct driver_outputs *outputs, enum component component,
			 const struct panel *panel)
{
	if (component == COMPONENT_LAMPS)
		return write_row(&outputs->lamps, panel->lamps);
	if (component == COMPONENT_TALLY)
		return write_row(&outputs->tally, BIT(clamp(panel->tally, 0, PANEL_TALLY_MAX)) - 1);
	if (component == COMPONENT_DIGITS)
		return write_digits(outputs, panel);
	return write_tone(outputs, panel->tone_hz);
}

void driver_outputs_close(struct driver_outputs *outputs)
{
	close_row(&outputs->lamps);
	close_row(&outputs->tally);
	if (outputs->components & BIT(COMPONENT_DIGITS))
		close(outputs->digits_fd);
	if (outputs->components & BIT(COMPONENT_SPEAKER))
		close(outputs->speaker_fd);
	outputs->components = 0;
}
