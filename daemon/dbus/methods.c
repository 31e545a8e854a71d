// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <string.h>

#include "dbus/object.h"
#include "loop/timer.h"
#include "loop/worker.h"

#define refuse(error, ...) sd_bus_error_setf(error, SD_BUS_ERROR_INVALID_ARGS, __VA_ARGS__)

#define run_command(object, command, ...)                                                   \
	((struct bus_object *)(object))                                                     \
		->server.commands->command(((struct bus_object *)(object))->server.context, \
					   ##__VA_ARGS__)

static int answer(sd_bus_message *call, const struct bus_object *object, int result,
		  sd_bus_error *error)
{
	if (result >= 0)
		return sd_bus_reply_method_return(call, NULL);
	return sd_bus_error_set(error, BUS_ERROR_BUSY,
				*object->server.state->out_of_order ?
					"the cabinet is out of order" :
					"the service switch is on");
}

static int start_game(sd_bus_message *call, void *object, sd_bus_error *error)
{
	const char *game, *mode;
	struct error err;
	int ret = sd_bus_message_read(call, "ss", &game, &mode);

	if (ret < 0)
		return ret;
	ret = run_command(object, start_game, game, mode, &err);
	return ret == -EINVAL ? refuse(error, "%s", err.text) : answer(call, object, ret, error);
}

static int attract(sd_bus_message *call, void *object, sd_bus_error *error)
{
	return answer(call, object, run_command(object, attract), error);
}

static void on_saved(void *call, const struct store_answer *result)
{
	sd_bus_reply_method_return(call, NULL);
	sd_bus_message_unref(call);
}

/* An operator may switch the cabinet off as soon as the command has returned. */
static int answer_once_saved(sd_bus_message *call, struct bus_object *object)
{
	struct store_request sync = { STORE_SYNC, .answered = on_saved, call };

	if (store_ask(object->server.store, &sync) < 0)
		return sd_bus_reply_method_return(call, NULL);
	sd_bus_message_ref(call);
	return 1;
}

static int sleep_or_wake(sd_bus_message *call, void *object, sd_bus_error *error)
{
	run_command(object, set_asleep, sd_bus_message_is_method_call(call, NULL, "Sleep") > 0);
	return answer_once_saved(call, object);
}

static int set_volume(sd_bus_message *call, void *object, sd_bus_error *error)
{
	uint32_t volume;
	int ret = sd_bus_message_read(call, "u", &volume);

	if (ret < 0)
		return ret;
	if (volume > VOLUME_MAX)
		return refuse(error, "the volume is from 0 to %d", VOLUME_MAX);
	run_command(object, set_volume, (int)volume);
	return answer_once_saved(call, object);
}

static int show_message(sd_bus_message *call, void *object, sd_bus_error *error)
{
	const char *text;
	uint32_t seconds;
	int ret = sd_bus_message_read(call, "su", &text, &seconds);

	if (ret < 0)
		return ret;
	if (strlen(text) > MESSAGE_BYTES_MAX)
		return refuse(error, "a message has at most %d bytes", MESSAGE_BYTES_MAX);
	if (seconds > MESSAGE_SECONDS_MAX)
		return refuse(error, "a message lasts at most %d seconds, or with 0 for good",
			      MESSAGE_SECONDS_MAX);
	run_command(object, show_message, text, (int)seconds);
	return answer_once_saved(call, object);
}

static int set_language(sd_bus_message *call, void *object, sd_bus_error *error)
{
	const char *code;
	struct error err;
	int ret = sd_bus_message_read(call, "s", &code);

	if (ret < 0)
		return ret;
	if (run_command(object, set_language, code, &err) < 0)
		return refuse(error, "%s", err.text);
	return answer_once_saved(call, object);
}

static int set_out_of_order(sd_bus_message *call, void *object, sd_bus_error *error)
{
	const char *text;
	int ret = sd_bus_message_read(call, "s", &text);

	if (ret < 0)
		return ret;
	if (strlen(text) > MESSAGE_BYTES_MAX)
		return refuse(error, "a message has at most %d bytes", MESSAGE_BYTES_MAX);
	run_command(object, set_out_of_order, text);
	return answer_once_saved(call, object);
}

static int set_in_service(sd_bus_message *call, void *object, sd_bus_error *error)
{
	run_command(object, set_out_of_order, NULL);
	return answer_once_saved(call, object);
}

static void move_button(struct remote_press *press, bool down)
{
	struct bus_object *object = press->object;

	run_command(object, move_button, press - object->presses, down);
}

/* The answer waits for the release, so that a script's presses follow one another. */
static int press_button(sd_bus_message *call, void *context, sd_bus_error *error)
{
	struct bus_object *object = context;
	struct remote_press *press;
	uint32_t button, hold_ms;
	int ret = sd_bus_message_read(call, "uu", &button, &hold_ms);

	if (ret < 0)
		return ret;
	if (button >= BUTTON_COUNT)
		return refuse(error, "the buttons are 0 to %d", BUTTON_COUNT - 1);
	if (hold_ms > PRESS_MS_MAX)
		return refuse(error, "a press lasts at most %d ms", PRESS_MS_MAX);
	press = &object->presses[button];
	if (press->call)
		return sd_bus_error_setf(error, BUS_ERROR_BUSY, "another call is holding button %u",
					 button);

	press->call = sd_bus_message_ref(call);
	move_button(press, true);
	timer_set(press->timer, clock_now_us() + hold_ms * US_PER_MS);
	return 1;
}

static int on_release_due(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct remote_press *press = context;

	move_button(press, false);
	sd_bus_reply_method_return(press->call, NULL);
	press->call = sd_bus_message_unref(press->call);
	return 0;
}

static int append_wear(sd_bus_message *reply, struct bus_object *object, enum button button)
{
	static const char *const conditions[] = {
		[BUTTON_HEALTHY] = "ok",
		[BUTTON_STUCK] = "stuck",
		[BUTTON_CHATTERING] = "chattering",
	};
	struct button_wear wear;

	run_command(object, read_wear, button, &wear);
	return sd_bus_message_append(
		reply, "(ssubxxxxxxuu)", button_colour_names[button],
		wear.missing ? "missing" : conditions[wear.fault], wear.suggested_release_us,
		wear.measured, wear.presses, wear.glitches, wear.dropouts, wear.last_bounce_us,
		wear.worst_bounce_us, wear.held_ms, wear.press_us, wear.release_us);
}

static int get_buttons(sd_bus_message *call, void *object, sd_bus_error *error)
{
	sd_bus_message *reply = NULL;
	int ret = sd_bus_message_new_method_return(call, &reply);

	if (ret >= 0)
		ret = sd_bus_message_open_container(reply, 'a', "(ssubxxxxxxuu)");
	for (int button = 0; ret >= 0 && button < BUTTON_COUNT; button++)
		ret = append_wear(reply, object, button);
	if (ret >= 0)
		ret = sd_bus_message_close_container(reply);
	if (ret >= 0)
		ret = sd_bus_send(NULL, reply, NULL);
	sd_bus_message_unref(reply);
	return ret;
}

const sd_bus_vtable bus_methods_vtable[] = {
	SD_BUS_VTABLE_START(0),
	SD_BUS_METHOD_WITH_ARGS("StartGame", SD_BUS_ARGS("s", game, "s", mode), SD_BUS_NO_RESULT,
				start_game, BY_POLICY),
	SD_BUS_METHOD("Attract", "", "", attract, BY_POLICY),
	SD_BUS_METHOD("Sleep", "", "", sleep_or_wake, BY_POLICY),
	SD_BUS_METHOD("Wake", "", "", sleep_or_wake, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("SetVolume", SD_BUS_ARGS("u", volume), SD_BUS_NO_RESULT, set_volume,
				BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("ShowMessage", SD_BUS_ARGS("s", text, "u", seconds),
				SD_BUS_NO_RESULT, show_message, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("SetLanguage", SD_BUS_ARGS("s", code), SD_BUS_NO_RESULT,
				set_language, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("SetOutOfOrder", SD_BUS_ARGS("s", text), SD_BUS_NO_RESULT,
				set_out_of_order, BY_POLICY),
	SD_BUS_METHOD("SetInService", "", "", set_in_service, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("PressButton", SD_BUS_ARGS("u", button, "u", hold_ms),
				SD_BUS_NO_RESULT, press_button, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("Screenshot", SD_BUS_NO_ARGS, SD_BUS_RESULT("ay", png),
				bus_take_screenshot, BY_POLICY),
	SD_BUS_METHOD_WITH_ARGS("GetButtons", SD_BUS_NO_ARGS,
				SD_BUS_RESULT("a(ssubxxxxxxuu)", buttons), get_buttons, BY_POLICY),
	SD_BUS_VTABLE_END,
};

int bus_object_init(struct bus_object *object)
{
	int ret = 0;

	for (int button = 0; ret >= 0 && button < BUTTON_COUNT; button++) {
		struct remote_press *press = &object->presses[button];

		press->object = object;
		ret = timer_new(object->loop, PRIORITY_GAME, on_release_due, press, &press->timer);
	}
	return ret;
}

void bus_object_release(struct bus_object *object)
{
	worker_free(object->screenshot_worker);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		sd_event_source_disable_unref(object->presses[button].timer);
		sd_bus_message_unref(object->presses[button].call);
	}
}
