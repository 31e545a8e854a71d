// SPDX-License-Identifier: GPL-2.0-or-later
/* Sets a service up, and takes it down. */
#include "app/service.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <systemd/sd-daemon.h>

#include "app/coins.h"
#include "app/configuration.h"
#include "app/dispatch.h"
#include "app/fault_log.h"
#include "app/standing_commands.h"
#include "app/watchdog.h"
#include "loop/clock.h"
#include "store/state_file.h"

#define LEARNT_FILE "debounce"

static int add_cabinet(struct service *service)
{
	struct cabinet_options options = settings_cabinet_options(service->settings);
	struct listeners listeners = dispatch_listeners(service);
	uint64_t seed = clock_now_us();

	/* With this flag, getrandom() does not wait for entropy early in a boot. */
	if (getrandom(&seed, sizeof(seed), GRND_INSECURE) < 0)
		seed ^= (uint64_t)time(NULL) << 32;
	service->cabinet = cabinet_new(&options, &listeners.cabinet, seed, clock_now_us());
	return service->cabinet ? 0 : -ENOMEM;
}

static void save_learnt(void *context, const char *text)
{
	struct service *service = context;

	if (service->store)
		store_save_file(service->store, LEARNT_FILE, text);
}

static int add_hardware(struct service *service, struct hardware_listener *listener)
{
	char *learnt = state_file_read(service->options.state_directory, LEARNT_FILE);
	int ret;

	listener->learnt = (struct learnt_storage){ learnt, save_learnt, service };
	ret = service->options.hardware->create(service->loop, &service->settings->board, listener,
						&service->hardware);
	free(learnt);
	return ret;
}

/* The display is first, so that it probes its cards while the rest are being set up. */
static int add_components(struct service *service, const char **failed)
{
	struct display_options display_options = settings_display_options(service->settings);
	struct listeners listeners = dispatch_listeners(service);
	struct bus_server server = { &service->status, &service_commands, service,
				     .journal = &service->journal };
	sd_event *loop = service->loop;
	int ret;

	*failed = "the display";
	ret = service->options.display->create(loop, &display_options, &listeners.display,
					       &service->display);
	if (ret < 0)
		return ret;
	*failed = "the board";
	ret = add_hardware(service, &listeners.hardware);
	if (ret < 0)
		return ret;
	*failed = "the store";
	ret = store_new(loop, service->options.state_directory, &listeners.store, &listeners.health,
			&service->store);
	if (ret < 0)
		return ret;
	*failed = "the loader";
	ret = worker_new(loop, "loader", &service->loader);
	if (ret < 0)
		return ret;
	*failed = "sound";
	service->mixer = mixer_new();
	if (!service->mixer)
		return -ENOMEM;
	ret = service->options.audio->create(loop, service->mixer, &listeners.health,
					     &service->audio);
	if (ret < 0 || service->options.standalone)
		return ret;
	*failed = "the bus";
	server.store = service->store;
	ret = bus_new(loop, &server, &service->bus);
	if (ret < 0)
		return ret;
	*failed = "the watchdog";
	return watchdog_start(service);
}

static int start(struct service *service, struct error *err)
{
	const char *failed = "the cabinet";
	struct settings_load load = { 0 };
	int ret;

	for (int component = 0; component < COMPONENT_COUNT; component++)
		service->status.health[component].hint = "";
	journal_open(&service->journal, service->options.standalone);
	fault_log_load(service);
	coins_load(service);

	service->settings = configuration_load(&service->options, &load);
	if (!service->settings)
		return error_set(err, -EINVAL, "%s", load.first_mistake.text);
	service->volume =
		(struct saved_volume){ service->settings->volume, service->settings->volume };

	ret = dispatch_add_timers(service);
	if (ret >= 0)
		ret = add_cabinet(service);
	if (ret >= 0)
		ret = add_components(service, &failed);
	if (ret < 0)
		return error_set(err, ret, "cannot set up %s: %s", failed, strerror(-ret));

	fault_log_save(service);
	configuration_report(service, &load);
	standing_commands_load(service);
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

	if (!service)
		return error_set(err, -ENOMEM, "%s", strerror(ENOMEM));
	service->loop = loop;
	service->options = *options;
	service->mux = (struct input_mux){ dispatch_input, service, coins_key_pressed,
					   coins_pulses_counted };

	ret = start(service, err);
	if (ret < 0) {
		service_free(service);
		return ret;
	}
	*result = service;
	return 0;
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
	sd_event_source_disable_unref(service->watchdog_timer);
	backend_call(service->hardware, free);
	/* The store's last answers advance the cabinet, whose events go to the hardware. */
	service->hardware = NULL;
	if (service->store)
		store_drain(service->store);
	backend_call(service->audio, free);
	mixer_free(service->mixer);
	store_free(service->store);
	service->store = NULL;
	worker_free(service->loader);
	backend_call(service->display, free);
	bus_free(service->bus);
	cabinet_free(service->cabinet);

	udev_grace_stop(&service->udev_grace);
	sd_event_source_disable_unref(service->game_timer);
	sd_event_source_disable_unref(service->deferred_update_timer);
	sd_event_source_disable_unref(service->minute_timer);
	settings_free(service->settings);
	free(service->fault_log);
	free(service);
}
