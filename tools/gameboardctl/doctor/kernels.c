// SPDX-License-Identifier: GPL-2.0-or-later
/* Checks that the module is there for the running kernel, and for the one that boots next. */
#include <glob.h>
#include <limits.h>
#include <string.h>
#include <sys/utsname.h>

#include "board/module.h"
#include "doctor.h"

#define FALLBACK "the cabinet plays through libgpiod, without its speaker"

/* A 64-bit Raspberry Pi OS has kernels for two kinds of Pi: "...-rpi-v8" and "...-rpi-2712". */
static const char *flavour(const char *release)
{
	return strrchr(release, '-') ?: "";
}

/* A kernel that has been removed can leave its folder behind, but not its list of modules. */
static struct path newest_release(const char *running)
{
	struct path newest = path_of("%s", running);
	glob_t found = {};

	glob(MODULES_FOLDER "/*", 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *release = basename(found.gl_pathv[i]);

		if (sysfs_has(found.gl_pathv[i], "modules.order") &&
		    strcmp(flavour(release), flavour(running)) == 0 &&
		    strverscmp(release, newest.text) > 0)
			newest = path_of("%s", release);
	}
	globfree(&found);
	return newest;
}

/* The 32-bit Raspberry Pi OS boots a 64-bit kernel on a Pi 4 or 5, and has no compiler for it. */
static bool has_64_bit_kernel_on_32_bit_system(void)
{
	struct utsname running;

	uname(&running);
	return LONG_BIT == 32 && strstr(running.machine, "64");
}

static void report_not_installed(struct doctor *doctor, const char *release, const char *which)
{
	if (has_64_bit_kernel_on_32_bit_system())
		doctor_finds(
			doctor, VERDICT_WARNING, "Use the 64-bit image of Raspberry Pi OS.",
			"a 32-bit system cannot build it for the %s kernel, %s, which is 64-bit: " FALLBACK,
			which, release);
	else if (sysfs_has(path_of(MODULES_FOLDER "/%s", release).text, "build"))
		doctor_finds(
			doctor, VERDICT_WARNING,
			path_of("Run 'sudo dkms autoinstall -k %s', and restart.", release).text,
			"not built for the %s kernel, %s: " FALLBACK, which, release);
	else
		doctor_finds(
			doctor, VERDICT_WARNING,
			path_of("Run 'sudo apt install linux-headers-%s', and restart.", release)
				.text,
			"not built for the %s kernel, %s, whose headers are missing: " FALLBACK,
			which, release);
}

/* Each line of lost_parts begins with the node of a part whose pin the module could not have. */
static void check_lost_parts(struct doctor *doctor)
{
	char text[4096] = "", *rest = text;
	const char *line;

	if (sysfs_read(doctor->wiring.device.text, "lost_parts", text, sizeof(text) - 1) <= 0)
		doctor_finds(doctor, VERDICT_OK, "", "drives the board");
	while ((line = strsep(&rest, "\n")) && *line)
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Free the pin that 'journalctl -k -g gameboard' names, and restart.",
			     "drives the board, but not its part %.*s", (int)strcspn(line, " "),
			     line);
}

static void check_running(struct doctor *doctor, const char *release)
{
	bool has_board = doctor->wiring.binding == BINDING_GAMEBOARD;

	if (sysfs_has(doctor->wiring.device.text, "driver"))
		check_lost_parts(doctor);
	else if (has_board && module_is_loaded())
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Mend what 'journalctl -k -g gameboard' names, and restart.",
			     "loaded, but has not taken the board");
	else if (!module_is_installed(release))
		report_not_installed(doctor, release, "running");
	else if (has_board)
		doctor_finds(
			doctor, VERDICT_WARNING,
			"Run 'sudo systemctl stop gameboard; sudo modprobe gameboard' to see why.",
			"installed, but not loaded");
	else
		doctor_finds(doctor, VERDICT_OK, "", "built for the running kernel, %s", release);
}

static void check_stock(struct doctor *doctor)
{
	if (sysfs_has(doctor->wiring.device.text, "driver"))
		doctor_finds(doctor, VERDICT_OK, "", "not needed: gpio-keys drives the board");
	else
		doctor_finds(doctor, VERDICT_PROBLEM,
			     "Run 'sudo modprobe gpio_keys', and see 'journalctl -k'.",
			     "gpio-keys has not taken the board");
}

void check_module(struct doctor *doctor)
{
	struct utsname running;
	struct path next;

	if (doctor->wiring.binding == BINDING_STOCK) {
		check_stock(doctor);
		return;
	}
	uname(&running);
	check_running(doctor, running.release);
	next = newest_release(running.release);
	if (strcmp(next.text, running.release) == 0)
		return;
	if (module_is_installed(next.text))
		doctor_finds(doctor, VERDICT_OK, "", "built for the next kernel, %s", next.text);
	else
		report_not_installed(doctor, next.text, "next");
}
