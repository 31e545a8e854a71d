// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/configuration.h"
#include "loop/realtime.h"

static const char help[] =
	"Usage: gameboardd [OPTION]...\n"
	"Run a game cabinet. gameboard.service starts it, and gameboardctl controls it.\n"
	"\n"
	"  --config FILE    read FILE and FILE.d/*.conf, not " SETTINGS_PATH "\n"
	"  --check-config   print the settings in force, or every mistake in them\n"
	"  --words          the same, with every word of the first language\n"
	"  --quiet          with --check-config, print only the mistakes\n"
	"  --root DIR       with --check-config, check the system that is mounted there\n"
	"  --darken         switch off the board's outputs, after a daemon was killed\n"
	"  --module-tried   modprobe has had its turn: without the module, use libgpiod\n"
	"  --help           print this\n"
	"  --version        print the version\n"
	"\n"
	"Scores are kept in $STATE_DIRECTORY, or else " STATE_PATH ".\n"
	"SIGHUP reloads the settings.\n";

struct call {
	struct service_options options;
	const char *root;
	bool check_config, words, quiet, darken;
};

static int fail(const char *what, int error)
{
	fprintf(stderr, "gameboardd: %s: %s\n", what, strerror(-error));
	return EXIT_FAILURE;
}

static void print_error(void *context, const struct error *err)
{
	fprintf(stderr, "%s\n", err->text);
}

static void keep_warning(void *warnings, const struct error *err)
{
	fprintf(warnings, "warning: %s\n", err->text);
}

static int check_config(const struct call *call)
{
	struct settings_load load = { call->options.settings_path, call->root,
				      .listener.report = print_error };
	struct settings *settings;
	char *warnings;
	size_t size;

	/* Every file is optional, so a mistyped root would pass. */
	if (call->root && access(call->root, X_OK) < 0)
		return fail("--root", -errno);
	load.warnings = (struct error_listener){ keep_warning, open_memstream(&warnings, &size) };
	if (!load.warnings.context)
		return fail("--check-config", -errno);
	settings = settings_load(&load);
	if (settings && !load.bad_lines && !call->quiet)
		settings_write(settings, call->words, stdout);
	/* Warnings wait until there are no mistakes, which they would bury. */
	if (fclose(load.warnings.context) == 0 && settings_load_is_clean(&load) && !call->quiet)
		fputs(warnings, stderr);
	free(warnings);
	settings_free(settings);
	return settings_load_is_clean(&load) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int switch_outputs_off(const struct service_options *options)
{
	struct settings *settings = configuration_load(options, &(struct settings_load){ 0 });
	struct board_config config = { .module_tried = options->module_tried };
	int ret = hardware_outputs_off(settings ? &settings->board : &config);

	settings_free(settings);
	return ret < 0 ? fail("cannot switch the outputs off", ret) : EXIT_SUCCESS;
}

static int on_hangup(sd_event_source *source, const struct signalfd_siginfo *info, void *context)
{
	struct service **service = context;

	service_reload(*service);
	return 0;
}

static int run_service(sd_event *loop, const struct service_options *options)
{
	struct service *service;
	struct error err;
	int ret = sd_event_set_signal_exit(loop, true);

	if (ret >= 0)
		ret = sd_event_add_signal(loop, NULL, SIGHUP | SD_EVENT_SIGNAL_PROCMASK, on_hangup,
					  &service);
	if (ret < 0)
		return fail("cannot catch signals", ret);
	/* A closed terminal, or a limit on the size of files, is an error like any other. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);

	if (service_new(loop, options, &service, &err) < 0) {
		print_error(NULL, &err);
		return EXIT_FAILURE;
	}
	realtime_request();
	ret = sd_event_loop(loop);
	service_free(service);
	return ret < 0 ? fail("the event loop failed", ret) : EXIT_SUCCESS;
}

static int run(const struct service_options *options)
{
	sd_event *loop;
	int status, ret = sd_event_default(&loop);

	if (ret < 0)
		return fail("cannot make an event loop", ret);
	status = run_service(loop, options);
	sd_event_unref(loop);
	return status;
}

/* A drop-in may add directories to the unit's list in @variable. The first is ours. */
static const char *unit_directory(const char *variable)
{
	char *directories = getenv(variable);

	return directories && *directories ? strsep(&directories, ":") : NULL;
}

static int misused(void)
{
	fputs("Try 'gameboardd --help'.\n", stderr);
	return EXIT_USAGE;
}

static int dispatch(int argc, char **argv)
{
	static const struct option known[] = {
		{ "config", required_argument, NULL, 'c' },
		{ "check-config", no_argument, NULL, 'k' },
		{ "words", no_argument, NULL, 'w' },
		{ "quiet", no_argument, NULL, 'q' },
		{ "root", required_argument, NULL, 'r' },
		{ "darken", no_argument, NULL, 'd' },
		{ "module-tried", no_argument, NULL, 'm' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	struct call call = { .options = { .hardware = &board_hardware_ops,
					  .display = &kms_display_ops,
					  .audio = &alsa_audio_ops } };
	int option;

	while ((option = getopt_long(argc, argv, "h", known, NULL)) != -1) {
		if (option == '?')
			return misused();
		if (option == 'h' || option == 'v') {
			fputs(option == 'h' ? help : "gameboardd " GAMEBOARD_VERSION "\n", stdout);
			return EXIT_SUCCESS;
		}
		if (option == 'c')
			call.options.settings_path = optarg;
		if (option == 'r')
			call.root = optarg;
		call.check_config |= option == 'k' || option == 'w';
		call.words |= option == 'w';
		call.quiet |= option == 'q';
		call.darken |= option == 'd';
		call.options.module_tried |= option == 'm';
	}
	if (optind < argc) {
		fprintf(stderr, "gameboardd: unexpected argument '%s'\n", argv[optind]);
		return misused();
	}
	if (call.check_config)
		return check_config(&call);
	if (call.root) {
		fputs("gameboardd: --root goes with --check-config\n", stderr);
		return misused();
	}
	call.options.state_directory = unit_directory("STATE_DIRECTORY") ?: STATE_PATH;
	call.options.runtime_directory = unit_directory("RUNTIME_DIRECTORY");
	return call.darken ? switch_outputs_off(&call.options) : run(&call.options);
}

int main(int argc, char **argv)
{
	int status = dispatch(argc, argv);

	return fflush(stdout) || ferror(stdout) ? fail("cannot write the output", -errno) : status;
}
