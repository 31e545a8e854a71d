// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/dispatch.h"

#include "app/coins.h"
#include "app/standing_commands.h"
#include "loop/timer.h"

#define SERVICE_MENU_REFRESH_US (200 * US_PER_MS)

/* Longer than a frame at 50 Hz. */
#define WAIT_FOR_FRAME_US (25 * US_PER_MS)

/* A silent attract needs no exact timing, so its deadlines wait for the next frame. */
static void set_game_timer(struct service *service, bool may_wait_for_frame)
{
	int64_t due_us = cabinet_deadline_us(service->cabinet);

	if (may_wait_for_frame && due_us != TIME_NEVER)
		due_us += WAIT_FOR_FRAME_US;
	timer_set(service->game_timer, due_us);
}

void dispatch_output(struct service *service)
{
	struct cabinet_status status;
	struct game_event sound;
	struct panel panel;

	if (!service->running)
		return;
	cabinet_panel(service->cabinet, &panel);
	cabinet_panel_extras(service->cabinet, &panel);
	backend_call(service->hardware, show, &panel);
	mixer_follow(service->mixer, &panel);
	while (cabinet_take_sound(service->cabinet, &sound))
		mixer_play(service->mixer, &sound);
	backend_call(service->display, invalidate);
	status = cabinet_status(service->cabinet);
	if (status.instance.cue_unseen &&
	    service->status.health[COMPONENT_LAMPS].state == HEALTH_OK)
		cabinet_input(service->cabinet, &(struct input){ clock_now_us(), INPUT_CUE_SHOWN });
	service->mux.in_play = status.buttons_in_play;
	service->mux.roles = button_roles_of(&status);
	set_game_timer(service, status.view == VIEW_ATTRACT && !panel.music);
	timer_set(service->deferred_update_timer, 0);
}

static void update_platform(struct service *service, int64_t now_us)
{
	const struct health *health = service->status.health;
	struct store_plays plays = store_plays(service->store, clock_wall_s());
	struct platform_state platform = {
		/* Until the DRM cards have been probed, assume that there is a screen. */
		.has_screen = health[COMPONENT_SCREEN].state == HEALTH_OK ||
			      !health[COMPONENT_SCREEN].detail[0],
		.has_lcd = health[COMPONENT_LCD].state == HEALTH_OK,
		.has_digits = health[COMPONENT_DIGITS].state == HEALTH_OK,
		.has_strip = health[COMPONENT_STRIP].state == HEALTH_OK,
		.has_coins = health[COMPONENT_COINS].state == HEALTH_OK,
		.volume = service->volume.chosen,
		.plays_today = plays.today,
		.plays_total = plays.total,
	};

	for (int button = 0; button < BUTTON_COUNT; button++)
		backend_call(service->hardware, read_wear, button, &platform.wear[button]);
	backend_call(service->hardware, read_relays, &platform.relays);
	service->platform_stale = false;
	cabinet_set_platform(service->cabinet, &platform, now_us);
}

static void platform_changed(void *context)
{
	struct service *service = context;

	service->platform_stale = true;
	timer_set(service->deferred_update_timer, 0);
}

static void publish_health(void *context, enum component component, const struct health *health)
{
	if (status_health(context, component, health))
		platform_changed(context);
}

static void follow_the_hours(struct service *service, int64_t now_us)
{
	enum view_id view = cabinet_status(service->cabinet).view;
	bool asleep = schedule_wants_sleep(&service->schedule, view, now_us);

	if (asleep == service->asleep)
		return;
	service->asleep = asleep;
	cabinet_set_asleep(service->cabinet, asleep, now_us);
	dispatch_output(service);
}

static void configure_audio(struct service *service, bool awake)
{
	const struct settings *settings = service->settings;
	struct mixer_options mixing = { service->volume.chosen, settings->music_volume,
					settings->sounds };
	struct audio_options options = { settings->sound_device, awake };

	mixer_configure(service->mixer, &mixing);
	backend_call(service->audio, configure, &options);
}

/* Work that can wait for the next turn of the loop, so that it never delays a lamp. */
static int on_deferred_update(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct service *service = context;
	int64_t now_us = clock_now_us(), next_us = TIME_NEVER;
	enum view_id view;

	/* @due_us is 0 after a change, and otherwise the time of the service menu's refresh. */
	if (service->platform_stale || due_us) {
		update_platform(service, now_us);
		dispatch_output(service);
	}
	if (service->clearing_refused) {
		service->clearing_refused = false;
		cabinet_scores_cleared(service->cabinet, false, now_us);
		dispatch_output(service);
	}
	follow_the_hours(service, now_us);

	view = cabinet_status(service->cabinet).view;
	backend_call(service->display, set_power, view != VIEW_ASLEEP);
	configure_audio(service, view != VIEW_ASLEEP);
	status_publish(service);
	if (view == VIEW_SERVICE)
		next_us = (now_us / SERVICE_MENU_REFRESH_US + 1) * SERVICE_MENU_REFRESH_US;
	timer_set(timer, service->platform_stale ? 0 : next_us);
	return 0;
}

static void run_deadlines(struct service *service)
{
	cabinet_advance(service->cabinet, clock_now_us());
	dispatch_output(service);
}

static int on_deadline(sd_event_source *timer, uint64_t due_us, void *context)
{
	run_deadlines(context);
	return 0;
}

