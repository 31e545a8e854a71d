// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "terminal.h"

static const struct command *const commands[] = {
#define COMMAND(name) &name##_command,
#include "commands.def"
	NULL,
};

static const struct command *running;
static char caller[64] = "gameboardctl";

static void complain(const char *kind, const char *format, va_list arguments)
{
	fprintf(stderr, "%s: %s", caller, kind);
	vfprintf(stderr, format, arguments);
	fputc('\n', stderr);
}

static void print_usage(FILE *stream)
{
	fprintf(stream, "Usage: %s %s\n", caller,
		running ? running->arguments : "COMMAND [ARGUMENT]...");
}

int command_usage(void)
{
	print_usage(stderr);
	fprintf(stderr, "Try '%s --help'.\n", caller);
	return EXIT_USAGE;
}

void command_warn(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	complain("warning: ", format, arguments);
	va_end(arguments);
}

int command_failed(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	complain("", format, arguments);
	va_end(arguments);
	return EXIT_FAILURE;
}

int command_misused(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	complain("", format, arguments);
	va_end(arguments);
	return command_usage();
}

static int print_help(void)
{
	print_usage(stdout);
	if (running) {
		printf("%s.\n", running->summary);
		if (running->details)
			printf("\n%s", running->details);
		return EXIT_SUCCESS;
	}
	puts("Control and check a game cabinet.\n");
	for (const struct command *const *command = commands; *command; command++)
		printf("  %-13s %s\n", (*command)->name, (*command)->summary);
	puts("\nEach command has its own --help. --version prints the version.");
	return EXIT_SUCCESS;
}

static bool has_option(int argc, char **argv, const char *option)
{
	for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
		if (strcmp(argv[i], option) == 0)
			return true;
	return false;
}

static int dispatch(int argc, char **argv)
{
	if (argc < 2)
		return command_misused("no command given");
	for (const struct command *const *command = commands; *command; command++)
		if (strcmp((*command)->name, argv[1]) == 0)
			running = *command;
	if (running)
		snprintf(caller, sizeof(caller), "gameboardctl %s", running->name);

	if (has_option(argc, argv, "--help") || has_option(argc, argv, "-h"))
		return print_help();
	if (has_option(argc, argv, "--version")) {
		puts("gameboardctl " GAMEBOARD_VERSION);
		return EXIT_SUCCESS;
	}
	if (!running)
		return command_misused("there is no command '%s'", argv[1]);
	argv[1] = caller;
	return running->run(argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
	int status;

	/* In a file or a pipe, the standard output may be a picture, a backup or CSV. */
	if (isatty(STDOUT_FILENO))
		spell_out_controls(&stdout);
	spell_out_controls(&stderr);

	status = dispatch(argc, argv);
	if (fflush(stdout) || ferror(stdout))
		return command_failed("cannot write the output: %s", strerror(errno));
	return status;
}
