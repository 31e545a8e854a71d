// SPDX-License-Identifier: GPL-2.0-or-later
#include <SDL.h>
#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <unistd.h>

#include "config/load.h"
#include "front_end.h"

static const char usage[] =
	"Usage: gameboard-sim [OPTION]...\n"
	"Play the cabinet on a drawn board: in a window, or else in the terminal.\n"
	"With neither, it plays a game itself and saves a picture.\n"
	"It reloads when the settings change, or a file that they name.\n\n"
	"  --window       insist on a window\n"
	"  --terminal     use the terminal, even if there is a display\n"
	"  --demo         let it play itself\n"
	"  --png FILE     where the demonstration's picture goes (gameboard-demo.png)\n"
	"  --config FILE  the settings (" SETTINGS_PATH ")\n"
	"  --state DIR    where scores and recordings go (~/.local/share/gameboard/sim)\n"
	"  --lcd SIZE     16x1, 16x2 (the default) or 20x4\n"
	"  --help, --version\n\n"
	"The buttons are left, up, right and down, or 1 to 4; Backspace holds all four.\n"
	"r, s, c and v flip the reset, start, screen and service switches.\n"
	"5 inserts a coin, if games have a price. q quits.\n"
	"The mouse works buttons and switches and, in a window, the paddle.\n";

enum front_end { FRONT_ANY, FRONT_WINDOW = 'w', FRONT_TERMINAL = 't', FRONT_DEMO = 'd' };

struct arguments {
	enum front_end front_end;
	const char *png, *config, *state;
	struct lcd_shape lcd;
};

volatile sig_atomic_t interrupted;

static void interrupt(int number)
{
	interrupted = 1;
}

/* Returns the exit status. */
static int flush_output(void)
{
	if (fflush(stdout) == 0 && !ferror(stdout))
		return EXIT_SUCCESS;
	warn("cannot write the output");
	return EXIT_FAILURE;
}

static struct lcd_shape parse_lcd(const char *text)
{
	static const struct {
		const char *name;
		struct lcd_shape shape;
	} sizes[] = { { "16x1", { 16, 1 } }, { "16x2", { 16, 2 } }, { "20x4", { 20, 4 } } };

	for (size_t i = 0; i < ARRAY_SIZE(sizes); i++)
		if (strcasecmp(text, sizes[i].name) == 0)
			return sizes[i].shape;
	errx(EXIT_USAGE, "'%s' is not an LCD's size: 16x1, 16x2 or 20x4", text);
}

static void parse_arguments(struct arguments *arguments, int argc, char **argv)
{
	static const struct option options[] = {
		{ "window", no_argument, NULL, FRONT_WINDOW },
		{ "terminal", no_argument, NULL, FRONT_TERMINAL },
		{ "demo", no_argument, NULL, FRONT_DEMO },
		{ "png", required_argument, NULL, 'p' },
		{ "config", required_argument, NULL, 'c' },
		{ "state", required_argument, NULL, 's' },
		{ "lcd", required_argument, NULL, 'l' },
		{ "help", no_argument, NULL, 'h' },
		{ "version", no_argument, NULL, 'V' },
		{ 0 },
	};
	int option;

	while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1) {
		switch (option) {
		case 'p':
			arguments->png = optarg;
			break;
		case 'c':
			arguments->config = optarg;
			break;
		case 's':
			if (!*optarg)
				errx(EXIT_USAGE, "--state needs a folder");
			arguments->state = optarg;
			break;
		case 'l':
			arguments->lcd = parse_lcd(optarg);
			break;
		case 'h':
			fputs(usage, stdout);
			exit(flush_output());
		case 'V':
			puts("gameboard-sim " GAMEBOARD_VERSION);
			exit(flush_output());
		case '?':
			errx(EXIT_USAGE, "try 'gameboard-sim --help'");
		default:
			arguments->front_end = option;
		}
	}
	if (optind < argc)
		errx(EXIT_USAGE, "'%s' is not an option; try 'gameboard-sim --help'", argv[optind]);
}

static enum front_end choose_front_end(enum front_end wanted)
{
	const char *kind = getenv("TERM");
	bool has_terminal =
		isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;

	if ((wanted == FRONT_ANY || wanted == FRONT_WINDOW) && window_is_possible())
		return FRONT_WINDOW;
	if (wanted == FRONT_WINDOW)
		errx(EXIT_FAILURE, "there is no X11 or Wayland display to open a window on");
	if (wanted == FRONT_TERMINAL && !has_terminal)
		errx(EXIT_FAILURE, "the input and the output are not a terminal");
	return wanted != FRONT_DEMO && has_terminal ? FRONT_TERMINAL : FRONT_DEMO;
}

static int play(const struct arguments *arguments, enum front_end front_end, struct error *err)
{
	char *own_state = arguments->state ? NULL : SDL_GetPrefPath("gameboard", "sim");
	struct simulator *sim = NULL;
	int ret = -EINVAL;

	if (arguments->state || own_state)
		sim = sim_open(arguments->config, arguments->state ?: own_state, arguments->lcd,
			       err);
	else
		error_set(err, ret, "there is no folder for the scores; name one with --state");
	signal(SIGINT, interrupt);
	signal(SIGTERM, interrupt);
	signal(SIGHUP, interrupt);
	if (sim) {
		ret = front_end == FRONT_WINDOW ? window_run(sim, err) : terminal_run(sim, err);
		sim_close(sim);
	}
	SDL_free(own_state);
	return ret;
}

int main(int argc, char **argv)
{
	struct arguments arguments = { .png = "gameboard-demo.png", .lcd = { 16, 2 } };
	struct settings_load load = { 0 };
	struct settings *settings;
	struct error err;
	enum front_end front_end;
	int ret;

	parse_arguments(&arguments, argc, argv);
	front_end = choose_front_end(arguments.front_end);
	load.path = arguments.config;
	settings = settings_load(&load);
	if (!settings || load.bad_lines)
		errx(EXIT_FAILURE, "%s", load.first_mistake.text);

	if (front_end == FRONT_DEMO)
		ret = demo_run(settings, arguments.png, &err);
	else
		ret = play(&arguments, front_end, &err);
	settings_free(settings);
	SDL_Quit();
	if (ret < 0) {
		warnx("%s", err.text);
		return EXIT_FAILURE;
	}
	return front_end == FRONT_DEMO ? flush_output() : EXIT_SUCCESS;
}
