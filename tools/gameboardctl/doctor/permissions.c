// SPDX-License-Identifier: GPL-2.0-or-later
/* Whether the service's user can reach the devices, whoever runs the doctor. */
#include <glob.h>
#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>

#include "doctor.h"
#include "output/cec_adapter.h"

#define UDEV_HINT "Install 70-gameboard.rules, and restart the computer."

/* The service user's own group, and those of the unit's SupplementaryGroups=. */
static const char *const groups[] = { SERVICE_USER, "audio", "gpio", "input", "video" };

static const char *const patterns[] = {
	"/dev/input/event*",
	"/dev/gpiochip*",
	LCD_DEVICE,
	CEC_DEVICES,
	"/dev/dri/card*",
	"/dev/snd/pcm*p",
	"/sys/class/leds/gameboard:*/brightness",
	"/sys/bus/platform/drivers/gameboard/*/digits/message",
	"/sys/bus/platform/drivers/gameboard/*/digits/brightness",
	"/sys/bus/platform/drivers/gameboard/*/relay*/pulse",
	"/sys/bus/platform/drivers/gameboard/*/button*/*_debounce_us",
};

static bool can_write(const struct stat *file, uid_t user)
{
	if (file->st_uid == user)
		return file->st_mode & S_IWUSR;
	for (size_t i = 0; i < ARRAY_SIZE(groups); i++) {
		const struct group *group = getgrnam(groups[i]);

		if (group && group->gr_gid == file->st_gid)
			return file->st_mode & S_IWGRP;
	}
	return file->st_mode & S_IWOTH;
}

/* One udev rule covers all files of a pattern, so only the first unwritable one is reported. */
static void check_files(struct doctor *doctor, const char *pattern, uid_t user)
{
	glob_t found = {};
	struct stat file;

	glob(pattern, 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		if (stat(found.gl_pathv[i], &file) < 0 || can_write(&file, user))
			continue;
		doctor_finds(doctor, VERDICT_PROBLEM, UDEV_HINT, "the service cannot use %s",
			     found.gl_pathv[i]);
		break;
	}
	globfree(&found);
}

void check_permissions(struct doctor *doctor)
{
	const struct passwd *account = getpwnam(SERVICE_USER);
	int problems = doctor->counts[VERDICT_PROBLEM];
	uid_t user;

	if (!account) {
		doctor_finds(
			doctor, VERDICT_PROBLEM,
			"Install the package, or run 'sudo systemd-sysusers' after 'make install'.",
			"there is no user " SERVICE_USER);
		return;
	}
	user = account->pw_uid;
	for (size_t i = 0; i < ARRAY_SIZE(groups); i++)
		if (!getgrnam(groups[i]))
			doctor_finds(doctor, VERDICT_PROBLEM, "Run 'sudo systemd-sysusers'.",
				     "there is no group %s, so the service cannot start",
				     groups[i]);
	for (size_t i = 0; i < ARRAY_SIZE(patterns); i++)
		check_files(doctor, patterns[i], user);
	if (doctor->wiring.modules.strip_leds)
		check_files(doctor, wiring_strip_device(&doctor->wiring).text, user);
	if (doctor->counts[VERDICT_PROBLEM] == problems)
		doctor_finds(doctor, VERDICT_OK, "", "the service can use every device");
}
