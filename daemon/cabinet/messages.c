// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/messages.h"

#include "util/util.h"

static const struct message messages[] = {
#define MESSAGE(name, key, english) { key, english },
#include "cabinet/messages.def"
};

const struct message_table cabinet_messages = { messages, ARRAY_SIZE(messages) };
