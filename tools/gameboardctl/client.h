/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Talking to the running cabinet. Each call gives an exit status, having said what went wrong. */
#ifndef GAMEBOARD_GAMEBOARDCTL_CLIENT_H
#define GAMEBOARD_GAMEBOARDCTL_CLIENT_H

#include "files.h"
#include "tools/command/bus_json.h"
#include "tools/command/request.h"

/* The one connection, which lasts until the program ends. */
int client_connect(sd_bus **bus);

/* Call a method of the cabinet. @reply may be NULL; otherwise the caller releases it. */
int client_call(const char *method, sd_bus_message **reply, const char *types, ...);

/* Carry out a request that is no query. */
int client_request(const struct request *request);

/* Every property, as bus_json_read() gives them. The caller releases the object. */
int client_properties(json_object **properties);

/* For a reply that could not be read; @error is a negative errno value. */
int client_bad_reply(int error);

/* Reads one record of a reply. Returns 1, 0 after the last, or a negative errno value. */
typedef int record_reader(sd_bus_message *reply, void *context);

/* Read all of a reply that is an array, and release it. */
int client_read_records(sd_bus_message *reply, record_reader *read, void *context);

/* Read the file that a reply holds the descriptor of, and release the reply. */
int client_read_file(sd_bus_message *reply, size_t size_max, struct blob *blob);

#endif
