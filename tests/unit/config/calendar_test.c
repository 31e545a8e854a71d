// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "config/settings.h"
#include "tests/support/test.h"

static struct error err;

static void keep(void *context, const struct error *mistake)
{
	err = *mistake;
}

static struct settings *read_settings(const char *text, int mistakes)
{
	struct settings *settings = settings_new();
	FILE *file = fmemopen((char *)text, strlen(text), "r");

	if (conf_read(&settings->schema, settings, file, "f", &(struct error_listener){ keep }) !=
	    mistakes)
		fail_msg("%s: %s", text, mistakes ? "accepted" : err.text);
	fclose(file);
	return settings;
}

static bool open_at(const struct settings *settings, const char *moment)
{
	struct tm local = { 0 };

	assert_non_null(strptime(moment, "%F %R", &local));
	return hours_open_at(&settings->hours, &local);
}

static void each_day_gets_the_hours_of_its_most_particular_line(void **state)
{
	static const struct {
		const char *moment;
		bool open;
	} cases[] = {
		{ "2027-02-28 16:59", true },
		{ "2027-02-28 17:00", false },
		{ "2028-02-29 17:30", false },
		{ "2028-03-01 17:30", true },
		{ "2027-10-31 17:59", true },
		{ "2027-11-02 17:30", false },
		/* A Monday in the season, and the one that is a holiday. */
		{ "2027-03-22 12:00", false },
		{ "2027-03-29 12:00", true },
		/* Thursday's late opening outlasts the season, but not a closure. */
		{ "2027-06-03 20:00", true },
		{ "2026-12-24 12:00", false },
		/* Only the Saturdays of high summer. */
		{ "2027-07-03 20:00", true },
		{ "2027-07-04 20:00", false },
		{ "2027-06-26 20:00", false },
		/* One year's date. */
		{ "2027-04-02 12:00", false },
		{ "2028-04-02 12:00", true },
		/* Across New Year, with one night open within it. */
		{ "2027-12-23 12:00", true },
		{ "2028-01-06 12:00", false },
		{ "2028-01-07 12:00", true },
		{ "2027-12-31 12:00", false },
		{ "2027-12-31 23:00", true },
		{ "2028-01-01 00:59", true },
		{ "2028-01-01 01:00", false },
	};
	struct settings *settings = read_settings("[hours]\n"
						  "12-31 = 20:00-01:00\n"
						  "daily = 10-17\n"
						  "monday = closed\n"
						  "thursday = 10-21\n"
						  "closed = 12-24..01-06\n"
						  "closed = 2027-04-02\n"
						  "07-01..08-31 Saturdays = 10-21\n"
						  "03-01..10-31 = 10-18\n"
						  "2027-03-29 = 10-16\n",
						  0);

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
		if (open_at(settings, cases[i].moment) != cases[i].open)
			fail_msg("%s", cases[i].moment);
	settings_free(settings);
}

static void a_closed_date_alone_makes_the_clock_matter(void **state)
{
	struct settings *settings = read_settings("closed = 12-25", 0);

	assert_false(hours_always_open(&settings->hours));
	settings_free(settings);
	settings = read_settings("closed = 12-25\nclosed =", 0);
	assert_true(hours_always_open(&settings->hours));
	settings_free(settings);
}

static void dates_read_as_people_write_them(void **state)
{
	static const char *const forms[] = {
		"closed = 2027-4-2 12-24 .. 12-26",
		"closed = 2027-04-02; 12-24 to 12-26,",
		"closed = 2027\u201104\u201102,\u00a012-24 \u2013 12-26",
		"Closed = \"2027-04-02, 12-24\u202612-26\" # holidays",
		"closed = 2027-04-02\nclosed = 12-24...12-26\nclosed = 12-24..12-26",
		"[hours]\n2027-04-02 = closed\n12-24..12-26 = Closed",
		"2027-04-02, 12-24..12-26 = closed",
	};
	struct settings *clean = read_settings("closed = 2027-04-02, 12-24..12-26", 0);

	assert_int_equal(clean->hours.dated_count, 2);
	for (size_t i = 0; i < ARRAY_SIZE(forms); i++) {
		struct settings *settings = read_settings(forms[i], 0);

		assert_int_equal(settings->hours.dated_count, 2);
		assert_memory_equal(settings->hours.dated, clean->hours.dated,
				    2 * sizeof(clean->hours.dated[0]));
		settings_free(settings);
	}
	settings_free(clean);
}

static void a_doubtful_date_is_refused_and_its_line_changes_nothing(void **state)
{
	static const char *const cases[][2] = {
		{ "closed = 01-01, 24-12",
		  "f:1: closed: '24-12' is not a date or a range; write the month" },
		{ "closed = 2.4.2027", "'2.4.2027' is not a date" },
		{ "closed = 04/02/2027", "not a date" },
		{ "closed = 04-02-2027", "not a date" },
		{ "closed = 12-24-26", "not a date" },
		{ "closed = 12-24..", "not a date" },
		{ "closed = 12", "not a date" },
		{ "closed = 2027", "not a date" },
		{ "closed = 02-30", "not a date" },
		{ "closed = 2027-02-29", "not a date" },
		{ "closed = ,", "not a date" },
		{ "closed = 2026-12-24..01-06", "a year at both ends" },
		{ "closed = 2027-12-24..2027-01-06", "ends before it begins" },
		{ "closed = 12-26..12-24", "ends before it begins" },
		{ "03-01..10-31 = 9-5", "f:1: 03-01..10-31: '9-5' ends before it begins" },
		{ "03-01..10-31 weekends = 9-17", "'weekends' is not a date" },
		{ "[screen]\n12-25 = closed", "'12-25' belongs under [hours], not [screen]" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct settings *settings = read_settings(cases[i][0], 1);

		if (!strstr(err.text, cases[i][1]))
			fail_msg("%s", err.text);
		assert_int_equal(settings->hours.dated_count, 0);
		settings_free(settings);
	}
}

static void dates_past_the_limit_are_refused(void **state)
{
	static char text[32 * (DATED_HOURS_MAX + 1)];
	int used = 0;

	for (int i = 0; i <= DATED_HOURS_MAX; i++)
		used += sprintf(text + used, "closed = %d-01-01\n", 2027 + i);
	settings_free(read_settings(text, 1));
	assert_string_equal(err.text, "f:257: closed: there are more than 256 dates and ranges");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_day_gets_the_hours_of_its_most_particular_line),
		cmocka_unit_test(a_closed_date_alone_makes_the_clock_matter),
		cmocka_unit_test(dates_read_as_people_write_them),
		cmocka_unit_test(a_doubtful_date_is_refused_and_its_line_changes_nothing),
		cmocka_unit_test(dates_past_the_limit_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
