// SPDX-License-Identifier: GPL-2.0-or-later
/* Checks of the computer itself: settings, screen, sound card and storage. */
#include <errno.h>
#include <glob.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>

#include "board/tree.h"
#include "config/load.h"
#include "doctor.h"
#include "store/database.h"
#include "store/state_file.h"
#include "store/store.h"

#define FREE_MIB_MIN 32
#define JACK_CARD_ID "Headphones"

static void report_mistake(void *doctor, const struct error *err)
{
	doctor_finds(doctor, VERDICT_PROBLEM,
		     "Mend that, and run 'sudo systemctl reload gameboard'.", "%s", err->text);
}

void check_settings(struct doctor *doctor)
{
	struct settings_load load = { .listener = { report_mistake, doctor } };
	struct settings *settings = settings_load(&load);

	if (settings)
		doctor->outputs = settings->board.outputs;
	settings_free(settings);
	if (*load.warning.text)
		doctor_finds(doctor, VERDICT_WARNING,
			     "Add what is missing, or correct the setting.", "%s",
			     load.warning.text);
	else if (settings_load_is_clean(&load))
		doctor_finds(doctor, VERDICT_OK, "", "no mistakes");
}

/* A VGA666 cannot tell whether it is plugged in, but has modes. */
static bool report_screen(struct doctor *doctor, const char *connector)
{
	char status[16], mode[32];

	sysfs_text(connector, "status", status, sizeof(status));
	sysfs_text(connector, "modes", mode, sizeof(mode));
	if (strcmp(status, "connected") != 0 && (strcmp(status, "unknown") != 0 || !*mode))
		return false;
	doctor_finds(doctor, VERDICT_OK, "", "a screen on %s%s%s",
		     strchr(basename(connector), '-') + 1, *mode ? ", " : "", mode);
	return true;
}

/* Debian boots to graphical.target unless it is told otherwise. */
static bool starts_a_desktop(void)
{
	struct path target = path_find("/etc/systemd/system/default.target");

	return sysfs_has("/etc/systemd/system", "display-manager.service") &&
	       (!*target.text || strcmp(basename(target.text), "graphical.target") == 0);
}

/* Only the overlay gameboard-vga666 has this I2C bus, for its expanders. */
static bool lacks_vga666_driver(void)
{
	return sysfs_has(tree_root().text, "gameboard-i2c") &&
	       !*path_find("/sys/class/drm/card*-VGA-*").text;
}

void check_display(struct doctor *doctor)
{
	bool has_screen = false;
	glob_t found = {};

	glob("/sys/class/drm/card*-*", 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++)
		has_screen |= report_screen(doctor, found.gl_pathv[i]);
	if (!has_screen && lacks_vga666_driver())
		doctor_finds(
			doctor, VERDICT_WARNING,
			"Put dtoverlay=vc4-kms-vga666 beside dtoverlay=vc4-kms-v3d in config.txt, "
			"and restart.",
			"no driver for the VGA666: only Simon plays, on the lamps");
	else if (!found.gl_pathc)
		doctor_finds(doctor, VERDICT_WARNING,
			     "Put dtoverlay=vc4-kms-v3d in config.txt, and restart.",
			     "no display driver: only Simon plays, on the lamps");
	else if (!has_screen)
		doctor_finds(doctor, VERDICT_WARNING,
			     "Plug one in, or add video=HDMI-A-1:1280x720@60D to cmdline.txt.",
			     "no screen: only Simon plays, on the lamps");
	globfree(&found);

	if (starts_a_desktop())
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Run 'sudo systemctl set-default multi-user.target', and restart.",
			     "a desktop takes the screen");
}

void check_sound(struct doctor *doctor)
{
	bool has_card = false;
	glob_t found = {};
	char id[32];

	glob("/sys/class/sound/card*", 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		if (!*path_find(path_of("%s/pcmC*p", found.gl_pathv[i]).text).text)
			continue;
		doctor_finds(doctor, VERDICT_OK, "", "the card %s",
			     sysfs_text(found.gl_pathv[i], "id", id, sizeof(id)));
		has_card = true;
		if (doctor->wiring.speaker_on_pwm && strcmp(id, JACK_CARD_ID) == 0)
			doctor_finds(doctor, VERDICT_WARNING,
				     "Set dtparam=audio=off in config.txt, and restart.",
				     "the headphone jack and speaker_pwm disturb each other");
	}
	globfree(&found);
	if (!has_card)
		doctor_finds(
			doctor, VERDICT_WARNING,
			"Plug in a USB card or an HDMI screen, unless the board's speaker will do.",
			"no sound card");
}

static void check_file_system(struct doctor *doctor, const char *folder, const struct statfs *disk)
{
	unsigned long long free_mib = (unsigned long long)disk->f_bavail * disk->f_bsize >> 20;

	if (disk->f_flags & ST_RDONLY)
		doctor_finds(doctor, VERDICT_WARNING, "Mount something writable there.",
			     "%s is read-only: scores are lost at power-off", folder);
	else if (disk->f_type == TMPFS_MAGIC || disk->f_type == OVERLAYFS_SUPER_MAGIC)
		doctor_finds(doctor, VERDICT_WARNING, "Mount a partition there.",
			     "%s is in memory or on an overlay: scores may be lost at power-off",
			     folder);
	else if (free_mib < FREE_MIB_MIN)
		doctor_finds(doctor, VERDICT_WARNING, "Make room on that file system.",
			     "%s has only %llu MiB free", folder, free_mib);
	else
		doctor_finds(doctor, VERDICT_OK, "", "%s has %llu MiB free", folder, free_mib);
}

/* The state folder's owner is not checked, because systemd sets it at each start. */
void check_storage(struct doctor *doctor)
{
	const char *folder = getenv("STATE_DIRECTORY") ?: STATE_PATH;
	char *loss = state_file_read(folder, DATABASE_NAME DATABASE_LOSS_SUFFIX);
	struct statfs disk;

	if (statfs(folder, &disk) < 0)
		doctor_finds(doctor, VERDICT_WARNING,
			     "Run 'sudo systemctl enable --now gameboard', which makes it.",
			     "%s: %s", folder, strerror(errno));
	else
		check_file_system(doctor, folder, &disk);
	if (loss)
		doctor_finds(
			doctor, VERDICT_WARNING,
			"Run 'gameboardctl restore' with a backup, or 'gameboardctl acknowledge'.",
			"%.*s", (int)strcspn(loss, "\n"), loss);
	free(loss);
}
