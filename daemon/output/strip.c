// SPDX-License-Identifier: GPL-2.0-or-later
/* RGB lamps and a light strip: one string of WS2812 LEDs, through spidev. */
#include <errno.h>
#include <fcntl.h>
#include <linux/spi/spidev.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "output/sink.h"
#include "output/ws2812.h"

struct strip {
	struct sink sink;
	int fd;
	enum colour_order order;
	struct light_effects effects;
	struct light_frame frame;
};

#define to_strip(sink) container_of(sink, struct strip, sink)

static void close_strip(struct sink *sink)
{
	if (sink->writable)
		close(to_strip(sink)->fd);
}

static void report_open(struct sink *sink, const char *file)
{
	const struct lights_config *config = &sink->board->config.outputs.lights;
	const struct health_listener *health = &sink->board->health;
	int count = to_strip(sink)->frame.count;

	if (count < BUTTON_COUNT * config->lamp_leds)
		health_report(health, COMPONENT_STRIP, HEALTH_FAULTY,
			      "Raise strip_leds in config.txt, or lower [strip] lamp_leds.",
			      "%d LEDs are too few for four lamps of %d", count, config->lamp_leds);
	else if (count * LED_IDLE_MILLIAMPS >= config->max_milliamps)
		health_report(health, COMPONENT_STRIP, HEALTH_FAULTY,
			      "Raise [strip] max_milliamps to what their supply can give.",
			      "%d LEDs take all of %d mA while dark", count, config->max_milliamps);
	else
		health_report(health, COMPONENT_STRIP, HEALTH_OK, "", "%d LEDs on %s", count, file);
}

static bool probe_strip(struct sink *sink)
{
	const struct board *board = sink->board;
	struct path file = wiring_strip_device(&board->wiring);
	struct strip *strip = to_strip(sink);

	close_strip(sink);
	sink->may_block = true;
	strip->frame.count = board->wiring.modules.strip_leds;
	if (!strip->frame.count && !board->config.outputs.lights.lamp_leds)
		return sink_report_unused(sink);
	if (!strip->frame.count)
		return sink_report_awaited(
			sink, HINT_STRIP,
			"the settings have RGB lamps, and the overlay has no strip");
	strip->fd = open(file.text, O_WRONLY | O_CLOEXEC);
	if (strip->fd >= 0)
		report_open(sink, file.text);
	else if (errno == ENOENT)
		sink_report_awaited(sink, HINT_STRIP, path_of("there is no %s", file.text).text);
	else
		health_report_errno(&board->health, COMPONENT_STRIP, -errno, file.text);
	return strip->fd >= 0;
}

static bool compose_strip(struct sink *sink, const struct panel *panel, int64_t now_us,
			  int64_t *next_us)
{
	const struct lights_config *config = &sink->board->config.outputs.lights;
	struct strip *strip = to_strip(sink);
	struct light_frame before = strip->frame;

	*next_us = light_effects_draw(&strip->effects, config, panel, now_us, &strip->frame);
	light_frame_limit(&strip->frame, config);
	strip->order = config->order;
	return memcmp(&before, &strip->frame, sizeof(before)) != 0;
}

static int write_strip(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct strip *strip = to_strip(sink);
	uint8_t bytes[WS2812_BYTES_MAX];
	struct spi_ioc_transfer transfer = { .tx_buf = (uintptr_t)bytes,
					     .speed_hz = WS2812_SPI_HZ,
					     .bits_per_word = 8 };

	transfer.len = ws2812_encode(&strip->frame, strip->order, bytes);
	return ioctl(strip->fd, SPI_IOC_MESSAGE(1), &transfer) < 0 ? -errno : 0;
}

const struct sink_type strip_sink = {
	.component = COMPONENT_STRIP,
	SINK_SHOWS(mood),
	.devices = DEVICES_SPI,
	.size = sizeof(struct strip),
	/* The LEDs never answer, and forget their colours when their supply dips. */
	.refresh_us = 4 * US_PER_S,
	.probe = probe_strip,
	.compose = compose_strip,
	.write = write_strip,
	.close = close_strip,
};
