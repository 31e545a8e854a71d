// SPDX-License-Identifier: GPL-2.0-or-later
/* The guest's adapters name no connector, so the choice among a Raspberry Pi's is tried here. */
#include "output/cec_adapter.h"
#include "tests/support/test.h"

static void only_the_games_connector_is_used(void **state)
{
	assert_true(cec_port_may_reach(&(struct cec_port){ true, true, "HDMI-A-2" }, "HDMI-A-2"));
	assert_true(cec_port_may_reach(&(struct cec_port){ true, false, "HDMI-A-2" }, "HDMI-A-2"));
	assert_false(cec_port_may_reach(&(struct cec_port){ true, true, "HDMI-A-1" }, "HDMI-A-2"));
	assert_false(cec_port_may_reach(&(struct cec_port){ true, false, "HDMI-A-1" }, "HDMI-A-2"));
	assert_false(cec_port_may_reach(&(struct cec_port){ false, true, "" }, "HDMI-A-2"));
}

static void with_no_screen_yet_only_a_hidden_television_is_woken(void **state)
{
	assert_true(cec_port_may_reach(&(struct cec_port){ true, false, "HDMI-A-1" }, ""));
	assert_false(cec_port_may_reach(&(struct cec_port){ true, true, "HDMI-A-1" }, ""));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_games_connector_is_used),
		cmocka_unit_test(with_no_screen_yet_only_a_hidden_television_is_woken),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
