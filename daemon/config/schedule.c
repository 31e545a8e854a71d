// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/schedule.h"

#include <stdlib.h>
#include <sys/timex.h>
#include <systemd/sd-device.h>

#include "util/lines.h"

/* The kernel's largest estimate of the clock's error, which it has until a server is heard. */
#define UNSYNCHRONISED_ERROR_US 16000000
#define RTC_AGREEMENT_S 300
#define LOOK_BACK_MIN (366 * MINUTES_PER_DAY)

const char *const override_names[] = { "none", "sleep", "wake" };

static bool set_from_the_network(void)
{
	struct timex state = { 0 };

	return adjtimex(&state) >= 0 && state.maxerror < UNSYNCHRONISED_ERROR_US;
}

/* A real-time clock with no battery starts in 1970, while the system resumes from its last shutdown. */
static bool rtc_agrees(time_t wall_s)
{
	const char *text;
	sd_device *rtc;
	int64_t rtc_s;
	bool agrees;

	if (sd_device_new_from_subsystem_sysname(&rtc, "rtc", "rtc0") < 0)
		return false;
	agrees = sd_device_get_sysattr_value(rtc, "since_epoch", &text) >= 0 &&
		 parse_integer(text, wall_s - RTC_AGREEMENT_S, wall_s + RTC_AGREEMENT_S, &rtc_s) &&
		 rtc_s > 365 * 24 * 3600;
	sd_device_unref(rtc);
	return agrees;
}

static bool closed_at(const struct hours *hours, time_t wall_s)
{
	struct tm local;

	return localtime_r(&wall_s, &local) && !hours_open_at(hours, &local);
}

/* The hours may have closed and opened again while the cabinet was switched off. */
static void expire_override(struct schedule *schedule, const struct hours *hours, int minute)
{
	struct override *override = &schedule->override;
	bool changed = schedule->closed != override->while_closed;
	int from;

	override->minute = override->minute ?: minute;
	from = max(override->minute, schedule->checked_minute);
	from = max(from, minute - LOOK_BACK_MIN);
	while (!changed && from < minute) {
		changed = closed_at(hours, from * (time_t)60) != override->while_closed;
		/* More than a week back only dates can matter, and a look each hour finds those. */
		from += minute - from > DAYS_PER_WEEK * MINUTES_PER_DAY ? 60 : 1;
	}
	schedule->checked_minute = minute;
	if (changed)
		*override = (struct override){ 0 };
}

int64_t schedule_update(struct schedule *schedule, const struct settings *settings, int64_t now_us)
{
	bool matters = !hours_always_open(&settings->hours);
	struct timespec wall;
	bool closed;

	clock_gettime(CLOCK_REALTIME, &wall);
	tzset();
	if (matters && !settings->trust_clock && !schedule->clock_proven)
		schedule->clock_proven = set_from_the_network() || rtc_agrees(wall.tv_sec);
	schedule->time_unknown = matters && !settings->trust_clock && !schedule->clock_proven;

	closed = matters && !schedule->time_unknown && closed_at(&settings->hours, wall.tv_sec);
	if (closed && !schedule->closed)
		schedule->grace_until_us = now_us + CLOSING_GRACE_US;
	schedule->closed = closed;
	if (schedule->override.kind && !schedule->time_unknown)
		expire_override(schedule, &settings->hours, (int)(wall.tv_sec / 60));

	/* Looking each minute takes care of summer time, a new zone, and a clock that is set. */
	return now_us + (60 - wall.tv_sec % 60) * US_PER_S - wall.tv_nsec / 1000 + US_PER_MS;
}

void schedule_override(struct schedule *schedule, const struct settings *settings, bool asleep,
		       int64_t now_us)
{
	schedule_update(schedule, settings, now_us);
	schedule->override =
		(struct override){ asleep ? OVERRIDE_SLEEP : OVERRIDE_WAKE, schedule->closed };
	/* While the hours are open there is nothing to overrule, so waking only ends a sleep. */
	if (!asleep && !schedule->closed)
		schedule->override.kind = OVERRIDE_NONE;
	schedule->grace_until_us = 0;
}

void schedule_admit(struct schedule *schedule, int64_t now_us)
{
	schedule->grace_until_us = now_us + CLOSING_GRACE_US;
}

bool schedule_wants_sleep(const struct schedule *schedule, enum view_id view, int64_t now_us)
{
	bool playing = view == VIEW_GAME || view == VIEW_RESULT || view == VIEW_INITIALS;

	if (playing && now_us < schedule->grace_until_us)
		return false;
	return schedule->override.kind ? schedule->override.kind == OVERRIDE_SLEEP :
					 schedule->closed;
}
