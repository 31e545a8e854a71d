/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_CABINET_MESSAGES_H
#define GAMEBOARD_CABINET_MESSAGES_H

#include "core/messages.h"

enum cabinet_message {
#define MESSAGE(name, key, english) CABINET_##name,
#include "cabinet/messages.def"
#undef MESSAGE
};

/* The cabinet's own texts; each game has a table too. */
extern const struct message_table cabinet_messages;

#define cabinet_message(name) (&cabinet_messages.messages[name])

#endif
