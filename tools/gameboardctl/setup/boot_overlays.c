// SPDX-License-Identifier: GPL-2.0-or-later
#include "boot_overlays.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "overlay.h"
#include "pattern.h"
#include "tools/gameboardctl/command.h"

#define PATH_SIZE (2 * PATH_MAX)

/* os_prefix counts only if a README is there, and never before an absolute overlay_prefix. */
static int add_prefix(struct boot_overlays *overlays, const char *os_prefix,
		      const struct directive *overlay_prefix)
{
	char prefix[sizeof(overlays->prefixes[0])], readme[PATH_SIZE];
	const char *rest = overlay_prefix->value;

	snprintf(readme, sizeof(readme), "%s%s%sREADME", overlays->folder, os_prefix, rest);
	if (*rest == '/' || !is_regular_file(readme))
		os_prefix = "";
	snprintf(prefix, sizeof(prefix), "%s%s", os_prefix + strspn(os_prefix, "/"),
		 rest + strspn(rest, "/"));
	if (matches("?(*/)../*", prefix))
		return command_failed("%s: the prefix '%s' leads out of the boot partition",
				      overlay_prefix->file, prefix);

	for (int i = 0; i < overlays->count; i++)
		if (strcmp(overlays->prefixes[i], prefix) == 0)
			return EXIT_SUCCESS;
	if (overlays->count == BOOT_PREFIXES_MAX)
		return command_failed("%s: overlays are in more than %d places",
				      overlay_prefix->file, BOOT_PREFIXES_MAX);
	memcpy(overlays->prefixes[overlays->count++], prefix, sizeof(prefix));
	return EXIT_SUCCESS;
}

static int add_prefixes(struct boot_overlays *overlays, const struct boot_config *config,
			const char *os_prefix)
{
	int status = EXIT_SUCCESS;

	for_each_directive(directive, config)
		if (boot_config_sets(config, directive, DIRECTIVE_SETTING, "overlay_prefix"))
			status = status ?: add_prefix(overlays, os_prefix, directive);
	return status;
}

int boot_overlays_find(struct boot_overlays *overlays, const struct boot_config *config)
{
	int status = EXIT_SUCCESS;

	*overlays = (struct boot_overlays){ .folder = config->folder };
	for_each_directive(directive, config) {
		if (boot_config_sets(config, directive, DIRECTIVE_SETTING, "os_prefix"))
			status = status ?: add_prefixes(overlays, config, directive->value);
		if (boot_config_sets(config, directive, DIRECTIVE_SETTING, "upstream_kernel") &&
		    strcmp(directive->value, "1") == 0)
			status = status ?: add_prefixes(overlays, config, "upstream/");
	}
	return status;
}

/* Leaves the file's name in @path, whether it is there or not. The caller frees its bytes. */
static bool load(const struct boot_overlays *overlays, int prefix, const char *name,
		 char path[PATH_SIZE], struct blob *file)
{
	*file = (struct blob){ 0 };
	snprintf(path, PATH_SIZE, "%s%s%s.dtbo", overlays->folder, overlays->prefixes[prefix],
		 name);
	return is_regular_file(path) && !blob_load(path, BOOT_FILE_BYTES_MAX, file);
}

static void make_folders(char *path, size_t from)
{
	for (char *slash = strchr(path + from, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0755);
		*slash = '/';
	}
}

int boot_overlays_install(const struct boot_overlays *overlays, const char *name,
			  const struct blob *file, bool dry_run)
{
	int status = EXIT_SUCCESS;

	for (int i = 0; !status && i < overlays->count; i++) {
		char path[PATH_SIZE];
		struct blob there;
		bool same = load(overlays, i, name, path, &there) && blob_equal(&there, file);

		free(there.bytes);
		if (!same)
			printf("%s %s.\n", dry_run ? "Would write" : "Writing", path);
		if (same || dry_run)
			continue;
		make_folders(path, strlen(overlays->folder));
		status = blob_save(path, file);
	}
	return status;
}

void *boot_overlays_open(const struct boot_overlays *overlays, const char *name)
{
	void *overlay = NULL;

	for (int i = 0; !overlay && i < overlays->count; i++) {
		char path[PATH_SIZE];
		struct blob file;

		if (load(overlays, i, name, path, &file))
			overlay = overlay_open(&file);
		free(file.bytes);
	}
	return overlay;
}
