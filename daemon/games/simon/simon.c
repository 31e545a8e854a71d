// SPDX-License-Identifier: GPL-2.0-or-later
/* Simon's table: it hands inputs to the dialogue or the mode's rules, and fills the panel. */
#include "games/simon/simon.h"

#include "games/simon/reaction.h"

#define GAME_OVER_HZ 127

static const int tones_hz[BUTTON_COUNT] = { 252, 310, 415, 209 };

const struct simon_rules *simon_rules(const struct simon *simon)
{
	if (simon->mode == SIMON_RUSH)
		return &simon_rush_rules;
	return simon_against_time(simon) ? &simon_react_rules : &simon_sequence_rules;
}

static void start(void *state, const struct game_setup *setup, int64_t now_us)
{
	struct simon *simon = state;

	simon->setup = *setup;
	simon->rng.state = setup->seed;
	simon->mode = setup->mode;
	simon->down = NO_BUTTON;
	simon_open(simon, now_us);
}

static void take_input(void *state, const struct input *input)
{
	struct simon *simon = state;
	const struct simon_rules *rules = simon_rules(simon);
	bool talking = simon->phase == SIMON_TALKING;

	if (input->kind == INPUT_PRESS && simon->down == NO_BUTTON) {
		if (!(talking ? simon_talk_press : rules->press)(simon, input->index,
								 input->time_us))
			return;
		simon->down = input->index;
		simon->pressed_us = input->time_us;
		simon->answered = !talking;
	} else if (input->kind == INPUT_RELEASE && simon->down == input->index) {
		simon->down = NO_BUTTON;
		if (!talking && rules->release)
			rules->release(simon, input->time_us);
	}
}

static int64_t deadline_us(const void *state)
{
	const struct simon *simon = state;

	return simon->due_us;
}

static void expire(void *state, int64_t now_us)
{
	struct simon *simon = state;

	if (simon->phase == SIMON_TALKING)
		simon_talk_expire(simon, now_us);
	else
		simon_rules(simon)->expire(simon, now_us);
}

static struct event_queue *events(void *state)
{
	struct simon *simon = state;

	return &simon->events;
}

/* Against the clock there is no time to scan, so a lone button is always the right one. */
static unsigned int choices(const struct simon *simon)
{
	if (simon->phase == SIMON_TALKING)
		return simon_choices(simon);
	if (simon_against_time(simon))
		return simon->length ? BIT(simon->steps[0]) : 0;
	return simon->phase == SIMON_ANSWER && simon->position < simon->length ? BUTTONS_ALL : 0;
}

static struct game_status status(const void *state)
{
	const struct simon *simon = state;

	return (struct game_status){
		.state = simon->state,
		.stage = simon->stage,
		.score = simon->score,
		.mode = simon->mode,
		.waiting = simon->phase == SIMON_ANSWER || simon->stage == STAGE_OVER ||
			   simon_choices(simon),
		.choices = choices(simon),
	};
}

static void light(struct panel *panel, int lamp)
{
	panel->lamps = BIT(lamp);
	panel->tone_hz = tones_hz[lamp];
	panel->tone_sound = SOUND_SIMON_0 + lamp;
}

/* Seven segments can only show ASCII, so any other translation is left to the screen. */
static void spell(const struct language *language, enum simon_message message, struct panel *panel)
{
	const char *text = simon_translate(language, message);
	bool ascii = true;

	for (const char *c = text; *c; c++)
		ascii = ascii && (unsigned char)*c <= '~';
	panel_set_digits(panel, ascii ? text : simon_messages[message].english);
}

static void show_dialogue(const struct simon *simon, const struct language *language,
			  struct panel *panel)
{
	panel_set_lcd_message(panel, language, &simon_messages[simon_line(simon)]);
	panel->lamps = simon_choices(simon);
	if (simon->state == GAME_LOST && simon->stage == STAGE_CLOSING) {
		panel->lamps = BIT(simon->expected);
		panel->tone_hz = GAME_OVER_HZ;
		panel->tone_sound = SOUND_SIMON_WRONG;
	}
}

