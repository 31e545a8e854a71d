// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/line.h"

#include <errno.h>
#include <fcntl.h>
#include <gpiod.h>
#include <stdlib.h>

static struct gpiod_chip *open_chip(const struct pin *pin)
{
	return gpiod_chip_open(path_of("/dev/gpiochip%d", pin->chip.number).text);
}

static struct label owner_label(bool used, const char *consumer)
{
	return label_of("%s", used ? consumer ?: "the kernel" : "");
}

static int or_errno(int ret)
{
	return ret < 0 ? -errno : ret;
}

#if GPIOD_MAJOR == 1

struct line {
	struct gpiod_chip *chip;
	struct gpiod_line *line;
};

static int request(struct line *line, const struct pin *pin, enum line_use use)
{
	static const int types[] = {
		[LINE_OUTPUT] = GPIOD_LINE_REQUEST_DIRECTION_OUTPUT,
		[LINE_INPUT] = GPIOD_LINE_REQUEST_DIRECTION_INPUT,
		[LINE_EDGES] = GPIOD_LINE_REQUEST_EVENT_BOTH_EDGES,
	};
	struct gpiod_line_request_config config = { program_invocation_short_name, types[use], 0 };

	if (pin->flags & PIN_ACTIVE_LOW)
		config.flags |= GPIOD_LINE_REQUEST_FLAG_ACTIVE_LOW;
	if (use == LINE_OUTPUT && pin->flags & PIN_SINGLE_ENDED)
		config.flags |= pin->flags & PIN_OPEN_DRAIN ? GPIOD_LINE_REQUEST_FLAG_OPEN_DRAIN :
							      GPIOD_LINE_REQUEST_FLAG_OPEN_SOURCE;
	if (pin->flags & PIN_PULL_UP)
		config.flags |= GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP;
	else if (pin->flags & PIN_PULL_DOWN)
		config.flags |= GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_DOWN;
	else if (pin->flags & PIN_PULL_DISABLE)
		config.flags |= GPIOD_LINE_REQUEST_FLAG_BIAS_DISABLE;

	line->chip = open_chip(pin);
	line->line = line->chip ? gpiod_chip_get_line(line->chip, pin->line) : NULL;
	return line->line ? or_errno(gpiod_line_request(line->line, &config, 0)) : -errno;
}

static void release(struct line *line)
{
	if (line->chip)
		gpiod_chip_close(line->chip);
}

int line_get(struct line *line)
{
	return or_errno(gpiod_line_get_value(line->line));
}

int line_set(struct line *line, bool active)
{
	return or_errno(gpiod_line_set_value(line->line, active));
}

int line_fd(struct line *line)
{
	return gpiod_line_event_get_fd(line->line);
}

static int read_edges(struct line *line, struct line_edge *edges)
{
	struct gpiod_line_event events[LINE_EDGES_MAX];
	int count = or_errno(gpiod_line_event_read_multiple(line->line, events, LINE_EDGES_MAX));

	for (int i = 0; i < count; i++) {
		edges[i].time_ns = events[i].ts.tv_sec * INT64_C(1000000000) + events[i].ts.tv_nsec;
		edges[i].active = events[i].event_type == GPIOD_LINE_EVENT_RISING_EDGE;
	}
	return count;
}

static struct label owner_on(struct gpiod_chip *chip, unsigned int offset)
{
	struct gpiod_line *line = gpiod_chip_get_line(chip, offset);

	return owner_label(line && gpiod_line_is_used(line), line ? gpiod_line_consumer(line) : "");
}

#else

/* The most that the kernel will queue. */
#define QUEUED_EDGES 1024

struct line {
	struct gpiod_line_request *request;
	struct gpiod_edge_event_buffer *buffer;
	unsigned int offset;
};

static void choose_settings(struct gpiod_line_settings *settings, const struct pin *pin,
			    enum line_use use)
{
	gpiod_line_settings_set_direction(settings, use == LINE_OUTPUT ?
							    GPIOD_LINE_DIRECTION_OUTPUT :
							    GPIOD_LINE_DIRECTION_INPUT);
	if (use == LINE_EDGES)
		gpiod_line_settings_set_edge_detection(settings, GPIOD_LINE_EDGE_BOTH);
	gpiod_line_settings_set_active_low(settings, pin->flags & PIN_ACTIVE_LOW);
	if (use == LINE_OUTPUT && pin->flags & PIN_SINGLE_ENDED)
		gpiod_line_settings_set_drive(settings, pin->flags & PIN_OPEN_DRAIN ?
								GPIOD_LINE_DRIVE_OPEN_DRAIN :
								GPIOD_LINE_DRIVE_OPEN_SOURCE);
	if (pin->flags & PIN_PULL_UP)
		gpiod_line_settings_set_bias(settings, GPIOD_LINE_BIAS_PULL_UP);
	else if (pin->flags & PIN_PULL_DOWN)
		gpiod_line_settings_set_bias(settings, GPIOD_LINE_BIAS_PULL_DOWN);
	else if (pin->flags & PIN_PULL_DISABLE)
		gpiod_line_settings_set_bias(settings, GPIOD_LINE_BIAS_DISABLED);
}

