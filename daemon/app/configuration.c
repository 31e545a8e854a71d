// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/configuration.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <systemd/sd-daemon.h>

#include "app/dispatch.h"
#include "loop/clock.h"
#include "store/state_file.h"

#define LAST_GOOD_FILE "last-good.conf"

#define THEN_RELOAD ", then run systemctl reload gameboard"
#define LAST_GOOD_HINT "The last good settings are in use; correct the file" THEN_RELOAD
#define SKIPPED_HINT "Bad lines were skipped; correct them" THEN_RELOAD
#define KEPT_HINT "The old settings stay; correct the file" THEN_RELOAD
#define BAD_FILE_HINT "The rest is in use; correct the file" THEN_RELOAD

struct settings *configuration_load(const struct service_options *options,
				    struct settings_load *load)
{
	char *last_good = state_file_read(options->state_directory, LAST_GOOD_FILE);
	struct settings *settings;

	load->path = options->settings_path;
	load->last_good = last_good;
	settings = settings_load(load);
	load->last_good = NULL;
	free(last_good);
	malloc_trim(0);
	if (settings)
		settings->board.module_tried = options->module_tried;
	return settings;
}

static void save_as_last_good(struct service *service)
{
	char *text = NULL;
	size_t size;
	FILE *file = open_memstream(&text, &size);

	if (!file)
		return;
	settings_write(service->settings, false, file);
	if (fclose(file) == 0)
		store_save_file(service->store, LAST_GOOD_FILE, text);
	free(text);
}

static void report_mistakes(struct service *service, const struct settings_load *load,
			    const char *hint)
{
	struct health_listener listener = dispatch_listeners(service).health;

	health_report(&listener, COMPONENT_SETTINGS, HEALTH_FAULTY, hint, "%s%s",
		      load->first_mistake.text,
		      load->bad_lines + load->bad_files > 1 ?
			      " (gameboardd --check-config names more)" :
			      "");
}

static void publish_name(struct service *service)
{
	struct utsname host = { 0 };
	char name[CABINET_NAME_SIZE] = "";

	uname(&host);
	copy_printable(name, sizeof(name),
		       *service->settings->name ? service->settings->name : host.nodename);
	memcpy(service->status.name, name, sizeof(name));
}

void configuration_report(struct service *service, const struct settings_load *load)
{
	struct health_listener listener = dispatch_listeners(service).health;
	const char *warning = load->warning.text;

	publish_name(service);
	service->lines_skipped = load->bad_lines && !load->used_last_good;
	if (load->bad_lines)
		report_mistakes(service, load,
				load->used_last_good ? LAST_GOOD_HINT : SKIPPED_HINT);
	else if (load->bad_files)
		report_mistakes(service, load, BAD_FILE_HINT);
	else
		health_report(&listener, COMPONENT_SETTINGS, HEALTH_OK, "", "%s%s%s",
			      load->path ?: SETTINGS_PATH, *warning ? "; warning: " : "", warning);
	if (!load->bad_lines)
		save_as_last_good(service);
}

static int adopt(struct service *service, struct settings *settings)
{
	struct display_options display_options = settings_display_options(settings);
	struct cabinet_options cabinet_options = settings_cabinet_options(settings);
	int ret = cabinet_set_options(service->cabinet, &cabinet_options, clock_now_us());

	if (ret < 0)
		return ret;
	settings_free(service->settings);
	service->settings = settings;
	settings->board.module_tried = service->options.module_tried;

	if (service->display->ops->configure(service->display, &display_options) < 0)
		journal_message(&service->journal, TOPIC_SERVICE, LOG_ERR, "Restart the service",
				"The screen keeps its old settings, for lack of memory");
	/* The hardware's copy of the panel points into the old languages, so replace it. */
	dispatch_output(service);
	backend_call(service->hardware, configure, &settings->board);
	return 0;
}

static void run_reload(struct job *job)
{
	struct reload *reload = container_of(job, struct reload, job);

	reload->settings = settings_load(&reload->load);
	/* Decoding can take far more memory than what is kept. */
	malloc_trim(0);
}

static void finish_reload(struct job *job)
{
	struct service *service = container_of(job, struct service, reload.job);
	struct settings_load *load = &service->reload.load;
	struct settings *settings = service->reload.settings;

	/* A second request means that the files may have changed while they were being read. */
	if (!service->running || service->reload.again) {
		settings_free(settings);
		if (service->running)
			service_reload(service);
		return;
	}
	if (settings_load_is_clean(load) && adopt(service, settings) < 0)
		error_set(&load->first_mistake, 0, "there is no memory for the new settings");

	if (settings_load_is_clean(load)) {
		configuration_report(service, load);
		service_follow_configured_volume(service);
		journal_message(&service->journal, TOPIC_SERVICE, LOG_INFO, "",
				"Reloaded the settings");
	} else {
		settings_free(settings);
		report_mistakes(service, load, KEPT_HINT);
	}
	dispatch_refresh(service);
	status_publish(service);
	sd_notify(false, "READY=1");
}

void service_reload(struct service *service)
{
	struct reload *reload = &service->reload;

	sd_notifyf(false, "RELOADING=1\nMONOTONIC_USEC=%lld", (long long)clock_now_us());
	if (reload->job.busy) {
		reload->again = true;
		return;
	}
	*reload = (struct reload){ { run_reload, finish_reload },
				   .load.path = service->options.settings_path };
	worker_submit(service->loader, &reload->job);
}
