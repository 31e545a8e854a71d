// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "app/service.h"
#include "content/levels.h"

#define STATE_PATH "/var/lib/gameboard"

static const char help[] =
	"Usage: gameboardd [OPTION]...\n"
	"Run a game cabinet. gameboard.service starts it, and gameboardctl controls it.\n"
	"\n"
	"  --config FILE    read FILE and FILE.d/*.conf, not " SETTINGS_PATH "\n"
	"  --check-config   print the settings in force, or what is wrong with them\n"
	"  --words          the same, with every word that can be translated\n"
	"  --quiet          with --check-config, print only what is wrong\n"
	"  --darken         switch off the board's outputs, after a daemon was killed\n"
	"  --module-tried   modprobe has had its turn: without the module, use libgpiod\n"
	"  --help           print this\n"
	"  --version        print the version\n"
	"\n"
	"Scores are kept in $STATE_DIRECTORY, or else " STATE_PATH ".\n"
	"SIGHUP reloads the settings.\n";

struct call {
	struct service_options options;
	bool check_config, words, quiet, darken;
};

static int fail(const char *what, int error)
{
	fprintf(stderr, "gameboardd: %s: %s\n", what, strerror(-error));
	return EXIT_FAILURE;
}

static void print_error(void *context, const struct error *err)
{
	char text[sizeof(err->text)];

	copy_printable(text, sizeof(text), err->text);
	fprintf(stderr, "%s\n", text);
}

static int check_config(const struct call *call)
{
	static struct level_set levels;
	struct levels_listener listener = { .refused = print_error };
	struct settings *settings;
	struct error err;
	int refused;

	if (settings_load(call->options.settings_path, &settings, &err) < 0) {
		print_error(NULL, &err);
		return EXIT_FAILURE;
	}
	if (!call->quiet)
		settings_write(settings, call->words, stdout);
	refused = levels_load(&levels, settings->levels, &listener);
	settings_free(settings);
	return refused ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int darken(const struct service_options *options)
{
	struct settings *settings = settings_new();
	struct error ignored;
	int ret;

	if (!settings)
		return fail("cannot read the settings", -ENOMEM);
	settings_read_files(settings, options->settings_path, &ignored);
	settings->board.module_tried = options->module_tried;
	ret = board_outputs_off(&settings->board);
	settings_free(settings);
	return ret < 0 ? fail("cannot darken the board", ret) : EXIT_SUCCESS;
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
	ret = sd_event_loop(loop);
	service_free(service);
	return ret < 0 ? fail("the event loop failed", ret) : EXIT_SUCCESS;
}

static int run(struct service_options *options)
{
	char *directories = getenv("STATE_DIRECTORY");
	sd_event *loop;
	int status, ret = sd_event_default(&loop);

	if (ret < 0)
		return fail("cannot make an event loop", ret);
	/* A drop-in may add more of them. */
	options->state_directory =
		directories && *directories ? strsep(&directories, ":") : STATE_PATH;
	status = run_service(loop, options);
	sd_event_unref(loop);
	return status;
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
		{ "darken", no_argument, NULL, 'd' },
		{ "module-tried", no_argument, NULL, 'm' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	struct call call = { .options = { .display = &kms_display_ops, .audio = &alsa_audio_ops } };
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
	return call.darken ? darken(&call.options) : run(&call.options);
}

int main(int argc, char **argv)
{
	int status = dispatch(argc, argv);

	return fflush(stdout) || ferror(stdout) ? fail("cannot write the output", -errno) : status;
}
