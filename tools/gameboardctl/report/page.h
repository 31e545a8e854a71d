/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A month's report, as one page that needs no other file. */
#ifndef GAMEBOARD_GAMEBOARDCTL_REPORT_PAGE_H
#define GAMEBOARD_GAMEBOARDCTL_REPORT_PAGE_H

#include <json.h>
#include <stdio.h>

#include "usage.h"

struct report {
	const char *name; /* the cabinet's */
	const char *currency; /* as in its settings */
	GDate month; /* its first day */
	GDate today;
	struct usage usage;
	struct summary summary, summary_before; /* of the month, and of the one before it */
	json_object *buttons; /* the rows of GetButtons */
};

void page_write(FILE *file, const struct report *report);

/* A section's heading, and a line that says how to read it. Or else, if it @is_empty, says so. */
bool section_begin(FILE *file, const char *heading, bool is_empty, const char *format, ...)
	PRINTF_LIKE(4, 5);

/* page_charts.c */
void section_days(FILE *file, const struct report *report);
void section_hours(FILE *file, const struct report *report);
void section_lengths(FILE *file, const struct report *report);
void section_week(FILE *file, const struct report *report);
void section_service(FILE *file, const struct report *report);

/* page_tables.c */
void section_games(FILE *file, const struct report *report);
void section_languages(FILE *file, const struct report *report);
void section_assists(FILE *file, const struct report *report);
void section_questions(FILE *file, const struct report *report);
void section_buttons(FILE *file, const struct report *report);

#endif
