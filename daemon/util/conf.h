/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Files of [section] and KEY = VALUE lines, as docs/settings.md describes them. A schema says
 * which keys there are, and where in a structure each value goes.
 */
#ifndef GAMEBOARD_UTIL_CONF_H
#define GAMEBOARD_UTIL_CONF_H

#include <stdbool.h>
#include <stdio.h>

#include "util/error.h"

#define CONF_BYTES_MAX (1 << 20)

struct conf_key;

struct conf_type {
	/* May cut up @text. A failure leaves @value alone, and gives only the cause. */
	int (*parse)(const struct conf_key *key, char *text, void *value, struct error *err);
	void (*write)(const struct conf_key *key, const void *value, FILE *file);
	/* '#' and ';' may be part of the value. Such a key is found only under its own heading. */
	bool verbatim;
	/*
	 * For keys whose names are data, such as dates: whether @name is one of them. parse() then
	 * gets "NAME=VALUE", and write() writes any number of whole lines.
	 */
	bool (*has_name)(const char *name);
	/* A '#' before a digit is part of the value, as in "Cabinet #2", and starts no comment. */
	bool numbered;
};

struct conf_key {
	char section[48];
	const char *name;
	size_t offset;
	const struct conf_type *type;
	const char *default_value;
	int low, high; /* of a number; the last of the choices; the size of a text */
	const void *data; /* the names of the choices, or whatever else the type needs */
};

/* The keys of a section stand together. */
struct conf_schema {
	const struct conf_key *keys;
	size_t count;
};

/* An int, a bool, an int that indexes the choices, and two kinds of char array. */
extern const struct conf_type conf_number, conf_flag, conf_choice, conf_text, conf_verbatim_text;

/* An int. @high is the newest version that can be read. */
extern const struct conf_type conf_version;

/* Returns 0, or a negative errno value for lack of memory. */
int conf_set_defaults(const struct conf_schema *schema, void *values);

/* Apply every good line. Returns how many were bad; @mistakes is told of each. */
int conf_read(const struct conf_schema *schema, void *values, FILE *file, const char *name,
	      const struct error_listener *mistakes);

/* As a file that reads back the same, with the keys that @wanted picks; NULL picks all. */
void conf_write(const struct conf_schema *schema, const void *values, FILE *file,
		bool (*wanted)(const struct conf_key *key, const void *values));

/* The write() of conf_number, for other types whose value is an int. */
void conf_write_number(const struct conf_key *key, const void *value, FILE *file);

/* In double quotes, with any inside doubled. */
void conf_write_quoted(const char *text, FILE *file);

/* Quoted only if it would not read back the same otherwise. */
void conf_write_text(const char *text, FILE *file);

#endif
