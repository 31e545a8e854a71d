/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_GAMES_FLYSHOOT_MESSAGES_H
#define GAMEBOARD_GAMES_FLYSHOOT_MESSAGES_H

#include "core/scene.h"

enum flyshoot_message {
#define MESSAGE(name, key, english) FLYSHOOT_MSG_##name,
#include "games/flyshoot/messages.def"
#undef MESSAGE
	FLYSHOOT_MESSAGE_COUNT,
};

extern const struct message flyshoot_messages[FLYSHOOT_MESSAGE_COUNT];

static inline const char *flyshoot_text(const struct scene *scene, enum flyshoot_message id)
{
	return scene_translate(scene, &flyshoot_messages[id]);
}

#endif
