// SPDX-License-Identifier: GPL-2.0-or-later
/* The lamps and the tally, as LEDs in sysfs. The module and gpio-leds give them the same names. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "board/conflicts.h"
#include "output/sink.h"

/* The LED class cuts this down to each LED's own maximum. */
#define FULL_BRIGHTNESS "255"

struct leds {
	struct sink sink;
	int fds[PANEL_TALLY_MAX];
	unsigned int opened; /* a bit for each LED */
};

static void close_leds(struct sink *sink)
{
	struct leds *leds = container_of(sink, struct leds, sink);

	for (int i = 0; i < PANEL_TALLY_MAX; i++)
		if (leds->opened & BIT(i))
			close(leds->fds[i]);
	leds->opened = 0;
}

static bool probe_leds(struct sink *sink)
{
	struct leds *leds = container_of(sink, struct leds, sink);
	const struct health_listener *health = &sink->board->health;
	enum component component = sink->type->component;
	bool lamps = component == COMPONENT_LAMPS, failed = false;
	int count = lamps ? BUTTON_COUNT : PANEL_TALLY_MAX;

	close_leds(sink);
	sink->may_block = !lamps || !wiring_has_nonblocking_lamps(&sink->board->wiring);
	for (int i = 0; i < count; i++) {
		struct path pattern = path_of("/sys/class/leds/" LED_PREFIX "*:%s-%d",
					      lamps ? "lamp" : "tally", i);
		struct path led = path_find(pattern.text);

		leds->fds[i] = sysfs_open(led.text, "brightness", O_WRONLY);
		if (leds->fds[i] >= 0) {
			leds->opened |= BIT(i);
		} else if (*led.text && !failed) {
			health_report_errno(health, component, leds->fds[i], basename(led.text));
			failed = true;
		}
	}
	if (!failed && !leds->opened)
		return sink_report_absent(sink);
	if (!failed && !board_report_lost(sink->board, health, component))
		health_report(health, component, HEALTH_OK, "", "%d of %d LEDs",
			      __builtin_popcount(leds->opened), count);
	return leds->opened;
}

static int write_leds(struct sink *sink, const struct panel *panel, const struct panel *shown)
{
	struct leds *leds = container_of(sink, struct leds, sink);
	unsigned int lit = sink_lit_leds(sink, panel);
	unsigned int changed = shown ? lit ^ sink_lit_leds(sink, shown) : ~0U;
	int error = 0;

	for (int i = 0; i < PANEL_TALLY_MAX; i++)
		if (leds->opened & changed & BIT(i))
			error = sysfs_rewrite(leds->fds[i], lit & BIT(i) ? FULL_BRIGHTNESS : "0") ?:
					error;
	return error;
}

#define LEDS_SINK                                                                          \
	.backends = DRIVER_BACKENDS, .devices = DEVICES_LEDS, .size = sizeof(struct leds), \
	.probe = probe_leds, .write = write_leds, .close = close_leds

const struct sink_type lamp_leds_sink = { COMPONENT_LAMPS, SINK_SHOWS(lamps), LEDS_SINK };
const struct sink_type tally_leds_sink = { COMPONENT_TALLY, SINK_SHOWS(tally), LEDS_SINK };
