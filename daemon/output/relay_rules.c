// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/relay_rules.h"

static struct relay_pulse pulse_of(const struct relay_rule *rule)
{
	return (struct relay_pulse){ rule->choice - 1, rule->choice ? rule->pulse_ms : 0 };
}

/* A test is as long as the relay's real pulse. */
static struct relay_pulse test_pulse(const struct relay_rule *rules, int relay)
{
	for (int cause = 0; cause < RELAY_CAUSE_COUNT; cause++)
		if (pulse_of(&rules[cause]).relay == relay)
			return pulse_of(&rules[cause]);
	return (struct relay_pulse){ relay, RELAY_TEST_MS };
}

/* A relay may give out a prize, so a script earns none. Attract's games have no events. */
struct relay_pulse relay_pulse_for(const struct relay_rule rules[RELAY_CAUSE_COUNT],
				   const struct cabinet_event *event)
{
	if (event->kind == EVENT_RELAY_TESTED)
		return test_pulse(rules, event->relay);
	if (event->kind == EVENT_COIN)
		return pulse_of(&rules[RELAY_ON_COIN]);
	if (!event->scripted && event->kind == EVENT_GAME_FINISHED && event->outcome == OUTCOME_WON)
		return pulse_of(&rules[RELAY_ON_WIN]);
	if (!event->scripted && event->kind == EVENT_SCORE_RANKED && event->rank != RANK_TODAY_ONLY)
		return pulse_of(&rules[RELAY_ON_HIGH_SCORE]);
	return (struct relay_pulse){};
}

int relay_unfitted(const struct relay_rule rules[RELAY_CAUSE_COUNT], const struct wiring *wiring)
{
	for (int cause = 0; cause < RELAY_CAUSE_COUNT; cause++)
		if (rules[cause].choice &&
		    !wiring_find(wiring, WIRE_RELAY, rules[cause].choice - 1))
			return rules[cause].choice - 1;
	return -1;
}

bool relays_report_unfitted(const struct board *board)
{
	int relay = relay_unfitted(board->config.outputs.relays, &board->wiring);

	if (relay >= 0)
		health_report(&board->health, COMPONENT_RELAYS, HEALTH_FAULTY, HINT_RELAY,
			      "the settings name relay%d, which the overlay lacks", relay);
	return relay >= 0;
}

unsigned int relays_available(const struct board *board)
{
	unsigned int relays = 0;

	for (int relay = 0; relay < RELAY_COUNT; relay++)
		if (wiring_find(&board->wiring, WIRE_RELAY, relay) &&
		    sysfs_has(board->wiring.device.text, path_of("relay%d", relay).text))
			relays |= BIT(relay);
	return relays;
}
