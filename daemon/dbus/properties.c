// SPDX-License-Identifier: GPL-2.0-or-later
#include "dbus/object.h"

#include <string.h>

#include "games/registry.h"

/* @value points at the member of the state. */
#define GETTER(name)                                                              \
	static int name(sd_bus *bus, const char *path, const char *interface,     \
			const char *property, sd_bus_message *reply, void *value, \
			sd_bus_error *error)

GETTER(get_text)
{
	return sd_bus_message_append(reply, "s", value);
}

GETTER(get_health)
{
	const struct health *health = value;
	int ret = sd_bus_message_open_container(reply, 'a', "(ssss)");

	for (int i = 0; ret >= 0 && i < COMPONENT_COUNT; i++)
		ret = sd_bus_message_append(reply, "(ssss)", component_names[i],
					    health_state_names[health[i].state], health[i].detail,
					    health[i].hint);
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

GETTER(get_switches)
{
	const char *names[SWITCH_COUNT + 1] = { NULL };
	int count = 0;

	for (int i = 0; i < SWITCH_COUNT; i++)
		if (*(unsigned int *)value & BIT(i))
			names[count++] = switch_names[i];
	return sd_bus_message_append_strv(reply, (char **)names);
}

GETTER(get_languages)
{
	const struct language_codes *list = value;
	int ret = sd_bus_message_open_container(reply, 'a', "s");

	for (int i = 0; ret >= 0 && i < list->count; i++)
		ret = sd_bus_message_append(reply, "s", list->codes[i]);
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

GETTER(get_games)
{
	int ret = sd_bus_message_open_container(reply, 'a', "(ss)");

	for (int i = 0; i < game_count; i++) {
		const struct game *game = game_with_modes(i, *(const struct quiz_set **)value);

		for (int mode = 0; ret >= 0 && mode < game->mode_count; mode++)
			ret = sd_bus_message_append(reply, "(ss)", game->name,
						    game->modes[mode].name);
	}
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

GETTER(get_version)
{
	return sd_bus_message_append(reply, "s", GAMEBOARD_VERSION);
}

/* Name, type, getter (NULL for sd-bus's own) and member. */
#define CHANGING_PROPERTIES(X)                                       \
	X("Name", "s", get_text, name)                               \
	X("State", "s", NULL, view)                                  \
	X("Game", "s", get_text, game)                               \
	X("Mode", "s", get_text, mode)                               \
	X("GameState", "s", NULL, game_state)                        \
	X("Score", "i", NULL, score)                                 \
	X("Volume", "u", NULL, volume)                               \
	X("Open", "b", NULL, open)                                   \
	X("TimeUnknown", "b", NULL, time_unknown)                    \
	X("Override", "s", NULL, override)                           \
	X("Message", "s", get_text, message)                         \
	X("OutOfOrder", "s", get_text, out_of_order)                 \
	X("Language", "s", get_text, language)                       \
	X("Languages", "as", get_languages, languages)               \
	X("Currency", "s", get_text, currency)                       \
	X("Board", "s", NULL, board)                                 \
	X("BlockingSwitches", "as", get_switches, blocking_switches) \
	X("Health", "a(ssss)", get_health, health)                   \
	X("Games", "a(ss)", get_games, quizzes)                      \
	X("Status", "s", get_text, line)

#define NAME_IF_CHANGED(name, type, getter, member)                          \
	if (memcmp(&before->member, &now->member, sizeof(now->member)) != 0) \
		*names++ = name;

void bus_state_changes(const struct bus_state *before, const struct bus_state *now,
		       const char *names[BUS_PROPERTIES_MAX])
{
	/* NOLINTNEXTLINE(bugprone-suspicious-memory-*,bugprone-sizeof-*): one is the other's copy */
	CHANGING_PROPERTIES(NAME_IF_CHANGED)
	*names = NULL;
}

#define TABLE_ENTRY(name, type, getter, member)                                 \
	SD_BUS_PROPERTY(name, type, getter, offsetof(struct bus_state, member), \
			SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE),

const sd_bus_vtable bus_state_vtable[] = {
	SD_BUS_VTABLE_START(0),
	CHANGING_PROPERTIES(TABLE_ENTRY) /* each with its comma */
	SD_BUS_PROPERTY("Version", "s", get_version, 0, SD_BUS_VTABLE_PROPERTY_CONST),
	SD_BUS_SIGNAL_WITH_ARGS("GameStarted", SD_BUS_ARGS("s", game, "s", mode), 0),
	SD_BUS_SIGNAL_WITH_ARGS("GameScripted", SD_BUS_ARGS("s", game, "s", mode), 0),
	SD_BUS_SIGNAL_WITH_ARGS("GameEnded",
				SD_BUS_ARGS("s", game, "s", mode, "s", outcome, "i", score), 0),
	SD_BUS_SIGNAL_WITH_ARGS(
		"HighScore",
		SD_BUS_ARGS("s", game, "s", mode, "u", rank, "i", score, "s", initials), 0),
	SD_BUS_SIGNAL_WITH_ARGS("Fault",
				SD_BUS_ARGS("s", part, "s", state, "s", detail, "s", remedy), 0),
	SD_BUS_VTABLE_END,
};