static void tick_store(struct service *service)
{
	enum view_id view = cabinet_status(service->cabinet).view;
	bool in_service = view != VIEW_ASLEEP && view != VIEW_SERVICE && view != VIEW_OUT_OF_ORDER;
	struct button_wear wear[BUTTON_COUNT] = { 0 };

	for (int button = 0; button < BUTTON_COUNT; button++)
		backend_call(service->hardware, read_wear, button, &wear[button]);
	if (store_tick(service->store, clock_wall_s(), clock_now_us(), in_service, wear))
		cabinet_new_day(service->cabinet);
}

static int on_minute(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct service *service = context;

	timer_set(timer, schedule_update(&service->schedule, service->settings, clock_now_us()));
	timer_set(service->deferred_update_timer, 0);
	tick_store(service);
	standing_commands_save(service);
	status_catch_up(service);
	return 0;
}

int dispatch_add_timers(struct service *service)
{
	struct health_listener publisher = { publish_health, service };
	sd_event *loop = service->loop;
	int ret = timer_new(loop, PRIORITY_GAME, on_deadline, service, &service->game_timer);

	if (ret >= 0)
		ret = timer_new(loop, PRIORITY_DEFERRED, on_deferred_update, service,
				&service->deferred_update_timer);
	if (ret >= 0)
		ret = timer_new(loop, PRIORITY_DEFERRED, on_minute, service,
				&service->minute_timer);
	if (ret >= 0)
		ret = udev_grace_start(&service->udev_grace, loop, publisher);
	return ret;
}

void dispatch_refresh(struct service *service)
{
	int64_t now_us = clock_now_us();

	on_minute(service->minute_timer, 0, service);
	update_platform(service, now_us);
	follow_the_hours(service, now_us);
	coins_refresh(service);
	dispatch_output(service);
}

void dispatch_input(void *context, const struct input *input)
{
	struct service *service = context;

	if (input->kind == INPUT_PRESS && service->mux.holders[input->index] == &service->bus)
		cabinet_scripted_input(service->cabinet, input);
	else
		cabinet_input(service->cabinet, input);
	dispatch_output(service);
}

static void on_health(void *context, enum component component, const struct health *health)
{
	struct service *service = context;

	udev_grace_report(&service->udev_grace, component, health);
}

static void on_draw(void *context, int64_t when_us, struct scene *scene)
{
	struct service *service = context;

	if (cabinet_deadline_us(service->cabinet) <= clock_now_us())
		run_deadlines(service);
	cabinet_draw(service->cabinet, when_us, scene);
}

static void on_cue_shown(void *context, int64_t vblank_us)
{
	dispatch_input(context, &(struct input){ vblank_us, INPUT_CUE_SHOWN });
}

static void on_scores_cleared(void *context, const struct store_answer *answer)
{
	struct service *service = context;
	struct entry entry = { .priority = answer->error ? LOG_ERR : LOG_NOTICE };

	if (answer->error)
		entry_message(&entry, "", "The service menu could not clear the scores: %s",
			      answer->err.text);
	else
		entry_message(&entry, "", "The scores were cleared from the service menu");
	journal_write(&service->journal, TOPIC_SERVICE, &entry);
	cabinet_scores_cleared(service->cabinet, !answer->error, clock_now_us());
	dispatch_output(service);
}

/* The cabinet must not be called from its own listener, so a refusal is passed on later. */
static void clear_scores(struct service *service)
{
	struct store_request reset = { STORE_RESET_SCORES, .answered = on_scores_cleared, service };

	service->clearing_refused = store_ask(service->store, &reset) < 0;
}

static void on_screen_changed(void *context, const char *connector, bool lit)
{
	struct service *service = context;

	service->audio->ops->set_screen(service->audio, connector, lit);
	backend_call(service->hardware, set_screen, connector);
}

static void on_cabinet_event(void *context, const struct cabinet_event *event)
{
	struct service *service = context;

	store_note(service->store, event, clock_wall_s());
	if (event->kind == EVENT_VOLUME_CHOSEN)
		service_choose_volume(service, event->volume);
	if (event->kind == EVENT_SCORES_CLEARED)
		clear_scores(service);
	backend_call(service->hardware, notify, event);
	status_event(service, event);
}

static void on_scores_loaded(void *context, const struct scores *scores)
{
	struct service *service = context;

	cabinet_set_scores(service->cabinet, scores);
	dispatch_output(service);
}

static void on_score_stored(void *context, bool saved)
{
	struct service *service = context;

	cabinet_score_stored(service->cabinet, saved, clock_now_us());
	dispatch_output(service);
}

static void on_volume_loaded(void *context, const struct saved_volume *volume)
{
	struct service *service = context;

	service->volume = *volume;
	service_follow_configured_volume(service);
	platform_changed(service);
}

struct listeners dispatch_listeners(struct service *service)
{
	struct health_listener health = { on_health, service };

	return (struct listeners){
		.cabinet = { on_cabinet_event, service },
		.hardware = { &service->mux, health },
		.display = { on_draw, service, health, on_screen_changed, on_cue_shown },
		.store = {
			.scores_loaded = on_scores_loaded,
			.score_stored = on_score_stored,
			.plays_counted = platform_changed,
			.volume_loaded = on_volume_loaded,
			.context = service,
			.credit_loaded = coins_credit_loaded,
			.pulses_written = coins_pulses_written,
		},
		.health = health,
	};
}
