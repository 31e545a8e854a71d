// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/simulated/test_hardware.h"

static int create(sd_event *loop, const struct board_config *config,
		  const struct hardware_listener *listener, struct hardware **result)
{
	static struct hardware hardware = { &test_hardware_ops };

	*result = &hardware;
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (HARDWARE_COMPONENTS & BIT(component))
			health_report(&listener->health, component, HEALTH_MISSING, "", "no board");
	return 0;
}

static void read_wear(struct hardware *hardware, enum button button, struct button_wear *wear)
{
	*wear = (struct button_wear){ .missing = true };
}

static const char *backend_name(struct hardware *hardware)
{
	return "none";
}

const struct hardware_ops test_hardware_ops = {
	.create = create,
	.read_wear = read_wear,
	.backend_name = backend_name,
};
