/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The commands that gameboardctl and the bridge share: from their words to a call on the bus. */
#ifndef GAMEBOARD_COMMAND_REQUEST_H
#define GAMEBOARD_COMMAND_REQUEST_H

#include <stdbool.h>
#include <stdint.h>
#include <systemd/sd-bus.h>

#include "util/error.h"

#define REQUEST_LINE_MAX 512

enum request_operands {
	OPERANDS_NONE,
	OPERANDS_GAME, /* GAME [MODE], or GAME:MODE */
	OPERANDS_VOLUME,
	OPERANDS_CODE,
	OPERANDS_TEXT, /* which may be left out */
	OPERANDS_MESSAGE, /* [--seconds N] TEXT */
};

struct request_type {
	const char *name;
	enum request_operands operands;
	const char *method; /* on the bus, or NULL */
	const char *field; /* of the status, which it asks for if it has no operands; or NULL */
};

struct request {
	const struct request_type *type;
	bool is_query; /* it asks for the type's field, and changes nothing */
	bool json; /* it asks for the whole status instead */
	char text[REQUEST_LINE_MAX + 1], mode[REQUEST_LINE_MAX + 1];
	uint32_t number;
};

/* Letter case makes no difference, nor '_' for '-'. Returns NULL, with @err, if there is none. */
const struct request_type *request_find(const char *name, struct error *err);

/* @seconds is that option's value, or NULL. Returns 0, or -EINVAL with @err. */
int request_parse(const struct request_type *type, const char *seconds, int count,
		  char *const *operands, struct request *request, struct error *err);

/*
 * The same for a command that no shell has split. A text or a mode is the rest of the line, less
 * any quotes around all of it. @line needs no terminator.
 */
int request_parse_line(const char *line, size_t length, struct request *request, struct error *err);

/* The call that carries it out: GetAll for a query. Returns 0 or a negative errno value. */
int request_new_call(const struct request *request, sd_bus *bus, sd_bus_message **call);

#endif
