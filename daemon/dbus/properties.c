// SPDX-License-Identifier: GPL-2.0-or-later
#include "dbus/object.h"

#define GETTER(name)                                                                \
	static int name(sd_bus *bus, const char *path, const char *interface,       \
			const char *property, sd_bus_message *reply, void *context, \
			sd_bus_error *error)

GETTER(get_health)
{
	const struct service *service = context;
	int ret = sd_bus_message_open_container(reply, 'a', "(ssss)");

	for (int component = 0; ret >= 0 && component < COMPONENT_COUNT; component++) {
		const struct health *health = &service->health[component];

		ret = sd_bus_message_append(reply, "(ssss)", component_names[component],
					    health_state_names[health->state], health->detail,
					    health->hint);
	}
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

GETTER(get_blocking_switches)
{
	const struct service *service = context;
	const char *names[SWITCH_COUNT + 1] = { NULL };
	int count = 0;

	for (int i = 0; i < SWITCH_COUNT; i++)
		if (service->status.blocking_switches & BIT(i))
			names[count++] = switch_names[i];
	return sd_bus_message_append_strv(reply, (char **)names);
}

GETTER(get_status)
{
	const struct service *service = context;

	return sd_bus_message_append(reply, "s", service->status.line);
}

GETTER(get_games)
{
	int ret = sd_bus_message_open_container(reply, 'a', "(ss)");

	for (int game = 0; game < game_count; game++)
		for (int mode = 0; ret >= 0 && mode < games[game]->mode_count; mode++)
			ret = sd_bus_message_append(reply, "(ss)", games[game]->name,
						    games[game]->modes[mode].name);
	return ret < 0 ? ret : sd_bus_message_close_container(reply);
}

GETTER(get_version)
{
	return sd_bus_message_append(reply, "s", GAMEBOARD_VERSION);
}

#define CHANGING SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE
#define REPORTED(name, type, member) \
	SD_BUS_PROPERTY(name, type, NULL, offsetof(struct service, status.member), CHANGING)

const sd_bus_vtable bus_state_vtable[] = {
	SD_BUS_VTABLE_START(0),
	REPORTED("State", "s", state),
	REPORTED("Game", "s", game),
	REPORTED("Mode", "s", mode),
	REPORTED("GameState", "s", game_state),
	REPORTED("Score", "i", score),
	REPORTED("Volume", "u", volume),
	REPORTED("Open", "b", open),
	REPORTED("TimeUnknown", "b", time_unknown),
	REPORTED("Board", "s", board),
	SD_BUS_PROPERTY("BlockingSwitches", "as", get_blocking_switches, 0, CHANGING),
	SD_BUS_PROPERTY("Health", "a(ssss)", get_health, 0, CHANGING),
	SD_BUS_PROPERTY("Status", "s", get_status, 0, CHANGING),
	SD_BUS_PROPERTY("Games", "a(ss)", get_games, 0, SD_BUS_VTABLE_PROPERTY_CONST),
	SD_BUS_PROPERTY("Version", "s", get_version, 0, SD_BUS_VTABLE_PROPERTY_CONST),
	SD_BUS_SIGNAL_WITH_ARGS("GameStarted", SD_BUS_ARGS("s", game, "s", mode), 0),
	SD_BUS_SIGNAL_WITH_ARGS("GameEnded",
				SD_BUS_ARGS("s", game, "s", mode, "s", outcome, "i", score), 0),
	SD_BUS_SIGNAL_WITH_ARGS(
		"HighScore",
		SD_BUS_ARGS("s", game, "s", mode, "u", rank, "i", score, "s", initials), 0),
	SD_BUS_SIGNAL_WITH_ARGS("Fault",
				SD_BUS_ARGS("s", part, "s", state, "s", detail, "s", remedy), 0),
	SD_BUS_VTABLE_END,
};
