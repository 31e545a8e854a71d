// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "boot_config.h"
#include "overlay.h"
#include "tools/gameboardctl/command.h"
#include "tools/gameboardctl/terminal.h"

#define CONFIG_BYTES_MAX (1 << 20)
#define DEFAULT_OVERLAY "gameboard"

struct setup {
	const char *root, *config_option, *overlay_option;
	char *const *parameters;
	bool undo, dry_run;

	char path[PATH_MAX];
	struct blob before, after, overlay;
	struct boot_config config;
};

static int find_config(struct setup *setup)
{
	/* Since Debian 12, the second is only a note that points to the first. */
	static const char *const places[] = { "/boot/firmware/config.txt", "/boot/config.txt" };

	if (setup->config_option) {
		snprintf(setup->path, sizeof(setup->path), "%s", setup->config_option);
		return EXIT_SUCCESS;
	}
	for (size_t i = 0; i < ARRAY_SIZE(places); i++) {
		snprintf(setup->path, sizeof(setup->path), "%s%s", setup->root ?: "", places[i]);
		if (access(setup->path, F_OK) == 0)
			return EXIT_SUCCESS;
	}
	return command_failed("there is no %s%s; if this is a Raspberry Pi, name it with --config",
			      setup->root ?: "", places[0]);
}

static int read_config(struct setup *setup)
{
	int status = blob_load(setup->path, CONFIG_BYTES_MAX, &setup->before);
	struct error err;

	if (!status && boot_config_parse(&setup->config, setup->before.bytes, setup->before.size,
					 setup->path, &err))
		return command_failed("%s", err.text);
	return status;
}

/* With nothing asked for, whatever was set up before stands. */
static bool wants_new_block(const struct setup *setup)
{
	const struct boot_config *config = &setup->config;

	return setup->overlay_option || *setup->parameters ||
	       (config->block == config->block_end && !config->manual_line);
}

static int respect_manual_line(const struct setup *setup)
{
	const struct boot_config *config = &setup->config;

	if (!config->manual_line)
		return EXIT_SUCCESS;
	if (!setup->undo && wants_new_block(setup))
		return command_failed(
			"%s:%d: an overlay of ours is loaded there; edit or delete it", setup->path,
			config->manual_line);
	printf("%s:%d loads the overlay%s%s. That line was written by hand, and stays.\n",
	       setup->path, config->manual_line, config->manual_filter[0] ? ", only under " : "",
	       config->manual_filter);
	return EXIT_SUCCESS;
}

static const char *overlay_name(const struct setup *setup)
{
	if (setup->overlay_option)
		return setup->overlay_option;
	return setup->config.overlay[0] ? setup->config.overlay : DEFAULT_OVERLAY;
}

static int check_overlay(struct setup *setup)
{
	int status =
		setup->undo ? EXIT_SUCCESS : overlay_load(overlay_name(setup), &setup->overlay);

	for (char *const *parameter = setup->parameters; !status && *parameter; parameter++)
		status = overlay_check_parameter(&setup->overlay, overlay_name(setup), *parameter);
	return status;
}

static int draft(struct setup *setup)
{
	FILE *file = open_memstream(&setup->after.bytes, &setup->after.size);

	if (!file)
		return command_failed("%s", strerror(errno));
	if (setup->undo)
		boot_config_write_without(&setup->config, file);
	else if (wants_new_block(setup))
		boot_config_write_with(&setup->config, overlay_name(setup), setup->parameters,
				       file);
	else
		fputs(setup->before.bytes, file);
	return fclose(file) ? command_failed("%s", strerror(errno)) : EXIT_SUCCESS;
}

static void show_lines(char sign, const char *from, const char *to)
{
	while (from < to) {
		size_t length = strcspn(from, "\r\n");

		if (length)
			printf("  %c %.*s\n", sign, (int)min(length, BOOT_CONFIG_COLUMNS), from);
		from += length + 1;
	}
}

/* Only the block and the line ends before it can differ. */
static void show_change(const struct setup *setup)
{
	const struct boot_config *config = &setup->config;
	size_t head = config->block - config->text, tail = strlen(config->block_end);
	const char *end = setup->after.bytes + setup->after.size - tail;

	printf("%s %s:\n", setup->dry_run ? "Would change" : "Changing", setup->path);
	show_lines('-', config->block, config->block_end);
	if (!setup->undo)
		show_lines('+', setup->after.bytes + head, end);
	else if (config->block_ends_filter)
		puts("  + [all]");
}

