// SPDX-License-Identifier: GPL-2.0-or-later
/* The module's count of pulses outlasts the daemon, and may outlast the database. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/database.h"
#include "tests/simulated/service_fixture.h"
#include "tests/support/test.h"

#define SETTINGS "price = 50\npulse_value = 10\n"

static void keep_credit(void *credit, const struct store_answer *answer)
{
	for (size_t i = 0; i < answer->count; i++)
		if (strcmp(answer->figures[i].kind, FIGURE_CREDIT) == 0)
			*(int64_t *)credit = answer->figures[i].amount;
}

/* One run of the service, which finds the module at @count. Returns the credit that it leaves. */
static int64_t run_with_count(struct service_fixture *fixture, struct pulse_count count)
{
	int64_t credit = 0;
	struct store_request request = { STORE_READ_FIGURE_TOTALS, .answered = keep_credit,
					 &credit };

	service_fixture_start(fixture, SETTINGS);
	input_mux_pulses(&fixture->service->mux, &count);
	store_drain(fixture->service->store);
	assert_int_equal(store_ask(fixture->service->store, &request), 0);
	service_fixture_stop(fixture);
	return credit;
}

/* As after a reboot, or as if the daemon had been killed before it wrote the file. */
static void remove_runtime_file(const struct service_fixture *fixture)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/pulses", fixture->folder);
	unlink(path);
}

static void move_database(const struct service_fixture *fixture, const char *from, const char *to)
{
	char old[PATH_MAX], new[PATH_MAX];

	snprintf(old, sizeof(old), "%s/%s", fixture->state, from);
	snprintf(new, sizeof(new), "%s/%s", fixture->state, to);
	assert_int_equal(rename(old, new), 0);
}

static void a_lost_database_brings_no_pulse_back(void **state)
{
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 7 }), 70);
	move_database(*state, DATABASE_NAME, "gone");
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 7 }), 0);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 9 }), 20);
}

static void nor_does_an_older_database(void **state)
{
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 2 }), 20);
	move_database(*state, DATABASE_NAME, "older");
	run_with_count(*state, (struct pulse_count){ "a", 7 });
	move_database(*state, "older", DATABASE_NAME);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 8 }), 30);
}

static void nor_does_a_database_of_an_earlier_boot(void **state)
{
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 2 }), 20);
	move_database(*state, DATABASE_NAME, "older");
	remove_runtime_file(*state);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "b", 7 }), 70);
	move_database(*state, "older", DATABASE_NAME);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "b", 8 }), 30);
}

static void pulses_that_came_while_no_daemon_ran_count_once(void **state)
{
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 2 }), 20);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "a", 5 }), 50);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "b", 1 }), 60);
	remove_runtime_file(*state);
	assert_int_equal(run_with_count(*state, (struct pulse_count){ "b", 2 }), 70);
}

static void pulses_that_are_saved_at_a_second_try_do_not_come_back(void **state)
{
	struct service_fixture *fixture = *state;
	char journal[PATH_MAX];

	service_fixture_start(fixture, SETTINGS);
	/* A folder in the place of its journal makes every use of the database fail. */
	snprintf(journal, sizeof(journal), "%s/" DATABASE_NAME "-journal", fixture->state);
	assert_int_equal(mkdir(journal, 0755), 0);
	input_mux_pulses(&fixture->service->mux, &(struct pulse_count){ "a", 7 });
	store_drain(fixture->service->store);
	assert_int_equal(fixture->service->status.health[COMPONENT_STORAGE].state, HEALTH_FAULTY);
	assert_int_equal(rmdir(journal), 0);
	service_fixture_stop(fixture);

	move_database(fixture, DATABASE_NAME, "gone");
	assert_int_equal(run_with_count(fixture, (struct pulse_count){ "a", 8 }), 10);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		service_fixture_test(a_lost_database_brings_no_pulse_back),
		service_fixture_test(nor_does_an_older_database),
		service_fixture_test(nor_does_a_database_of_an_earlier_boot),
		service_fixture_test(pulses_that_came_while_no_daemon_ran_count_once),
		service_fixture_test(pulses_that_are_saved_at_a_second_try_do_not_come_back),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
