// SPDX-License-Identifier: GPL-2.0-or-later
#include "doctor.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>

#include "tools/gameboardctl/command.h"
#include "tools/gameboardctl/terminal.h"

static const char *const verdict_names[] = { "ok", "warning", "problem" };

static const struct column columns[] = {
	{ "check", NULL },
	{ "verdict", NULL },
	{ "finding", NULL },
	{ "remedy", NULL },
};

static const struct {
	const char *name;
	void (*run)(struct doctor *doctor);
} checks[] = {
	{ "overlay", check_overlay },	{ "pins", check_pins },
	{ "module", check_module },	{ "permissions", check_permissions },
	{ "settings", check_settings }, { "parts", check_parts },
	{ "display", check_display },	{ "sound", check_sound },
	{ "storage", check_storage },
};

void doctor_finds(struct doctor *doctor, enum verdict verdict, const char *hint, const char *format,
		  ...)
{
	char finding[1024];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(finding, sizeof(finding), format, arguments);
	va_end(arguments);
	doctor->counts[verdict]++;

	if (doctor->as_json) {
		table_text(&doctor->findings, doctor->check);
		table_text(&doctor->findings, verdict_names[verdict]);
		table_text(&doctor->findings, finding);
		table_text(&doctor->findings, hint);
		return;
	}
	printf("%-8s %-12s ", verdict_names[verdict], doctor->check);
	print_text(finding, stdout);
	if (*hint) {
		printf("\n%-21s ", "");
		print_text(hint, stdout);
	}
	putchar('\n');
}

static int run(int argc, char **argv)
{
	static const struct option options[] = { { "json", no_argument, NULL, 'j' }, {} };
	struct doctor doctor = { .findings = TABLE(columns) };
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		if (option == '?')
			return command_usage();
		doctor.as_json = true;
	}
	if (optind < argc)
		return command_misused("'%s' is one argument too many", argv[optind]);

	wiring_read(&doctor.wiring);
	for (size_t i = 0; i < ARRAY_SIZE(checks); i++) {
		doctor.check = checks[i].name;
		checks[i].run(&doctor);
	}
	if (doctor.as_json)
		table_print(&doctor.findings, TABLE_JSON, stdout);
	else
		printf("\nProblems: %d. Warnings: %d.\n", doctor.counts[VERDICT_PROBLEM],
		       doctor.counts[VERDICT_WARNING]);
	return doctor.counts[VERDICT_PROBLEM] ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command doctor_command = {
	.name = "doctor",
	.arguments = "[--json]",
	.summary = "Check the installation, and say how to mend it",
	.details =
		"It looks at the overlay, pin conflicts, the module for this and the next kernel,\n"
		"permissions, settings, ready-made parts, display, sound and storage, and changes\n"
		"nothing.\n"
		"The exit status is 1 if there is a problem; warnings do not count.\n",
	.run = run,
};
