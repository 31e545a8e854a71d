// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * kernel-overlay [PARAMETER[=VALUE]]... <IN.dtbo >OUT.dtbo
 * Applies config.txt's parameters to an overlay, which on a Raspberry Pi the firmware does.
 */
#include "tools/gameboardctl/setup/overlay.c" /* NOLINT(bugprone-suspicious-include) */

#include <err.h>

int main(int argc, char **argv)
{
	static uint64_t bytes[1 << 14]; /* libfdt wants them aligned */
	struct blob file = { (char *)bytes, fread(bytes, 1, sizeof(bytes), stdin) };
	void *overlay = overlay_open(&file);

	if (!overlay)
		errx(EXIT_FAILURE, "that is no overlay");
	for (int i = 1; i < argc; i++) {
		char *value = argv[i];
		const char *name = strsep(&value, "=");

		if (!overlay_apply(overlay, name, value ?: "on").targets)
			errx(EXIT_FAILURE, "the overlay has no parameter '%s'", name);
	}
	if (fdt_pack(overlay) || fwrite(overlay, fdt_totalsize(overlay), 1, stdout) != 1)
		errx(EXIT_FAILURE, "cannot write the overlay");
	free(overlay);
	return EXIT_SUCCESS;
}
