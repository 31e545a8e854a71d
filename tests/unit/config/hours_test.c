// SPDX-License-Identifier: GPL-2.0-or-later
#include <string.h>

#include "config/hours.h"
#include "core/random.h"
#include "tests/support/test.h"

enum { SUNDAY, MONDAY, TUESDAY, SATURDAY = 6 };

static const char *written(const struct day_hours *day)
{
	static char text[128];
	FILE *file = fmemopen(text, sizeof(text), "w");

	day_hours_write(day, file);
	fclose(file);
	return text;
}

static struct day_hours day_of(const char *text)
{
	struct error err;
	struct day_hours day;

	if (day_hours_parse(&day, text, &err) < 0)
		fail_msg("%s", err.text);
	return day;
}

static bool open_at(const struct hours *hours, int weekday, int hour, int minute)
{
	/* 2040 begins on a Sunday. */
	struct tm local = { 0, minute, hour, 1 + weekday, 0, 2040 - 1900, weekday };

	return hours_open_at(hours, &local);
}

static void hours_read_as_people_write_them(void **state)
{
	static const char *const cases[][2] = {
		{ "9-17", "09:00-17:00" },
		{ "9.30 to 17.15", "09:30-17:15" },
		{ "9:30 \u2013 5:30 PM", "09:30-17:30" },
		{ "12am-12pm", "00:00-12:00" },
		{ "10am-12am", "10:00-24:00" },
		{ "0:00-24:00", "00:00-24:00" },
		{ "9-12; 14-18,", "09:00-12:00, 14:00-18:00" },
		{ "18:00-02:00", "18:00-02:00" },
		{ "10am-2am", "10:00-02:00am" },
		{ "10:00-02:00am", "10:00-02:00am" },
		{ "6pm-11", "18:00-23:00" },
		{ "1pm-5", "13:00-17:00" },
		{ "2pm-6", "14:00-18:00" },
		{ "7pm-10:30", "19:00-22:30" },
		{ "9am-5", "09:00-17:00" },
		{ "1-5pm", "13:00-17:00" },
		{ "01:00-05:00 PM", "13:00-17:00" },
		{ "01:30 - 04:30 p.m.", "13:30-16:30" },
		{ "09:00-05:00 PM", "09:00-17:00" },
		{ "10:00-02:00 PM", "10:00-14:00" },
		{ "12-6 AM", "00:00-06:00" },
		{ "6pm-2", "18:00-02:00" },
		{ "10pm-6", "22:00-06:00" },
		{ "6pm-2am", "18:00-02:00" },
		{ "22-6", "22:00-06:00" },
		{ "01:00-05:00", "01:00-05:00" },
		{ "7-12, 13-17", "07:00-12:00, 13:00-17:00" },
		{ "11 a.m.-4 p.m.", "11:00-16:00" },
		{ "11 A. M. until 4 P.M", "11:00-16:00" },
		{ "noon to midnight", "12:00-24:00" },
		{ "9h30-18h", "09:30-18:00" },
		{ "9 h 30 - 12 h 14h-18H15", "09:30-12:00, 14:00-18:15" },
		{ "9\u202fAM\u2009\u2014\u20096\u202fPM\u200b", "09:00-18:00" },
		{ "\u200e9\u221217\u3000", "09:00-17:00" },
		{ "Closed\u202f", "closed" },
		{ "OPEN", "open" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct day_hours day = day_of(cases[i][0]);

		assert_string_equal(written(&day), cases[i][1]);
	}
}

static void doubtful_hours_are_refused_and_not_guessed(void **state)
{
	static const char *const cases[][2] = {
		{ "9-5", "24-hour clock" },
		{ "09:00-05:00", "24-hour clock" },
		{ "1-5", "write 13:00-17:00 or 01:00-05:00" },
		{ "7-11", "write 19:00-23:00 or 07:00-11:00" },
		{ "6-2am", "write 18:00-02:00 or 06:00-02:00am" },
		{ "9am-10", "write 09:00-10:00 or 09:00-22:00" },
		{ "9-10pm", "write 21:00-22:00 or 09:00-22:00" },
		{ "07:00-09:00 PM", "write 19:00-21:00 or 07:00-21:00" },
		{ "14-6", "write 14:00-18:00 or 14:00-06:00" },
		{ "9am-05:00", "am or pm after both" },
		{ "10-12, 2-5", "'2-5' is earlier than the span before it" },
		{ "9-9", "ends when it begins" },
		{ "9:60-17", "a span such as" },
		{ "9:5-17", "a span such as" },
		{ "24-2", "a span such as" },
		{ "9-24:01", "a span such as" },
		{ "9-1700", "a span such as" },
		{ "13pm-14pm", "a span such as" },
		{ "9-17 weekdays", "'weekdays'" },
		{ "1-2, 3-4, 5-6, 7-8, 9-10", "at most 4" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct day_hours day = { .kind = DAY_CLOSED };
		struct error err = { "" };

		day_hours_parse(&day, cases[i][0], &err);
		if (!strstr(err.text, cases[i][1]))
			fail_msg("'%s' gave '%s'", cases[i][0], err.text);
		assert_int_equal(day.kind, DAY_CLOSED);
	}
}

static void any_span_reads_back_as_it_was_written(void **state)
{
	struct rng rng = { 5 };

	for (int i = 0; i < 5000; i++) {
		int from = (int)(rng_next(&rng) % 1440), length = 1 + (int)(rng_next(&rng) % 1439);
		struct day_hours day = { DAY_SPANS, 1, { { from, from + length } } };
		struct day_hours again = day_of(written(&day));

		assert_memory_equal(&again, &day, sizeof(day));
	}
}

static void a_span_includes_its_start_and_not_its_end(void **state)
{
	struct hours hours = { .daily = day_of("9:30-12, 14-17") };

	assert_false(open_at(&hours, MONDAY, 9, 29));
	assert_true(open_at(&hours, MONDAY, 9, 30));
	assert_false(open_at(&hours, MONDAY, 12, 0));
	assert_true(open_at(&hours, MONDAY, 16, 59));
	assert_false(open_at(&hours, MONDAY, 17, 0));
}

static void a_day_overrules_the_daily_hours_and_a_night_runs_into_the_next(void **state)
{
	struct hours hours = { 0 };

	assert_true(hours_always_open(&hours));
	hours.days[SUNDAY] = day_of("closed");
	hours.days[SATURDAY] = day_of("20:00-02:00");
	assert_false(hours_always_open(&hours));
	assert_false(open_at(&hours, SATURDAY, 1, 0));
	assert_true(open_at(&hours, SUNDAY, 1, 59));
	assert_false(open_at(&hours, SUNDAY, 2, 0));
	assert_true(open_at(&hours, TUESDAY, 3, 0));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hours_read_as_people_write_them),
		cmocka_unit_test(doubtful_hours_are_refused_and_not_guessed),
		cmocka_unit_test(any_span_reads_back_as_it_was_written),
		cmocka_unit_test(a_span_includes_its_start_and_not_its_end),
		cmocka_unit_test(a_day_overrules_the_daily_hours_and_a_night_runs_into_the_next),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
