/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A subcommand is one file that defines NAME_command, and one line in commands.def. */
#ifndef GAMEBOARD_GAMEBOARDCTL_COMMAND_H
#define GAMEBOARD_GAMEBOARDCTL_COMMAND_H

#include "util/util.h"

struct command {
	const char *name;
	const char *arguments; /* as the usage line shows them */
	const char *summary;
	const char *details; /* the rest of --help, or NULL */
	/* argv[0] names the command, so getopt works as usual. Returns the exit status. */
	int (*run)(int argc, char **argv);
};

#define COMMAND(name) extern const struct command name##_command;
#include "commands.def"
#undef COMMAND

/* Say what may go wrong, though the command goes on. */
void command_warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* Say what went wrong. Returns EXIT_FAILURE. */
int command_failed(const char *format, ...) PRINTF_LIKE(1, 2);

/* Say what is wrong with the call, and how to make it. Returns EXIT_USAGE. */
int command_misused(const char *format, ...) PRINTF_LIKE(1, 2);

/* Print only the usage line, as after an error that getopt has printed. Returns EXIT_USAGE. */
int command_usage(void);

#endif
