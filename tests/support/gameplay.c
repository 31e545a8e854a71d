// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/support/gameplay.h"

#include <string.h>

#include "tests/support/test.h"

void begin(struct play *play, const struct game *game, const char *mode, uint64_t seed)
{
	struct game_setup setup = {
		.mode = game_find_mode(game, mode),
		.seed = seed,
		.flash_limit = true,
	};

	play_start(play, game, &setup);
}

static void apply(struct play *play, enum input_kind kind, int index, int value)
{
	play_input(play, &(struct input){ play->now_us, kind, index, value });
}

void press(struct play *play, int button)
{
	apply(play, INPUT_PRESS, button, 0);
}

void release(struct play *play, int button)
{
	apply(play, INPUT_RELEASE, button, 0);
}

void tap(struct play *play, int button)
{
	press(play, button);
	release(play, button);
}

void flip(struct play *play, enum switch_id id, bool on)
{
	apply(play, INPUT_SWITCH, id, on);
}

void move_pointer(struct play *play, int pixels)
{
	apply(play, INPUT_POINTER, 0, pixels);
}

void wait_ms(struct play *play, int64_t ms)
{
	play_advance(play, play->now_us + ms * US_PER_MS);
}

void wait_steps(struct play *play, int count)
{
	play_advance(play, step_time_us((play->now_us + 1) * STEPS_PER_S / US_PER_S + count));
}

int wait_for_change(struct play *play)
{
	int64_t from_us = play->now_us;

	assert_true(play_deadline_us(play) != TIME_NEVER);
	play_advance(play, play_deadline_us(play));
	return (int)((play->now_us - from_us + US_PER_MS / 2) / US_PER_MS);
}

void autoplay_step(struct play *play, struct bot *bot)
{
	struct input inputs[BUTTON_COUNT];
	int count;

	wait_steps(play, 1);
	count = bot_decide(bot, play, inputs);
	for (int i = 0; i < count; i++)
		play_input(play, &inputs[i]);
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

const struct panel *panel_of(const struct play *play)
{
	static struct panel panel;

	play_panel(play, &panel);
	return &panel;
}

const struct scene *scene_of(const struct play *play)
{
	static struct scene scene;

	scene_begin(&scene, (struct point){ 0, 0 });
	play_draw(play, &scene);
	return &scene;
}

static struct fields fields;

static const struct field *find_field(const struct play *play, const char *name)
{
	size_t i = 0;

	play_fields(play, &fields);
	while (i < fields.count && strcmp(fields.fields[i].name, name) != 0)
		i++;
	if (i == fields.count)
		fail_msg("there is no field called %s", name);
	return &fields.fields[i];
}

int64_t number_field(const struct play *play, const char *name)
{
	const struct field *field = find_field(play, name);

	return field->kind == FIELD_NUMBER ? field->number : (int64_t)field->count;
}

const char *text_field(const struct play *play, const char *name)
{
	return find_field(play, name)->text;
}

struct point point_field(const struct play *play, const char *name, size_t index)
{
	const struct field *field = find_field(play, name);

	assert_true(index < field->count);
	return fields.points[field->first + index];
}

bool screen_says(const struct play *play, const char *text)
{
	const struct scene *scene = scene_of(play);

	for (size_t i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_TEXT &&
		    strcmp(scene_item_text(scene, &scene->items[i]), text) == 0)
			return true;
	return false;
}

const struct scene_item *find_sprite(const struct play *play, const struct sprite *sprite)
{
	const struct scene *scene = scene_of(play);

	for (size_t i = scene->count; i--;)
		if (scene->items[i].sprite == sprite)
			return &scene->items[i];
	return NULL;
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

uint64_t fingerprint(const struct play *play)
{
	struct game_status status = play_status(play);
	const struct panel *panel = panel_of(play);
	const int values[] = { status.state, status.stage, status.score,  status.mode,
			       panel->lamps, panel->tally, panel->tone_hz };
	struct rng hash = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(values); i++)
		stir(&hash, values[i]);
	stir_text(&hash, panel->digits);
	stir_text(&hash, panel->lcd);

	play_fields(play, &fields);
	for (size_t i = 0; i < fields.count; i++) {
		stir(&hash, fields.fields[i].number);
		stir_text(&hash, fields.fields[i].text);
	}
	for (size_t i = 0; i < fields.points_used; i++) {
		stir(&hash, fields.points[i].x);
		stir(&hash, fields.points[i].y);
	}
	return hash.state;
}
