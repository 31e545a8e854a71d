// SPDX-License-Identifier: GPL-2.0-or-later
#include "simulator.h"

#include <err.h>
#include <string.h>

#include "app/service.h"
#include "file_watch.h"
#include "loop/clock.h"
#include "parts.h"
#include "sound.h"

#define WATCH_US (250 * US_PER_MS)
#define RETRY_US (2 * US_PER_S)

static struct simulator simulator = { .switches = SWITCHES_PLAYING };
static struct parts parts;
static sd_event *event_loop;
static struct service *service;
static struct display_client display_client;
static uint64_t files_hash;

const char switch_keys[SWITCH_COUNT] = { 'r', 's', 'c', 'v' };

int switch_for_key(int key)
{
	for (int id = 0; id < SWITCH_COUNT; id++)
		if (key == switch_keys[id])
			return id;
	return -1;
}

static int create_board(sd_event *loop, const struct board_config *config,
			const struct hardware_listener *listener, struct hardware **result);

static void show_panel(struct hardware *hardware, const struct panel *panel)
{
	simulator.panel = *panel;
}

static void configure_board(struct hardware *hardware, const struct board_config *config)
{
	parts.config = config->outputs;
}

static void notify(struct hardware *hardware, const struct cabinet_event *event)
{
	parts_notify(&parts, event, clock_now_us());
}

static void read_relays(struct hardware *hardware, unsigned int *relays)
{
	*relays = BIT(SIM_RELAYS) - 1;
}

static const char *board_name(struct hardware *hardware)
{
	return "simulated";
}

static const struct hardware_ops board_ops = {
	.create = create_board,
	.configure = configure_board,
	.show = show_panel,
	.notify = notify,
	.read_relays = read_relays,
	.backend_name = board_name,
};

static int create_board(sd_event *loop, const struct board_config *config,
			const struct hardware_listener *listener, struct hardware **result)
{
	static struct hardware board = { &board_ops };

	*result = &board;
	configure_board(&board, config);
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (HARDWARE_COMPONENTS & BIT(component))
			health_report(&listener->health, component, HEALTH_OK, "", "simulated");
	return 0;
}

static int create_screen(sd_event *loop, const struct display_options *options,
			 const struct display_client *client, struct display **result);

static int configure_screen(struct display *display, const struct display_options *options)
{
	simulator.reloads++;
	return 0;
}

/* A front end draws every frame, and a cabinet that is asleep draws a black one. */
static const struct display_ops screen_ops = { .create = create_screen,
					       .configure = configure_screen };

static int create_screen(sd_event *loop, const struct display_options *options,
			 const struct display_client *client, struct display **result)
{
	static struct display screen = { &screen_ops };

	*result = &screen;
	display_client = *client;
	health_report(&client->health, COMPONENT_SCREEN, HEALTH_OK, "", "simulated");
	return 0;
}

struct simulator *sim_open(const char *settings_path, const char *state_directory,
			   struct lcd_shape lcd, struct error *err)
{
	const struct service_options options = {
		.settings_path = settings_path,
		.state_directory = state_directory,
		.hardware = &board_ops,
		.display = &screen_ops,
		.audio = &sdl_audio_ops,
		.standalone = true,
	};
	int ret = sd_event_new(&event_loop);

	simulator.lcd_shape = lcd;
	if (ret < 0) {
		error_set(err, ret, "cannot start: %s", strerror(-ret));
	} else if (service_new(event_loop, &options, &service, err) == 0) {
		files_hash = file_watch_hash(settings_path, service->settings);
		return &simulator;
	}
	sd_event_unref(event_loop);
	return NULL;
}

void sim_close(struct simulator *sim)
{
	const struct health *health = service->status.health;

	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (health[component].state == HEALTH_FAULTY)
			warnx("%s", health[component].detail);
	service_free(service);
	sd_event_unref(event_loop);
}

/*
 * Reload when a watched file changes. While the settings have a mistake, reload every RETRY_US too:
 * the faulty file may be one that only the rejected settings name, and those are not watched.
 */
static void follow_files(const struct simulator *sim)
{
	static int64_t looked_us, reloaded_us;
	int64_t now_us = clock_now_us();
	uint64_t hash;

	if (now_us - looked_us < WATCH_US)
		return;
	looked_us = now_us;
	hash = file_watch_hash(service->options.settings_path, service->settings);
	if (hash == files_hash &&
	    !(sim->mistake && now_us - reloaded_us > RETRY_US && !service->reload.job.busy))
		return;
	files_hash = hash;
	reloaded_us = now_us;
	service_reload(service);
}

struct render_options sim_screen(const struct simulator *sim, struct point room)
{
	const struct settings *settings = service->settings;
	struct point shape = { settings->mode.width, settings->mode.height };

	if (settings->aspect.x)
		shape = settings->aspect;
	if (settings->rotation % 180)
		shape = (struct point){ shape.y ?: 9, shape.x ?: 16 };
	if (shape.x)
		room = (struct point){ clamp(room.y * shape.x / shape.y, RENDER_SIDE_MIN, room.x),
				       clamp(room.x * shape.y / shape.x, RENDER_SIDE_MIN, room.y) };
	return settings_render_options(settings, room);
}

int sim_tick(struct simulator *sim)
{
	const struct health *settings = &service->status.health[COMPONENT_SETTINGS];
	int64_t wait_us;

	while (sd_event_run(event_loop, 0) > 0)
		;
	sim->mistake = settings->state == HEALTH_FAULTY ? settings->detail : NULL;
	follow_files(sim);
	parts_show(&parts, sim, clock_now_us());
	sim->asleep = service->asleep ? service->status.line : NULL;
	wait_us = cabinet_deadline_us(service->cabinet) - clock_now_us();
	return (int)((clamp(wait_us, 0, step_time_us(1)) + US_PER_MS - 1) / US_PER_MS);
}

void sim_button(struct simulator *sim, enum button button, bool down)
{
	sim->held = (sim->held & ~BIT(button)) | (down ? BIT(button) : 0);
	input_mux_button(&service->mux, sim, button, down, clock_now_us());
}

void sim_flip(struct simulator *sim, enum switch_id id)
{
	sim->switches ^= BIT(id);
	input_mux_switch(&service->mux, id, sim->switches & BIT(id), clock_now_us());
}

void sim_insert_coin(struct simulator *sim)
{
	input_mux_key_coin(&service->mux);
}

void sim_point(struct simulator *sim, int pixels)
{
	input_mux_pointer(&service->mux, pixels, clock_now_us());
}

void sim_draw(const struct simulator *sim, struct point margin, struct scene *scene)
{
	scene_begin(scene, margin);
	display_client.draw(display_client.context, clock_now_us(), scene);
}
