// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/gameplay.h"

#include <string.h>

#include "tests/support/test.h"

static const struct language *shown_language;

void begin(struct game_instance *instance, const struct game *game, const char *mode, uint64_t seed)
{
	struct game_setup setup = {
		.mode = game_find_mode(game, mode),
		.seed = seed,
		.flash_limit = true,
	};

	shown_language = NULL;
	instance_start(instance, game, &setup);
}

void show_in(const struct language *language)
{
	shown_language = language;
}

static void apply(struct game_instance *instance, enum input_kind kind, int index, int value)
{
	instance_input(instance, &(struct input){ instance->now_us, kind, index, value });
}

void press(struct game_instance *instance, int button)
{
	apply(instance, INPUT_PRESS, button, 0);
}

void release(struct game_instance *instance, int button)
{
	apply(instance, INPUT_RELEASE, button, 0);
}

void tap(struct game_instance *instance, int button)
{
	press(instance, button);
	release(instance, button);
}

void tap_times(struct game_instance *instance, int button, int count)
{
	while (count--)
		tap(instance, button);
}

void flip(struct game_instance *instance, enum switch_id id, bool on)
{
	apply(instance, INPUT_SWITCH, id, on);
}

void move_pointer(struct game_instance *instance, int pixels)
{
	apply(instance, INPUT_POINTER, 0, pixels);
}

void wait_ms(struct game_instance *instance, int64_t ms)
{
	instance_advance(instance, instance->now_us + ms * US_PER_MS);
}

void wait_steps(struct game_instance *instance, int count)
{
	instance_advance(instance,
			 step_time_us((instance->now_us + 1) * STEPS_PER_S / US_PER_S + count));
}

int wait_for_change(struct game_instance *instance)
{
	int64_t from_us = instance->now_us;

	assert_true(instance_deadline_us(instance) != TIME_NEVER);
	instance_advance(instance, instance_deadline_us(instance));
	return (int)((instance->now_us - from_us + US_PER_MS / 2) / US_PER_MS);
}

void autoplay_step(struct game_instance *instance, struct bot *bot)
{
	struct input inputs[BUTTON_COUNT];
	int count;

	wait_steps(instance, 1);
	count = bot_decide(bot, instance, inputs);
	for (int i = 0; i < count; i++)
		instance_input(instance, &inputs[i]);
}

struct input random_input(struct rng *rng, int64_t time_us)
{
	int kind = rng_below(rng, 100);
	int index = rng_below(rng, BUTTON_COUNT);

	/* The switches mostly go to where they allow play. */
	if (kind < 3)
		return (struct input){ time_us, INPUT_SWITCH, index,
				       !(SWITCHES_PLAYING & BIT(index)) == !rng_below(rng, 4) };
	if (kind < 10)
		return (struct input){ time_us, INPUT_POINTER, 0, rng_below(rng, 401) - 200 };
	return (struct input){ time_us, kind % 2 ? INPUT_PRESS : INPUT_RELEASE, index, 0 };
}

const struct panel *panel_of(const struct game_instance *instance)
{
	static struct panel panel;

	instance_panel(instance, shown_language, &panel);
	return &panel;
}

const struct scene *scene_of(const struct game_instance *instance)
{
	static struct scene scene;

	scene_begin(&scene, (struct point){ 0, 0 });
	instance_draw(instance, shown_language, &scene);
	return &scene;
}

static struct trace_fields fields;

static const struct trace_field *find_field(const struct game_instance *instance, const char *name)
{
	size_t i = 0;

	instance_fields(instance, &fields);
	while (i < fields.count && strcmp(fields.fields[i].name, name) != 0)
		i++;
	if (i == fields.count)
		fail_msg("there is no field called %s", name);
	return &fields.fields[i];
}

int64_t number_field(const struct game_instance *instance, const char *name)
{
	const struct trace_field *field = find_field(instance, name);

	return field->kind == TRACE_NUMBER ? field->number : (int64_t)field->count;
}

const char *text_field(const struct game_instance *instance, const char *name)
{
	return find_field(instance, name)->text;
}

struct point point_field(const struct game_instance *instance, const char *name, size_t index)
{
	const struct trace_field *field = find_field(instance, name);

	assert_true(index < field->count);
	return fields.points[field->first + index];
}

bool screen_says(const struct game_instance *instance, const char *text)
{
	const struct scene *scene = scene_of(instance);

	for (size_t i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_TEXT &&
		    strcmp(scene_item_text(scene, &scene->items[i]), text) == 0)
			return true;
	return false;
}

const struct scene_item *find_sprite(const struct game_instance *instance, int picture)
{
	const struct scene *scene = scene_of(instance);

	for (size_t i = scene->count; i--;)
		if (scene->items[i].picture == picture)
			return &scene->items[i];
	return NULL;
}

bool panel_equal(const struct panel *a, const struct panel *b)
{
	return a->lamps == b->lamps && a->tally == b->tally && a->tone_hz == b->tone_hz &&
	       strcmp(a->digits, b->digits) == 0 && strcmp(a->lcd, b->lcd) == 0;
}

static void stir(struct rng *hash, int64_t value)
{
	hash->state = rng_next(hash) ^ (uint64_t)value;
}

static void stir_text(struct rng *hash, const char *text)
{
	while (text && *text)
		stir(hash, *text++);
}

uint64_t play_hash(const struct game_instance *instance)
{
	struct game_status status = instance_status(instance);
	const struct panel *panel = panel_of(instance);
	const int values[] = { status.state, status.stage, status.score,  status.mode,
			       panel->lamps, panel->tally, panel->tone_hz };
	struct rng hash = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(values); i++)
		stir(&hash, values[i]);
	stir_text(&hash, panel->digits);
	stir_text(&hash, panel->lcd);

	instance_fields(instance, &fields);
	for (size_t i = 0; i < fields.count; i++) {
		stir(&hash, fields.fields[i].number);
		stir_text(&hash, fields.fields[i].text);
		for (int text = 0; text < TRACE_TEXTS_MAX; text++)
			stir_text(&hash, fields.fields[i].texts[text]);
	}
	for (size_t i = 0; i < fields.points_used; i++) {
		stir(&hash, fields.points[i].x);
		stir(&hash, fields.points[i].y);
	}
	return hash.state;
}
