// SPDX-License-Identifier: GPL-2.0-or-later
/* The board's speaker, through the module's input device. It falls silent when that is closed. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "board/evdev.h"
#include "output/sink.h"

struct speaker {
	struct sink sink;
	struct evdev_node node;
	int fd;
};

static void close_speaker(struct sink *sink)
{
	if (sink->writable)
		close(container_of(sink, struct speaker, sink)->fd);
}

static bool probe_speaker(struct sink *sink)
{
	struct speaker *speaker = container_of(sink, struct speaker, sink);
	const struct board *board = sink->board;
	struct evdev_node node;
	bool found = evdev_find(board->wiring.device.text, SPEAKER_INPUT_NAME, &node);

	if (!found || !sink->writable || strcmp(node.folder.text, speaker->node.folder.text) != 0) {
		close_speaker(sink);
		if (!found)
			return sink_report_absent(sink);
		speaker->node = node;
		speaker->fd = open(node.file.text, O_WRONLY | O_CLOEXEC);
		/* The grab shuts out the console's bell. */
		if (speaker->fd < 0 || ioctl(speaker->fd, EVIOCGRAB, 1) < 0) {
			health_report_errno(&board->health, COMPONENT_SPEAKER, -errno,
					    node.file.text);
			if (speaker->fd >= 0)
				close(speaker->fd);
			return false;
		}
	}
	health_report(&board->health, COMPONENT_SPEAKER, HEALTH_OK, "", "%s", node.file.text);
	return true;
}

static int write_tone(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct speaker *speaker = container_of(sink, struct speaker, sink);
	struct input_event event = { .type = EV_SND, .code = SND_TONE, .value = panel->tone_hz };

	return write(speaker->fd, &event, sizeof(event)) < 0 ? -errno : 0;
}

const struct sink_type speaker_sink = {
	.component = COMPONENT_SPEAKER,
	SINK_SHOWS(tone_hz),
	.backends = DRIVER_BACKENDS,
	.devices = DEVICES_EVDEV,
	.size = sizeof(struct speaker),
	.probe = probe_speaker,
	.write = write_tone,
	.close = close_speaker,
};
