// SPDX-License-Identifier: GPL-2.0-or-later
/* What players and integrators ask of a running service. */
#include "app/dispatch.h"
#include "loop/timer.h"

/* Before a reply, so that a script which reads the state next finds the new one. */
static void settle(struct service *service)
{
	dispatch_refresh(service);
	status_publish(service);
}

int service_start_game(struct service *service, const char *game, const char *mode,
		       struct error *err)
{
	int64_t now_us = clock_now_us();
	int ret = cabinet_start_game(service->cabinet, game, mode, now_us, err);

	if (ret < 0)
		return ret;
	service->asleep = false;
	schedule_admit(&service->schedule, now_us);
	settle(service);
	return 0;
}

int service_attract(struct service *service)
{
	int ret = cabinet_attract(service->cabinet, clock_now_us());

	if (ret < 0)
		return ret;
	cabinet_set_asleep(service->cabinet, service->asleep, clock_now_us());
	settle(service);
	return 0;
}

void service_override(struct service *service, enum schedule_override override)
{
	/* First, or a change of the hours that is due would cancel the order. */
	schedule_update(&service->schedule, service->settings, clock_now_us());
	service->schedule.override = override;
	settle(service);
}

/* The cabinet may be the caller, so it hears of the new volume later. */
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

void service_show_message(struct service *service, const char *text, int64_t length_us)
{
	char printable[MESSAGE_BYTES_MAX + 1];

	copy_printable(printable, sizeof(printable), text);
	cabinet_show_message(service->cabinet, printable, length_us, clock_now_us());
	dispatch_output(service);
}

void service_draw(struct service *service, struct scene *scene)
{
	cabinet_draw(service->cabinet, clock_now_us(), scene);
}
