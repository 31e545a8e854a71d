// SPDX-License-Identifier: GPL-2.0-or-later
/* The self-test's steps for the light strip, the relays, the television and the coin acceptor. */
#include <inttypes.h>
#include <string.h>

#include "board/wire_names.h"
#include "output/light_effects.h"
#include "steps.h"

/* Longer than the gap between two pulses of one coin. */
#define COIN_OVER_US US_PER_S

static const char primaries[] = "rgb";

/* @seen has the colours that the strip showed for red, green and blue. They give its true order. */
static void report_order(struct session *session, const char seen[3])
{
	char order[4] = "";

	for (int place = 0; place < 3; place++)
		order[place] = seen[strchr(primaries, session->colour_order[place]) - primaries];
	if (strchr(order, 'r') && strchr(order, 'g') && strchr(order, 'b'))
		selftest_fault(session,
			       "the strip's colours are swapped: set [strip] colour_order = %s",
			       order);
	else
		selftest_fault(session,
			       "the strip is dark or garbled: check its supply, the shared ground, "
			       "the level shifter, and that the data goes in at DIN");
}

void step_strip(struct session *session)
{
	static const enum colour_role colours[] = { COLOUR_PURE_RED, COLOUR_PURE_GREEN,
						    COLOUR_PURE_BLUE };
	char seen[ARRAY_SIZE(colours) + 1] = "";

	for (size_t i = 0; i < ARRAY_SIZE(colours); i++) {
		session->panel.mood = (struct panel_mood){ MOOD_STEADY, colours[i] };
		selftest_show(session);
		selftest_pause(session, LIGHTS_FADE_US);
		seen[i] = (char)selftest_ask(session,
					     "Which colour is the strip: red, green, blue or none?",
					     "rgbn", NULL);
		if (!seen[i])
			return;
	}
	if (strcmp(seen, primaries) != 0)
		report_order(session, seen);
}

/* A relay may work a prize dispenser, so none is pulsed without asking. */
void step_relays(struct session *session)
{
	for (int relay = 0; relay < RELAY_COUNT; relay++) {
		const struct wire *wire = wiring_find(&session->wiring, WIRE_RELAY, relay);

		if (!wire ||
		    selftest_ask(session, path_of("Pulse relay%d now? (yes or no)", relay).text,
				 "yn", NULL) != 'y')
			continue;
		board_hardware_ops.notify(
			session->hardware,
			&(struct cabinet_event){ EVENT_RELAY_TESTED, .relay = relay });
		if (answer_is_no(session, "Did it switch on, and then off?", NULL))
			selftest_fault(
				session,
				"relay%d on %s is wrong: if it rests switched on, add or remove "
				"relay%d_active_low in config.txt; otherwise check its supply and wires",
				relay, wire_place(wire).text, relay);
	}
}

static bool television_answers(const struct session *session)
{
	return session->health[COMPONENT_CEC].state == HEALTH_OK;
}

/* The television is woken but never put to standby, as these questions may be on its screen. */
void step_cec(struct session *session)
{
	const struct health *health = &session->health[COMPONENT_CEC];

	session->panel.mood = (struct panel_mood){ MOOD_STEADY, COLOUR_BLACK };
	selftest_show(session);
	if (selftest_wait_until(session, television_answers))
		printf("  the television answers on %s\n", health->detail);
	else
		selftest_fault(session, "cec: %s. %s", health->detail, health->hint);
}

static bool has_pulsed(const struct session *session)
{
	return session->coin_pulses > session->coin_pulses_before;
}

void step_coins(struct session *session)
{
	const struct wire *wire = wiring_find(&session->wiring, WIRE_COIN, -1);
	int64_t count = session->coin_pulses;

	if (!wire)
		return;
	puts("Insert a coin.");
	session->coin_pulses_before = count;
	if (!selftest_wait_until(session, has_pulsed)) {
		selftest_fault(session,
			       "no pulse reaches %s: check the acceptor's power and ground, "
			       "and that it knows this coin",
			       wire_place(wire).text);
		return;
	}
	while (count != session->coin_pulses) {
		count = session->coin_pulses;
		selftest_pause(session, COIN_OVER_US);
	}
	printf("  good; pulses: %" PRId64 "\n", count - session->coin_pulses_before);
}
