// SPDX-License-Identifier: GPL-2.0-or-later
/* What the bus may ask of a running service. */
#include <errno.h>
#include <strings.h>

#include "app/dispatch.h"
#include "loop/timer.h"

#define FOR_GOOD_US (US_PER_S * 100 * 365 * 24 * 3600)

/* The state is published before the reply, so that a script which reads it next finds it new. */
static void publish_now(struct service *service)
{
	dispatch_refresh(service);
	status_publish(service);
}

static int start_game(void *context, const char *game, const char *mode, struct error *err)
{
	struct service *service = context;
	int64_t now_us = clock_now_us();
	int ret = cabinet_start_game(service->cabinet, game, mode, now_us, err);

	if (ret < 0)
		return ret;
	service->asleep = false;
	schedule_admit(&service->schedule, now_us);
	publish_now(service);
	return 0;
}

static int attract(void *context)
{
	struct service *service = context;
	int ret = cabinet_attract(service->cabinet, clock_now_us());

	if (ret < 0)
		return ret;
	cabinet_set_asleep(service->cabinet, service->asleep, clock_now_us());
	publish_now(service);
	return 0;
}

static void set_asleep(void *context, bool asleep)
{
	struct service *service = context;

	schedule_override(&service->schedule, service->settings, asleep, clock_now_us());
	publish_now(service);
}

/* The cabinet must not be called from its own listener, so it is told of the volume later. */
void service_choose_volume(struct service *service, int volume)
{
	service->volume.chosen = volume;
	store_save_volume(service->store, &service->volume);
	service->platform_stale = true;
	timer_set(service->deferred_update_timer, 0);
}

void service_follow_configured_volume(struct service *service)
{
	if (service->lines_skipped || service->volume.configured == service->settings->volume)
		return;
	service->volume.configured = service->settings->volume;
	service_choose_volume(service, service->settings->volume);
}

static void set_volume(void *service, int volume)
{
	service_choose_volume(service, volume);
}

void service_show_message(struct service *service, const char *text, int seconds)
{
	char printable[MESSAGE_BYTES_MAX + 1];

	copy_printable(printable, sizeof(printable), text);
	cabinet_show_message(service->cabinet, printable,
			     seconds ? seconds * US_PER_S : FOR_GOOD_US, clock_now_us());
	strncpy(service->status.message, seconds ? "" : printable, sizeof(service->status.message));
	service->line_stale = true;
}

static void show_message(void *service, const char *text, int seconds)
{
	service_show_message(service, text, seconds);
	publish_now(service);
}

static int set_language(void *context, const char *code, struct error *err)
{
	struct service *service = context;
	const struct language_codes *offered = &service->settings->language_codes;
	char list[sizeof(offered->codes) + 2 * LANGUAGES_MAX], *end = list;

	for (int i = 0; i < offered->count; i++) {
		if (strcasecmp(code, offered->codes[i]) == 0) {
			/* The first language is saved as "", so that it follows the settings. */
			snprintf(service->commands.language, LANGUAGE_CODE_SIZE, "%s",
				 i ? offered->codes[i] : "");
			cabinet_set_language(service->cabinet, service->commands.language,
					     clock_now_us());
			publish_now(service);
			return 0;
		}
		end = stpcpy(stpcpy(end, i ? ", " : ""), offered->codes[i]);
	}
	return error_set(err, -EINVAL,
			 "that language is not on offer; the settings have languages = %s", list);
}

static void set_out_of_order(void *context, const char *text)
{
	struct service *service = context;
	struct standing_commands *commands = &service->commands;

	commands->out_of_order = text;
	copy_printable(commands->out_of_order_text, sizeof(commands->out_of_order_text),
		       text ?: "");
	cabinet_set_out_of_order(service->cabinet, text ? commands->out_of_order_text : NULL,
				 clock_now_us());
	publish_now(service);
}

static void move_button(void *context, enum button button, bool down)
{
	struct service *service = context;

	input_mux_button(&service->mux, &service->bus, button, down, clock_now_us());
}

static void read_wear(void *context, enum button button, struct button_wear *wear)
{
	struct service *service = context;

	backend_call(service->hardware, read_wear, button, wear);
}

static void screenshot(void *context, struct scene *scene, struct render_options *options)
{
	struct service *service = context;

	*options = service->display->ops->screenshot_options(service->display);
	scene_begin(scene, render_margin(options));
	cabinet_draw(service->cabinet, clock_now_us(), scene);
}

const struct bus_commands service_commands = {
	start_game,   attract,		set_asleep,  set_volume, show_message,
	set_language, set_out_of_order, move_button, read_wear,	 screenshot,
};