void simon_panel(const void *state, const struct language *language, struct panel *panel)
{
	const struct simon *simon = state;
	bool classic = simon->mode == SIMON_CLASSIC;
	bool talking = simon->phase == SIMON_TALKING;
	bool timed = simon_rules(simon) == &simon_react_rules && !talking;

	panel->tally = min(simon->score, PANEL_TALLY_MAX);
	if (classic && talking)
		spell(language,
		      simon->state == GAME_WON ? SIMON_MSG_DIGITS_GOOD : SIMON_MSG_DIGITS_LOSE,
		      panel);
	else if (!classic && simon->state != GAME_READY)
		panel_set_number(panel, timed ? simon->reaction_ms : simon->score);

	if (!classic && talking) {
		show_dialogue(simon, language, panel);
		return;
	}
	if (!classic)
		panel_set_lcd_message(panel, language, &simon_messages[simon_rules(simon)->lcd]);

	/* Rush does not echo, because an echo among the cues would look like one of them. */
	if (simon->phase == SIMON_CUE)
		light(panel, simon->cue);
	else if (simon->down != NO_BUTTON && simon->mode != SIMON_RUSH)
		light(panel, simon->expected);
}

static void add_fields(const void *state, struct trace_fields *fields)
{
	static const char *const phase_names[] = {
		[SIMON_TALKING] = "dialogue",
		[SIMON_GAP] = "playback",
		[SIMON_CUE] = "playback",
		[SIMON_ANSWER] = "input",
	};
	const struct simon *simon = state;

	trace_add_text(fields, "phase", phase_names[simon->phase]);
	if (!simon_against_time(simon))
		return;
	trace_add_number(fields, "reaction_ms", simon->reaction_ms);
	trace_add_number(fields, "window_ms", simon->window_us / US_PER_MS);
	trace_add_number(fields, "behind", simon->length);
}

const struct message simon_messages[SIMON_MESSAGE_COUNT] = {
#define MESSAGE(name, key, english) { key, english },
#include "games/simon/messages.def"
#undef MESSAGE
};

#define MESSAGE(name) (&simon_messages[SIMON_MSG_##name])
#define MODE(text, id) .name = text, MESSAGE(id), MESSAGE(id##_DESCRIPTION), &instructions, &ops

static const struct game_ops ops = {
	.state_size = sizeof(struct simon),
	.start = start,
	.input = take_input,
	.deadline_us = deadline_us,
	.expire = expire,
	.events = events,
	.status = status,
	.panel = simon_panel,
	.draw = simon_draw,
	.fields = add_fields,
	.autoplay = simon_autoplay,
};

static const struct instructions instructions = {
	.goal = MESSAGE(GOAL),
	.buttons = { MESSAGE(YELLOW), MESSAGE(RED), MESSAGE(GREEN), MESSAGE(BLUE) },
	.leave_chord = BUTTONS_ALL,
};

static const struct instructions reaction_instructions = {
	.goal = MESSAGE(REACTION_GOAL),
	.buttons = { MESSAGE(PRESS), MESSAGE(PRESS), MESSAGE(PRESS), MESSAGE(PRESS) },
	.leave_chord = BUTTONS_ALL,
};

static const struct game_mode modes[] = {
	[SIMON_CLASSIC] = { MODE("classic", CLASSIC) },
	[SIMON_LCD] = { MODE("lcd", LCD), .unscored = true },
	[SIMON_MEMORY1] = { MODE("memory1", MEMORY1) },
	[SIMON_MEMORY2] = { MODE("memory2", MEMORY2) },
	[SIMON_REACT1] = { MODE("react1", REACT1) },
	[SIMON_REACT2] = { MODE("react2", REACT2) },
	[SIMON_REACT3] = { MODE("react3", REACT3) },
	[SIMON_RUSH] = { MODE("rush", RUSH), .affected_by_flash_limit = true },
	[SIMON_REACTION] = { "reaction", MESSAGE(REACTION), MESSAGE(REACTION_DESCRIPTION),
			     &reaction_instructions, &reaction_ops, .less_is_better = true },
};

const struct game simon_game = {
	.name = "simon",
	.rules = 1,
	.modes = modes,
	.mode_count = ARRAY_SIZE(modes),

	.messages = { simon_messages, SIMON_MESSAGE_COUNT },
	.title = MESSAGE(TITLE),
	.thumbnail = PICTURE_SIMON_THUMBNAIL,
	.colour = COLOUR_VIOLET,

	.fills_screen = true,
};
