// SPDX-License-Identifier: GPL-2.0-or-later
/* The seven-segment digits, through the module's files in sysfs. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "board/wire_names.h"
#include "output/sink.h"

struct digits {
	struct sink sink;
	int fd, count;
	int brightness;
};

static void close_digits(struct sink *sink)
{
	if (sink->writable)
		close(container_of(sink, struct digits, sink)->fd);
}

/* The module sends a uevent when its chip stops answering, or answers again. */
static void report_open(const struct board *board, int count)
{
	struct label chip = digit_chip_name(&board->wiring.modules);
	char state[16];

	sysfs_text(board->wiring.device.text, "digits/state", state, sizeof(state));
	if (strcmp(state, "no-answer") == 0)
		health_report(&board->health, COMPONENT_DIGITS, HEALTH_FAULTY, HINT_DIGIT_CHIP,
			      "the %s does not answer", chip.text);
	else
		health_report(&board->health, COMPONENT_DIGITS, HEALTH_OK, "", "%d digits%s%s",
			      count, *chip.text ? " on the " : "", chip.text);
}

static bool probe_digits(struct sink *sink)
{
	struct digits *digits = container_of(sink, struct digits, sink);
	const struct board *board = sink->board;

	close_digits(sink);
	sink->may_block = true;
	digits->count = sysfs_number(board->wiring.device.text, "digits/num_chars");
	digits->brightness =
		board->config.outputs.digits_brightness ?: board->wiring.modules.digits_brightness;
	digits->fd = sysfs_open(board->wiring.device.text, "digits/message", O_WRONLY);
	if (digits->fd == -ENOENT)
		return sink_report_absent(sink);
	if (digits->fd < 0)
		health_report_errno(&board->health, COMPONENT_DIGITS, digits->fd, "digits/message");
	else
		report_open(board, digits->count);
	return digits->fd >= 0;
}

static int write_digits(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct digits *digits = container_of(sink, struct digits, sink);
	char text[SEGMENTS_DIGITS_MAX + 1];
	int ret = 0;

	if (!shown && sink->board->wiring.modules.digit_chip)
		ret = sysfs_write_number(sink->board->wiring.device.text, "digits/brightness",
					 digits->brightness);
	sink_digits_text(panel, digits->count, text);
	return sysfs_rewrite(digits->fd, text) ?: ret;
}

const struct sink_type digits_sink = {
	.component = COMPONENT_DIGITS,
	SINK_SHOWS(digits),
	.backends = DRIVER_BACKENDS,
	.size = sizeof(struct digits),
	.probe = probe_digits,
	.write = write_digits,
	.close = close_digits,
};