static int request_from(struct gpiod_chip *chip, struct line *line, const struct pin *pin,
			enum line_use use)
{
	struct gpiod_line_settings *settings = gpiod_line_settings_new();
	struct gpiod_line_config *lines = gpiod_line_config_new();
	struct gpiod_request_config *config = gpiod_request_config_new();
	int ret = -ENOMEM;

	if (settings && lines && config) {
		choose_settings(settings, pin, use);
		gpiod_request_config_set_consumer(config, program_invocation_short_name);
		gpiod_request_config_set_event_buffer_size(config, QUEUED_EDGES);
		if (gpiod_line_config_add_line_settings(lines, &line->offset, 1, settings) == 0)
			line->request = gpiod_chip_request_lines(chip, config, lines);
		ret = line->request ? 0 : -errno;
	}
	gpiod_request_config_free(config);
	gpiod_line_config_free(lines);
	gpiod_line_settings_free(settings);
	return ret;
}

static int request(struct line *line, const struct pin *pin, enum line_use use)
{
	struct gpiod_chip *chip;
	int ret;

	line->offset = pin->line;
	line->buffer = gpiod_edge_event_buffer_new(LINE_EDGES_MAX);
	chip = line->buffer ? open_chip(pin) : NULL;
	if (!chip)
		return -errno;
	ret = request_from(chip, line, pin, use);
	gpiod_chip_close(chip);
	return ret;
}

static void release(struct line *line)
{
	gpiod_line_request_release(line->request);
	gpiod_edge_event_buffer_free(line->buffer);
}

int line_get(struct line *line)
{
	return or_errno(gpiod_line_request_get_value(line->request, line->offset));
}

int line_set(struct line *line, bool active)
{
	enum gpiod_line_value value = active ? GPIOD_LINE_VALUE_ACTIVE : GPIOD_LINE_VALUE_INACTIVE;

	return or_errno(gpiod_line_request_set_value(line->request, line->offset, value));
}

int line_fd(struct line *line)
{
	return gpiod_line_request_get_fd(line->request);
}

static int read_edges(struct line *line, struct line_edge *edges)
{
	int count = or_errno(
		gpiod_line_request_read_edge_events(line->request, line->buffer, LINE_EDGES_MAX));

	for (int i = 0; i < count; i++) {
		struct gpiod_edge_event *event = gpiod_edge_event_buffer_get_event(line->buffer, i);

		edges[i].time_ns = gpiod_edge_event_get_timestamp_ns(event);
		edges[i].active =
			gpiod_edge_event_get_event_type(event) == GPIOD_EDGE_EVENT_RISING_EDGE;
	}
	return count;
}

static struct label owner_on(struct gpiod_chip *chip, unsigned int offset)
{
	struct gpiod_line_info *info = gpiod_chip_get_line_info(chip, offset);
	struct label owner = owner_label(info && gpiod_line_info_is_used(info),
					 info ? gpiod_line_info_get_consumer(info) : "");

	gpiod_line_info_free(info);
	return owner;
}

#endif

int line_request(const struct pin *pin, enum line_use use, struct line **result)
{
	struct line *line = calloc(1, sizeof(*line));
	int ret = line ? request(line, pin, use) : -ENOMEM;

	if (ret == 0 && use == LINE_EDGES)
		ret = or_errno(fcntl(line_fd(line), F_SETFL, O_NONBLOCK));
	if (ret < 0) {
		line_release(line);
		return ret;
	}
	*result = line;
	return 0;
}

void line_release(struct line *line)
{
	if (line)
		release(line);
	free(line);
}

int line_read_edges(struct line *line, struct line_edge edges[LINE_EDGES_MAX])
{
	int count = read_edges(line, edges);

	return count == -EAGAIN ? 0 : count;
}

struct label line_owner(const struct pin *pin)
{
	struct gpiod_chip *chip = open_chip(pin);
	struct label owner = { "" };

	if (chip) {
		owner = owner_on(chip, pin->line);
		gpiod_chip_close(chip);
	}
	return owner;
}
