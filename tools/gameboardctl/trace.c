// SPDX-License-Identifier: GPL-2.0-or-later
#include "trace.h"

#include <inttypes.h>
#include <string.h>

#include "tools/command/bus_json.h"

static void add_number(json_object *line, const char *key, int64_t number)
{
	json_object_object_add(line, key, json_object_new_int64(number));
}

static json_object *point_json(struct point point)
{
	json_object *pair = json_object_new_array_ext(2);

	json_object_array_add(pair, json_object_new_int(point.x));
	json_object_array_add(pair, json_object_new_int(point.y));
	return pair;
}

static json_object *field_json(const struct trace_fields *fields, const struct trace_field *field)
{
	json_object *list;

	switch (field->kind) {
	case TRACE_NUMBER:
		return json_object_new_int64(field->number);
	case TRACE_TEXT:
		return json_object_new_string(field->text);
	case TRACE_POINT:
		return point_json(fields->points[field->first]);
	case TRACE_LIST:
		list = json_object_new_array();
		for (size_t i = 0; i < field->count; i++)
			json_object_array_add(list, point_json(fields->points[field->first + i]));
		return list;
	case TRACE_TEXTS:
		list = json_object_new_array();
		for (int i = 0; i < field->number; i++)
			json_object_array_add(list, json_object_new_string(field->texts[i]));
		return list;
	case TRACE_BUTTONS:
		list = json_object_new_array();
		for (int button = 0; button < BUTTON_COUNT; button++)
			if (field->number & BIT(button))
				json_object_array_add(list, json_object_new_int(button));
		return list;
	case TRACE_NULL:
		break;
	}
	return NULL;
}

static void add_panel(json_object *line, const struct replay *replay)
{
	json_object *lamps = json_object_new_array_ext(BUTTON_COUNT);
	char lcd[PANEL_LCD_BYTES];
	struct panel panel;

	replay_panel(replay, &panel);
	for (int lamp = 0; lamp < BUTTON_COUNT; lamp++)
		json_object_array_add(lamps, json_object_new_int(!!(panel.lamps & BIT(lamp))));
	json_object_object_add(line, "lamps", lamps);
	add_number(line, "tally", panel.tally);
	json_add_text(line, "digits", panel.digits);
	utf8_copy(lcd, sizeof(lcd), panel.lcd, PANEL_LCD_COLUMNS);
	json_add_text(line, "lcd", lcd);
	add_number(line, "tone_hz", panel.tone_hz);
}

static json_object *screen_text(const struct scene *scene)
{
	json_object *strings = json_object_new_array();

	for (const struct scene_item *item = scene->items; item < scene->items + scene->count;
	     item++)
		if (item->kind == ITEM_TEXT)
			json_object_array_add(strings,
					      json_object_new_string(scene_item_text(scene, item)));
	return strings;
}

static json_object *describe(struct trace *trace, const struct replay *replay)
{
	struct cabinet_status status = replay_status(replay);
	json_object *line = json_object_new_object();

	json_add_text(line, "state", game_state_names[status.instance.state]);
	add_number(line, "score", status.instance.score);
	add_panel(line, replay);
	json_add_text(line, "game", status.game ? status.game->name : "cabinet");
	json_add_text(line, "mode",
		      status.game ? status.game->modes[status.instance.mode].name : "");
	json_object_object_add(line, "blanked", json_object_new_boolean(status.blanked));
	if (replay->cabinet)
		json_add_text(line, "view", view_names[status.view]);

	replay_draw(replay, (struct point){ 0 }, &trace->scene);
	json_object_object_add(line, "text", screen_text(&trace->scene));

	replay_fields(replay, &trace->fields);
	for (size_t i = 0; i < trace->fields.count; i++)
		json_object_object_add(line, trace->fields.fields[i].name,
				       field_json(&trace->fields, &trace->fields.fields[i]));
	return line;
}

static json_object *take_sounds(struct replay *replay)
{
	json_object *names = json_object_new_array();
	struct game_event sound;

	while (replay_take_sound(replay, &sound))
		json_object_array_add(names, json_object_new_string(sound_names[sound.sound]));
	return names;
}

static void print_last(struct trace *trace, int64_t now_us, const char *sounds)
{
	const char *json = json_format(trace->last);

	/* All but the object's braces. */
	printf("{\"t_us\":%" PRId64 ",%.*s,\"sounds\":%s}\n", now_us, (int)strlen(json) - 2,
	       json + 1, sounds);
	trace->last_us = now_us;
}

void trace_moment(struct trace *trace, struct replay *replay)
{
	json_object *line = describe(trace, replay), *sounds = take_sounds(replay);
	bool changed = !json_object_equal(line, trace->last);

	json_object_put(trace->last);
	trace->last = line;
	if (changed || json_object_array_length(sounds))
		print_last(trace, replay->now_us,
			   json_object_to_json_string_ext(sounds, JSON_C_TO_STRING_PLAIN));
	json_object_put(sounds);
}

void trace_end(struct trace *trace, const struct replay *replay)
{
	if (trace->last && trace->last_us != replay->now_us)
		print_last(trace, replay->now_us, "[]");
	json_object_put(trace->last);
	trace->last = NULL;
}
