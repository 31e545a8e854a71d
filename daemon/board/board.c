// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/board.h"

#include <errno.h>
#include <stdlib.h>

#include "board/backend_select.h"
#include "board/module.h"
#include "input/buttons.h"
#include "input/controllers.h"
#include "loop/errno_health.h"
#include "loop/timer.h"
#include "loop/udev_monitor.h"
#include "output/lcd.h"
#include "output/outputs.h"

/* A device comes as a burst of events, and one look after them is enough. */
#define BURST_US (50 * US_PER_MS)

/* Twice as long as the kernel puts off a probe that waits for another driver. */
#define PROBE_TIMEOUT_US (20 * US_PER_S)

const char *const board_backend_names[BOARD_BACKEND_COUNT] = { "auto", "module", "stock",
							       "libgpiod" };

struct board {
	struct board_config config;
	struct board_listener listener;
	sd_device_monitor *monitor;
	bool module_has_served;
	int64_t probe_due_us; /* by when a loaded module must take the board, or 0 */

	struct wiring wiring;
	struct way_host host;
	enum board_backend in_use;
	struct backend *backend;

	struct input_mux mux;
	struct buttons buttons;
	struct controllers controllers;
	struct writer writer;
	struct lcd *lcd;
};

static void ignore_input(void *context, const struct input *input)
{
}

static void ignore_fault(void *context, enum button button)
{
}

static void ignore_health(void *context, enum component component, const struct health *health)
{
}

static const struct board_listener nobody = {
	.input = ignore_input,
	.fault_changed = ignore_fault,
	.health.reported = ignore_health,
};

static void on_way_health(void *context, enum component component, const struct health *health)
{
	struct board *board = context;

	if (board->in_use == BOARD_MODULE && component == COMPONENT_BUTTONS &&
	    health->state == HEALTH_OK)
		board->module_has_served = true;
	if (component == COMPONENT_BUTTONS)
		buttons_report(&board->buttons, health);
	else
		board->listener.health.reported(board->listener.health.context, component, health);
}

static void leave_way(struct board *board)
{
	if (!board->backend)
		return;
	writer_detach_dark(&board->writer);
	board->backend->ops->free(board->backend);
	board->backend = NULL;
	board->in_use = BOARD_AUTO;
	buttons_lost(&board->buttons);
}

/* One that has served is away because somebody unloaded or unbound it, and will be back. */
static bool expect_module(struct board *board, const struct probe_state *now)
{
	int64_t now_us = clock_now_us();

	if (board->module_has_served)
		return true;
	if (!now->module_loaded || now->binding != BINDING_GAMEBOARD) {
		board->probe_due_us = 0;
		return !board->config.module_tried && module_is_installed(NULL);
	}
	if (!board->probe_due_us)
		board->probe_due_us = now_us + PROBE_TIMEOUT_US;
	if (now_us >= board->probe_due_us)
		return false;
	if (!now->bound)
		way_scan_within(&board->host, board->probe_due_us - now_us);
	return true;
}

static struct backend_selection choose(struct board *board, const struct wiring *wiring)
{
	struct probe_state now = {
		.configured = board->config.backend,
		.in_use = board->in_use,
		.binding = wiring->binding,
		.bound = sysfs_has(wiring->device.text, "driver"),
		.module_loaded = module_is_loaded(),
	};

	now.module_expected = expect_module(board, &now);
	return backend_select(&now);
}

static void report_no_way(struct board *board, struct backend_selection selection)
{
	health_report(&board->host.health, COMPONENT_BUTTONS, HEALTH_MISSING, selection.hint, "%s",
		      selection.reason);
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (BIT(component) & (OUTPUT_COMPONENTS | BIT(COMPONENT_SWITCHES)))
			health_report(&board->host.health, component, HEALTH_MISSING, "",
				      "no board");
}

static void scan_way(struct board *board)
{
	struct wiring wiring;
	struct backend_selection selection;

	wiring_read(&wiring);
	selection = choose(board, &wiring);
	if (selection.backend != board->in_use || !wiring_equal(&wiring, &board->wiring))
		leave_way(board);
	if (selection.backend == BOARD_AUTO) {
		report_no_way(board, selection);
		return;
	}
	if (!board->backend) {
		board->wiring = wiring;
		board->backend = selection.backend == BOARD_LIBGPIOD ? gpiod_way_new(&board->host) :
								       driver_way_new(&board->host);
	}
	if (!board->backend) {
		health_report_errno(&board->host.health, COMPONENT_BUTTONS, -ENOMEM, "the board");
		return;
	}
	board->in_use = selection.backend;
	writer_detach(&board->writer);
	board->backend->ops->connect(board->backend);
	writer_attach(&board->writer, board->backend);
}

