// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "tests/support/test.h"
#include "tools/bridge/config.h"

static struct bridge_config config;

static void keep_mistake(void *kept, const struct error *err)
{
	*(struct error *)kept = *err;
}

/* @cause is a part of the last mistake, or NULL if there must be none. */
static void expect_read(const char *text, const char *cause)
{
	FILE *file = fmemopen((void *)text, strlen(text), "r");
	struct error err = { "" };
	int mistakes = bridge_config_read(&config, file, "bridge.conf",
					  &(struct error_listener){ keep_mistake, &err });

	fclose(file);
	if (cause ? !mistakes || !strstr(err.text, cause) : mistakes)
		fail_msg("'%s' gave '%s'", text, err.text);
}

static bool allows(const char *host)
{
	union address address;

	assert_true(address_parse(host, 0, &address));
	return allow_list_has(&config.osc.allow, &address);
}

static void the_defaults_open_nothing(void **state)
{
	expect_read("[mqtt]\ncommands = on\n", NULL);
	assert_true(bridge_config_is_idle(&config));
	expect_read("host = broker\n", NULL);
	assert_false(bridge_config_is_idle(&config) || config.mqtt.commands || config.mqtt.tls);
	assert_int_equal(config.mqtt.port, 1883);
	assert_true(allows("127.9.9.9") && allows("::1") && allows("::ffff:127.0.0.1"));
	assert_false(allows("192.0.2.1") || allows("::") || allows("2001:db8::7f00:1"));
}

static void tls_and_its_port_imply_each_other(void **state)
{
	expect_read("ca_file = /ca.crt\n", NULL);
	assert_true(config.mqtt.tls && config.mqtt.port == 8883);
	expect_read("port = 8883\n", NULL);
	assert_true(config.mqtt.tls);
}

static void a_space_does_not_part_groups(void **state)
{
	expect_read("group = east wing ,all,\n", NULL);
	assert_int_equal(config.mqtt.groups.count, 2);
	assert_string_equal(config.mqtt.groups.names[0], "east wing");
}

static void a_groups_number_is_not_dropped_as_a_comment(void **state)
{
	expect_read("group = hall #2\n", "'hall #2' has a /, +, # or quote");
}

static void allow_has_just_the_networks_that_it_names(void **state)
{
	expect_read(
		"[osc]\nlisten = [::]:9000\nallow = 192.0.2.65/26,198.51.100.7  2001:db8::/33\n",
		NULL);
	assert_true(allows("192.0.2.64") && allows("192.0.2.127") && allows("::ffff:198.51.100.7"));
	assert_true(allows("2001:db8:7fff::1"));
	assert_false(allows("192.0.2.63") || allows("192.0.2.128") || allows("198.51.100.6"));
	assert_false(allows("2001:db8:8000::1") || allows("127.0.0.1"));
	expect_read("[osc]\nallow = 0.0.0.0/0\n", NULL);
	assert_true(allows("203.0.113.1") && !allows("2001:db8::1"));
}

static void a_mistake_is_placed_and_explained(void **state)
{
	expect_read("version = 2\n", "bridge.conf:1: version: ");
	expect_read("\nhost = mqtt://broker:1883\n", ":2: host: 'mqtt://broker:1883' is not just");
	expect_read("host = 192.168.001.010\n", "no leading zeros");
	expect_read("password = sesame\n", "put it in /etc/credstore/");
	expect_read("prefix = a/+/b\n", "no + or #");
	expect_read("group = a/b\n", "'a/b' has a /");
	expect_read("[text]\nlisten = 9001\n", "is not HOST:PORT");
	expect_read("[text]\nlisten = 127.0.0.1:70000\n", "is not a port");
	expect_read("[text]\nlisten = pi.local:9001\n", "is a name");
	expect_read("[text]\nallow = 10.0.0.*\n", "such as 10.0.0.5 or 10.0.0.0/24");
	expect_read("[text]\nallow = 10.0.0.0/33\n", "from 0 to 32");
	expect_read("[text]\nlisten = [::]:9001\n", "[text] listens on ::");
	expect_read("[metrics]\nlisten = 192.0.2.1:9811\n", "needs 'allow");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_defaults_open_nothing),
		cmocka_unit_test(tls_and_its_port_imply_each_other),
		cmocka_unit_test(a_space_does_not_part_groups),
		cmocka_unit_test(a_groups_number_is_not_dropped_as_a_comment),
		cmocka_unit_test(allow_has_just_the_networks_that_it_names),
		cmocka_unit_test(a_mistake_is_placed_and_explained),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
