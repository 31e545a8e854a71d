// SPDX-License-Identifier: GPL-2.0-or-later
/* Setting a service up, changing its settings, and taking it down. */
#include "app/service.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <systemd/sd-daemon.h>

#include "app/dispatch.h"
#include "app/watchdog.h"
#include "content/levels.h"
#include "dbus/bus.h"
#include "loop/clock.h"

#define SKIPPED_HINT "Bad lines were skipped; correct them, then run systemctl reload gameboard"
#define KEPT_HINT "The old settings stay; correct the file, then run systemctl reload gameboard"
#define LEVEL_HINT "The other levels play; correct the file, then run systemctl reload gameboard"

static void report_bad_file(struct service *service, const struct error *err, const char *hint)
{
	struct health_listener listener = dispatch_listeners(service).health;

	health_report(&listener, COMPONENT_SETTINGS, HEALTH_FAULTY, hint, "%s", err->text);
}

static void on_level_refused(void *context, const struct error *err)
{
	report_bad_file(context, err, LEVEL_HINT);
}

/* @bad_lines is the first of the settings' own problems, or NULL. */
static int configure_cabinet(struct service *service, const struct settings *settings,
			     const struct error *bad_lines)
{
	const char *path = service->options.settings_path;
	struct cabinet_options options = settings_cabinet_options(settings);
	struct levels_listener listener = { on_level_refused, service };
	struct listeners listeners = dispatch_listeners(service);
	struct level_set *levels = calloc(1, sizeof(*levels));
	uint64_t seed = clock_now_us();
	int refused, ret;

	if (!levels)
		return -ENOMEM;
	refused = levels_load(levels, settings->levels, &listener);
	if (bad_lines)
		report_bad_file(service, bad_lines, SKIPPED_HINT);
	else if (!refused)
		health_report(&listeners.health, COMPONENT_SETTINGS, HEALTH_OK, "", "%s",
			      path ? path : SETTINGS_PATH);

	options.levels = levels->count ? levels : NULL;
	if (service->cabinet) {
		ret = cabinet_set_options(service->cabinet, &options, clock_now_us());
	} else {
		/* The flag means only that it does not wait for entropy early in a boot. */
		if (getrandom(&seed, sizeof(seed), GRND_INSECURE) < 0)
			seed ^= (uint64_t)time(NULL) << 32;
		service->cabinet = cabinet_new(&options, &listeners.cabinet, seed, clock_now_us());
		ret = service->cabinet ? 0 : -ENOMEM;
	}
	free(levels);
	return ret;
}

static struct board_config board_config_of(const struct service *service)
{
	struct board_config config = service->settings->board;

	config.module_tried = service->options.module_tried;
	return config;
}

/* The display is first, so that it probes its cards while the rest are being set up. */
static int add_components(struct service *service, const char **failed)
{
	struct display_options display_options = settings_display_options(service->settings);
	struct board_config board_config = board_config_of(service);
	struct listeners listeners = dispatch_listeners(service);
	sd_event *loop = service->loop;
	int ret;

	*failed = "the display";
	ret = service->options.display->create(loop, &display_options, &listeners.display,
					       &service->display);
	if (ret < 0)
		return ret;
	*failed = "the board";
	ret = board_new(loop, &board_config, &listeners.board, &service->board);
	if (ret < 0)
		return ret;
	*failed = "the store";
	ret = store_new(loop, service->options.state_directory, &listeners.store, &listeners.health,
			&service->store);
	if (ret < 0)
		return ret;
	*failed = "sound";
	ret = service->options.audio->create(loop, &listeners.health, &service->audio);
	if (ret < 0)
		return ret;
	*failed = "the bus";
	ret = bus_new(service, &service->bus);
	if (ret < 0)
		return ret;
	*failed = "the watchdog";
	return watchdog_new(service, &service->watchdog);
}

static int start(struct service *service, struct error *err)
{
	const char *failed = "the cabinet";
	int settings_error, ret;

	for (int component = 0; component < COMPONENT_COUNT; component++)
		service->health[component].hint = "";
	journal_open(&service->journal);

	/* A slip in an edit must not leave an exhibit dead after the next night's power cut. */
	settings_error =
		settings_read_files(service->settings, service->options.settings_path, err);
	if (settings_error == -ENOENT)
		return settings_error;
	service->volume = service->settings->volume;

	ret = dispatch_add_timers(service);
	if (ret >= 0)
		ret = configure_cabinet(service, service->settings, settings_error ? err : NULL);
	if (ret >= 0)
		ret = add_components(service, &failed);
	if (ret < 0)
		return error_set(err, ret, "cannot set up %s: %s", failed, strerror(-ret));

	service->running = true;
	dispatch_refresh(service);
	status_publish(service);
	return 0;
}

int service_new(sd_event *loop, const struct service_options *options, struct service **result,
		struct error *err)
{
	struct service *service = calloc(1, sizeof(*service));
	int ret;

	if (service)
		service->settings = settings_new();
	if (!service || !service->settings) {
		free(service);
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	}
	service->loop = loop;
	service->options = *options;

	ret = start(service, err);
	if (ret < 0) {
		service_free(service);
		return ret;
	}
	*result = service;
	return 0;
}

static void adopt_settings(struct service *service, struct settings *settings)
{
	struct display_options display_options = settings_display_options(settings);
	struct settings *old = service->settings;
	struct board_config board_config;

	service->settings = settings;
	if (settings->volume != old->volume)
		service_choose_volume(service, settings->volume);
	settings_free(old);

	if (service->display->ops->configure(service->display, &display_options) < 0)
		journal_message(&service->journal, TOPIC_SERVICE, LOG_ERR, "Restart the service",
				"The screen keeps its old settings, for lack of memory");
	board_config = board_config_of(service);
	board_reconfigure(service->board, &board_config);
	journal_message(&service->journal, TOPIC_SERVICE, LOG_INFO, "", "Reloaded the settings");
}

void service_reload(struct service *service)
{
	struct settings *settings;
	struct error err;

	sd_notifyf(false, "RELOADING=1\nMONOTONIC_USEC=%lld", (long long)clock_now_us());
	if (settings_load(service->options.settings_path, &settings, &err) < 0) {
		report_bad_file(service, &err, KEPT_HINT);
	} else if (configure_cabinet(service, settings, NULL) < 0) {
		settings_free(settings);
		error_set(&err, 0, "%s", strerror(ENOMEM));
		report_bad_file(service, &err, KEPT_HINT);
	} else {
		adopt_settings(service, settings);
	}
	dispatch_refresh(service);
	status_publish(service);
	sd_notify(false, "READY=1");
}

void service_free(struct service *service)
{
	if (!service)
		return;
	/* This ends a game in progress, whose score the store then writes before it goes. */
	if (service->running) {
		sd_notify(false, "STOPPING=1");
		cabinet_set_asleep(service->cabinet, true, clock_now_us());
		service->running = false;
	}
	watchdog_free(service->watchdog);
	board_free(service->board);
	if (service->store)
		store_drain(service->store);
	if (service->audio)
		service->audio->ops->free(service->audio);
	store_free(service->store);
	if (service->display)
		service->display->ops->free(service->display);
	bus_free(service->bus);
	cabinet_free(service->cabinet);

	udev_grace_stop(&service->udev_grace);
	sd_event_source_disable_unref(service->game_timer);
	sd_event_source_disable_unref(service->deferred_update_timer);
	sd_event_source_disable_unref(service->minute_timer);
	settings_free(service->settings);
	free(service);
}