static void scan(struct board *board)
{
	scan_way(board);
	lcd_scan(board->lcd);
	board->controllers.pointer_percent = board->config.pointer_percent;
	if (board->config.controllers)
		controllers_scan(&board->controllers);
	else
		controllers_drop_all(&board->controllers);
}

static int on_scan_due(sd_event_source *source, uint64_t time_us, void *data)
{
	scan(data);
	return 0;
}

static int on_device_event(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct board *board = data;

	way_scan_within(&board->host, BURST_US);
	return 0;
}

static void join_components(struct board *board, sd_event *loop)
{
	board->host = (struct way_host){
		.loop = loop,
		.config = &board->config,
		.wiring = &board->wiring,
		.buttons = &board->buttons,
		.health = { .reported = on_way_health, .context = board },
	};
	board->mux.deliver = board->listener.input;
	board->mux.context = board->listener.context;
	board->buttons = (struct buttons){
		.mux = &board->mux,
		.listener = &board->listener,
		.wiring = &board->wiring,
		.backend = &board->backend,
	};
	board->controllers = (struct controllers){ .loop = loop, .mux = &board->mux };
}

int board_new(sd_event *loop, const struct board_config *config,
	      const struct board_listener *listener, struct board **result)
{
	static const char *const subsystems[] = { "input",    "leds",	"gpio", "misc",
						  "platform", "module", NULL };
	struct board *board = calloc(1, sizeof(*board));
	int ret;

	if (!board)
		return -ENOMEM;
	board->config = *config;
	board->listener = *listener;
	join_components(board, loop);

	ret = timer_new(loop, SD_EVENT_PRIORITY_NORMAL, on_scan_due, board,
			&board->host.scan_timer);
	if (ret >= 0)
		ret = buttons_start(&board->buttons, loop);
	if (ret >= 0)
		ret = writer_start(&board->writer, loop);
	if (ret >= 0)
		ret = lcd_new(loop, &board->listener.health, &board->lcd);
	if (ret >= 0)
		ret = udev_monitor_new(loop, subsystems, on_device_event, board, &board->monitor);
	if (ret < 0) {
		board_free(board);
		return ret;
	}
	/* The first reports may already call back with it. */
	*result = board;
	scan(board);
	return 0;
}

void board_free(struct board *board)
{
	if (!board)
		return;
	board->listener = nobody;
	board->mux.deliver = nobody.input;

	sd_device_monitor_unref(board->monitor);
	if (board->lcd)
		lcd_show(board->lcd, "");
	leave_way(board);
	controllers_drop_all(&board->controllers);
	lcd_free(board->lcd);
	writer_stop(&board->writer);
	buttons_stop(&board->buttons);
	sd_event_source_disable_unref(board->host.scan_timer);
	free(board);
}

void board_reconfigure(struct board *board, const struct board_config *config)
{
	struct board_config before = board->config;

	board->config = *config;
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (config->release_us[button] != before.release_us[button])
			buttons_debounce_changed(&board->buttons, button);
	scan(board);
}

void board_show(struct board *board, const struct panel *panel)
{
	writer_show(&board->writer, panel);
	lcd_show(board->lcd, panel->lcd);
}

const char *board_backend_in_use(const struct board *board)
{
	return board->backend ? board_backend_names[board->in_use] : "none";
}

void board_wear(struct board *board, enum button button, struct button_wear *wear)
{
	buttons_wear(&board->buttons, button, wear);
}

/* Taking a board makes it dark. */
int board_outputs_off(const struct board_config *config)
{
	struct board_config outputs_only = *config;
	struct board *board = NULL;
	sd_event *loop = NULL;
	int ret = sd_event_new(&loop);

	outputs_only.controllers = false;
	if (ret >= 0)
		ret = board_new(loop, &outputs_only, &nobody, &board);
	board_free(board);
	sd_event_unref(loop);
	return ret;
}
