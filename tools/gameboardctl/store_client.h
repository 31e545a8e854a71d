/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the commands for stored data share. Each call gives an exit status. */
#ifndef GAMEBOARD_GAMEBOARDCTL_STORE_CLIENT_H
#define GAMEBOARD_GAMEBOARDCTL_STORE_CLIENT_H

#include "client.h"
#include "files.h"

/* Reads one record of a reply. Returns 1, 0 after the last, or a negative errno value. */
typedef int record_reader(sd_bus_message *reply, void *context);

/* Read all of a reply that is an array, and release it. */
int store_client_read_records(sd_bus_message *reply, record_reader *read, void *context);

/* Read the file that a reply holds the descriptor of, and release the reply. */
int store_client_read_file(sd_bus_message *reply, size_t size_max, struct blob *blob);

#endif
