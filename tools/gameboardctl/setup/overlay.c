// SPDX-License-Identifier: GPL-2.0-or-later
#include "overlay.h"

#include <ctype.h>
#include <libfdt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "boot_config.h"
#include "tools/gameboardctl/command.h"
#include "util/fuzzy_match.h"

#define OVERLAY_BYTES_MAX (1 << 20)

int overlay_load(const char *name, struct blob *overlay)
{
	/* Where it is installed, and where it is built. */
	static const char *const folders[] = { "../share/gameboard/overlays", "." };
	char program[PATH_MAX], path[2 * PATH_MAX];

	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] ||
	    !realpath("/proc/self/exe", program))
		return command_misused("'%s' is not the name of an overlay", name);
	*strrchr(program, '/') = '\0';
	for (size_t i = 0; i < ARRAY_SIZE(folders); i++) {
		snprintf(path, sizeof(path), "%s/%s/%s.dtbo", program, folders[i], name);
		if (access(path, F_OK) == 0)
			return blob_load(path, OVERLAY_BYTES_MAX, overlay);
	}
	return command_failed("there is no %s.dtbo in %s/%s; is gameboard-dkms installed?", name,
			      program, folders[0]);
}

/* Returns whether the overlay has the typed parameter. If not, it suggests the nearest. */
static bool find_parameter(const struct blob *tree, struct suggestion *suggestion)
{
	const char *name;
	int property;

	if (fdt_check_full(tree->bytes, tree->size))
		return false;
	fdt_for_each_property_offset(property, tree->bytes,
				     fdt_path_offset(tree->bytes, "/__overrides__")) {
		fdt_getprop_by_offset(tree->bytes, property, &name, NULL);
		if (strcmp(name, suggestion->typed) == 0)
			return true;
		suggestion_offer(suggestion, name);
	}
	return false;
}

int overlay_check_parameter(const struct blob *overlay, const char *name, const char *parameter)
{
	char key[BOOT_PARAMETER_BYTES_MAX + 1];
	struct suggestion suggestion = { .typed = key };

	if (strlen(parameter) > BOOT_PARAMETER_BYTES_MAX)
		return command_misused("'%s' is too long for a line of config.txt", parameter);
	for (const char *c = parameter; *c; c++)
		if (!isgraph((unsigned char)*c) || *c == ',')
			return command_misused(
				"write each parameter as a word of its own, NAME=VALUE");
	snprintf(key, sizeof(key), "%.*s", (int)strcspn(parameter, "="), parameter);
	if (find_parameter(overlay, &suggestion))
		return EXIT_SUCCESS;
	if (!suggestion.nearest)
		return command_misused("%s has no parameter '%s'", name, key);
	return command_misused("%s has no parameter '%s'; the nearest is '%s'", name, key,
			       suggestion.nearest);
}
