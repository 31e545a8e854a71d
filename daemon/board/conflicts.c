// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/conflicts.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

#include "board/claims.h"
#include "board/line.h"
#include "board/tree.h"
#include "board/wire_names.h"
#include "util/time.h"

/* No uevent announces that a busy line has become free. */
#define BUSY_RETRY_US (5 * US_PER_S)

#define HINT \
	"Stop the program or remove the overlay that has the pin, or move the wire. 'gameboardctl doctor' says more."

struct claim_search {
	const struct pin *pin;
	struct path owner;
};

static void match_claim(void *context, const struct pin *pin, const char *node)
{
	struct claim_search *search = context;

	if (!*search->owner.text && pins_are_one(pin, search->pin))
		search->owner = path_of("%s", node + strlen(tree_root().text));
}

static struct path name_and_place(const struct wire *wire)
{
	return path_of("%s on %s", wire_name(wire).text, wire_place(wire).text);
}

/* The kernel names the holder of a busy line. A peripheral that has a pin is only in the tree. */
static struct path describe(const struct wire *wire, bool busy)
{
	struct claim_search search = { .pin = &wire->pin };
	struct path what = name_and_place(wire);

	if (!busy)
		visit_claims(match_claim, &search);
	if (!*search.owner.text)
		search.owner = path_of("%s", line_owner(&wire->pin).text);
	if (*search.owner.text)
		return path_of("%s, held by '%s'", what.text, search.owner.text);
	return path_of("%s, %s", what.text,
		       busy ? "which was in use" : "which the pin controller refuses");
}

/* A strict pin controller gives EINVAL for a pin that it has switched to a peripheral. */
void board_report_wire(struct board *board, const struct health_listener *health,
		       enum component component, const struct wire *wire, int error)
{
	if (error == -EBUSY)
		board_probe_within(board, DEVICES_GPIO_LINES, BUSY_RETRY_US);
	if (error == -EBUSY || error == -EINVAL)
		health_report(health, component, HEALTH_FAULTY, HINT, "%s",
			      describe(wire, error == -EBUSY).text);
	else
		health_report_errno(health, component, error, name_and_place(wire).text);
}

/* COMPONENT_COUNT for the wires of the chain, which is reported with the parts behind it. */
static enum component component_of(const struct wire *wire)
{
	switch (wire->role) {
	case WIRE_INPUT:
		return wire->index < BUTTON_COUNT ? COMPONENT_BUTTONS : COMPONENT_SWITCHES;
	case WIRE_LAMP:
	case WIRE_OTHER_LED:
		return COMPONENT_LAMPS;
	case WIRE_TALLY:
		return COMPONENT_TALLY;
	case WIRE_SEGMENT:
	case WIRE_SHARED_SEGMENT:
	case WIRE_DIGIT_SELECT:
	case WIRE_DIGIT_CHIP:
		return COMPONENT_DIGITS;
	case WIRE_SPEAKER:
		return COMPONENT_SPEAKER;
	case WIRE_RELAY:
		return COMPONENT_RELAYS;
	case WIRE_COIN:
		return COMPONENT_COINS;
	case WIRE_CHAIN:
	case WIRE_LCD:
		break;
	}
	return COMPONENT_COUNT;
}

/* A line of lost_parts is "NODE PROPERTY INDEX LINE CAUSE", and NODE is a path. */
static const struct wire *find_lost_wire(const struct wiring *wiring, const char *line)
{
	for (const struct wire *wire = wiring->wires; wire < wiring->wires + wiring->count; wire++)
		if (g_str_has_prefix(basename(line), wire->origin))
			return wire;
	return NULL;
}

static void append(struct health *health, const char *text)
{
	if (*health->detail)
		g_strlcat(health->detail, "; ", sizeof(health->detail));
	g_strlcat(health->detail, text, sizeof(health->detail));
}

bool board_report_lost(const struct board *board, const struct health_listener *health,
		       enum component component)
{
	const struct wire *chain_wire = NULL;
	bool chain_busy = false, needs_chain = false;
	char text[4096] = "", *rest = text, *line;
	struct health lost = {};

	sysfs_read(board->wiring.device.text, "lost_parts", text, sizeof(text) - 1);
	while ((line = strsep(&rest, "\n")) && *line) {
		const struct wire *wire = find_lost_wire(&board->wiring, line);
		bool busy = strstr(line, " busy");

		if (!wire) {
			if (component == COMPONENT_SPEAKER &&
			    g_str_has_prefix(line, "speaker pwms "))
				append(&lost, "its PWM channel belongs to another device");
		} else if (wire->role == WIRE_CHAIN) {
			chain_wire = wire;
			chain_busy = busy;
		} else if (component_of(wire) == component && wire->on_chain) {
			needs_chain = true;
		} else if (component_of(wire) == component) {
			append(&lost, describe(wire, busy).text);
		}
	}
	if (needs_chain && chain_wire)
		append(&lost, describe(chain_wire, chain_busy).text);
	if (*lost.detail)
		health_report(health, component, HEALTH_FAULTY, HINT " Then restart the computer.",
			      "%s", lost.detail);
	return *lost.detail;
}