/* The firmware looks for overlays in a folder beside config.txt. */
static int install_overlay(const struct setup *setup)
{
	const char *slash = strrchr(setup->path, '/');
	int folder_length = slash ? (int)(slash + 1 - setup->path) : 0;
	char folder[PATH_MAX + 16], path[2 * PATH_MAX];
	struct blob there = { 0 };
	bool same;

	snprintf(folder, sizeof(folder), "%.*soverlays", folder_length, setup->path);
	snprintf(path, sizeof(path), "%s/%s.dtbo", folder, overlay_name(setup));
	same = access(path, R_OK) == 0 && !blob_load(path, CONFIG_BYTES_MAX, &there) &&
	       blob_equal(&there, &setup->overlay);
	free(there.bytes);
	if (same)
		return EXIT_SUCCESS;

	printf("%s %s.\n", setup->dry_run ? "Would write" : "Writing", path);
	if (setup->dry_run)
		return EXIT_SUCCESS;
	mkdir(folder, 0755);
	return blob_save(path, &setup->overlay);
}

static int write_config(const struct setup *setup)
{
	char backup[PATH_MAX + 32];
	int status;

	if (blob_equal(&setup->before, &setup->after)) {
		printf("%s needs no change.\n", setup->path);
		return EXIT_SUCCESS;
	}
	show_change(setup);
	if (setup->dry_run)
		return EXIT_SUCCESS;

	snprintf(backup, sizeof(backup), "%s.gameboard-backup", setup->path);
	status = blob_save(backup, &setup->before);
	status = status ?: blob_save(setup->path, &setup->after);
	if (!status)
		printf("The old file is kept as %s. Reboot to use the new one.\n", backup);
	return status;
}

/* systemctl quotes --root, so its messages go through our own standard error. */
static int run_systemctl(const char *const *words)
{
	int output = memfd_create("systemctl", MFD_CLOEXEC), status = 0;
	posix_spawn_file_actions_t actions;
	struct blob said = { 0 };
	pid_t child;

	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
	errno = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
	if (errno || waitpid(child, &status, 0) < 0)
		status = command_failed("cannot run systemctl: %s", strerror(errno));
	else if (lseek(output, 0, SEEK_SET) == 0 &&
		 !blob_read(output, words[0], CONFIG_BYTES_MAX, &said))
		fputs(said.bytes, stderr);
	posix_spawn_file_actions_destroy(&actions);
	free(said.bytes);
	close(output);
	return status;
}

static int switch_service(const struct setup *setup)
{
	const char *verb = setup->undo ? "disable" : "enable";
	const char *words[] = { "systemctl", verb, "gameboard.service", NULL, NULL, NULL };

	if (setup->config_option && !setup->root) {
		puts("The service is left as it is, as that file may be another machine's.");
		return EXIT_SUCCESS;
	}
	printf("%s 'systemctl %s gameboard.service'.\n", setup->dry_run ? "Would run" : "Running",
	       verb);
	if (setup->dry_run)
		return EXIT_SUCCESS;

	words[3] = setup->root ? "--root" : setup->undo ? "--now" : NULL;
	words[4] = setup->root;
	if (run_systemctl(words))
		return command_failed("systemctl could not %s the service", verb);
	return EXIT_SUCCESS;
}

static int carry_out(struct setup *setup)
{
	int status = find_config(setup);

	status = status ?: read_config(setup);
	status = status ?: check_overlay(setup);
	status = status ?: respect_manual_line(setup);
	status = status ?: draft(setup);
	if (!setup->undo)
		status = status ?: install_overlay(setup);
	status = status ?: write_config(setup);
	status = status ?: switch_service(setup);

	free(setup->before.bytes);
	free(setup->after.bytes);
	free(setup->overlay.bytes);
	return status;
}

static int set_up(int argc, char **argv)
{
	static const struct option options[] = {
		{ "overlay", required_argument, NULL, 'o' },
		{ "config", required_argument, NULL, 'c' },
		{ "root", required_argument, NULL, 'r' },
		{ "dry-run", no_argument, NULL, 'n' },
		{ "undo", no_argument, NULL, 'u' },
		{ 0 },
	};
	struct setup setup = { 0 };
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == 'o')
			setup.overlay_option = optarg;
		else if (option == 'c')
			setup.config_option = optarg;
		else if (option == 'r')
			setup.root = optarg;
		else if (option == 'n')
			setup.dry_run = true;
		else if (option == 'u')
			setup.undo = true;
		else
			return command_usage();
	}
	setup.parameters = argv + optind;
	if (setup.undo && (setup.overlay_option || *setup.parameters))
		return command_misused("--undo takes no overlay and no parameters");
	/* Its output is only ever for a person, even through a pipe. */
	spell_out_controls(&stdout);
	return carry_out(&setup);
}

const struct command setup_command = {
	.name = "setup",
	.arguments = "[OPTION]... [PARAMETER[=VALUE]]...",
	.summary = "Enable the overlay in config.txt, and the service",
	.details = "  --overlay NAME  gameboard (the reference board), gameboard-minimal,\n"
		   "                  gameboard-vga666 or gameboard-stock\n"
		   "  --dry-run       only show what would change\n"
		   "  --undo          take our lines out again, and disable the service\n"
		   "  --root DIR      set up the system that is mounted there\n"
		   "  --config FILE   edit that file; without --root, leave the service alone\n"
		   "\n"
		   "The parameters are the overlay's. They replace those of an earlier run.\n",
	.run = set_up,
};
