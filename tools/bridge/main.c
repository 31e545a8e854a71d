// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "bridge.h"
#include "util/file.h"

static const char help[] =
	"Usage: gameboard-bridge [OPTION]...\n"
	"Connect a game cabinet to MQTT, Prometheus, OSC and plain-text show control.\n"
	"\n"
	"  --config FILE    read FILE, not " BRIDGE_CONFIG_PATH "\n"
	"  --check-config   print the settings in force, or every mistake in them\n"
	"  --help           print this\n"
	"  --version        print the version\n"
	"\n"
	"The broker's password is read from $CREDENTIALS_DIRECTORY/" PASSWORD_CREDENTIAL ".\n";

static struct bridge bridge;

static int fail(const char *what, int error)
{
	fprintf(stderr, "gameboard-bridge: %s: %s\n", what, strerror(-error));
	return EXIT_FAILURE;
}

static void print_error(void *context, const struct error *err)
{
	fprintf(stderr, "%s\n", err->text);
}

static bool open_or_complain(const char *path, FILE **file)
{
	struct error err;

	if (file_open_input(NULL, path, file, &err) == 0)
		return true;
	print_error(NULL, &err);
	return false;
}

/* Only the usual file may be missing. Returns whether all is well, having said what is not. */
static bool read_config(const char *path)
{
	const struct error_listener listener = { print_error };
	const struct mqtt_config *mqtt = &bridge.config.mqtt;
	FILE *file = NULL;
	int mistakes;

	if (!path && (access(BRIDGE_CONFIG_PATH, F_OK) == 0 || errno != ENOENT))
		path = BRIDGE_CONFIG_PATH;
	if (path && !open_or_complain(path, &file))
		return false;
	mistakes = bridge_config_read(&bridge.config, file, path, &listener);
	if (file)
		fclose(file);

	if (*mqtt->host && *mqtt->ca_file) {
		if (!open_or_complain(mqtt->ca_file, &file))
			return false;
		fclose(file);
	}
	return !mistakes;
}

static int run(void)
{
	struct error err;
	sd_event *loop;
	int ret = sd_event_default(&loop);

	if (ret >= 0)
		ret = sd_event_set_signal_exit(loop, true);
	if (ret < 0)
		return fail("cannot make an event loop", ret);
	signal(SIGPIPE, SIG_IGN);
	if (bridge_start(&bridge, loop, &err) < 0) {
		print_error(NULL, &err);
		return EXIT_FAILURE;
	}
	sd_event_set_watchdog(loop, true);
	sd_notify(false, "READY=1");

	/* The bridge sends no DISCONNECT when it ends, so that the broker publishes its will. */
	ret = sd_event_loop(loop);
	ret = ret < 0 ? fail("the event loop failed", ret) : EXIT_SUCCESS;
	/* exit() would free OpenSSL's tables under the worker that is connecting. */
	if (bridge.mqtt.broker.connect.busy)
		_exit(ret);
	return ret;
}

static int misused(void)
{
	fputs("Try 'gameboard-bridge --help'.\n", stderr);
	return EXIT_USAGE;
}

static int dispatch(int argc, char **argv)
{
	static const struct option known[] = {
		{ "config", required_argument, NULL, 'c' },
		{ "check-config", no_argument, NULL, 'k' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'v' },
		{ 0 },
	};
	const char *path = NULL;
	bool check_config = false;
	int option;

	while ((option = getopt_long(argc, argv, "h", known, NULL)) != -1) {
		if (option == '?')
			return misused();
		if (option == 'h' || option == 'v') {
			fputs(option == 'h' ? help : "gameboard-bridge " GAMEBOARD_VERSION "\n",
			      stdout);
			return EXIT_SUCCESS;
		}
		path = option == 'c' ? optarg : path;
		check_config |= option == 'k';
	}
	if (optind < argc) {
		fprintf(stderr, "gameboard-bridge: unexpected argument '%s'\n", argv[optind]);
		return misused();
	}

	if (!read_config(path))
		return check_config ? EXIT_FAILURE : EX_CONFIG;
	if (check_config) {
		bridge_config_write(&bridge.config, stdout);
		return EXIT_SUCCESS;
	}
	if (!bridge_config_is_idle(&bridge.config))
		return run();
	fputs("Nothing to do: the settings name no host, listen or send_to.\n", stderr);
	/* To systemd, an exit before READY=1 is a failure. */
	sd_notify(false, "READY=1");
	return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
	int status = dispatch(argc, argv);

	return fflush(stdout) || ferror(stdout) ? fail("cannot write the output", -errno) : status;
}
