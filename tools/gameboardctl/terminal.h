/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Keeps text from files and arguments from steering the terminal, whoever prints it. */
#ifndef GAMEBOARD_GAMEBOARDCTL_TERMINAL_H
#define GAMEBOARD_GAMEBOARDCTL_TERMINAL_H

#include <stdio.h>

/* Print @text for a person, with control characters spelt out. */
void print_text(const char *text, FILE *file);

/* How many columns print_text() takes for @text. Wide characters need a UTF-8 locale. */
int text_columns(const char *text);

/*
 * Replace *@stream, stdout or stderr, with a stream that spells out every control character
 * but the newline and the tab. The new stream has no file descriptor.
 */
void spell_out_controls(FILE **stream);

#endif
