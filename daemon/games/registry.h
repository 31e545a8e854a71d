/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_GAMES_REGISTRY_H
#define GAMEBOARD_GAMES_REGISTRY_H

#include "core/game.h"
#include "games/quiz/questions.h"
#include "util/error.h"

/* In the order of the menu. */
extern const struct game *const games[];
extern const int game_count;

/* games[@index]. For the quiz, unless @quizzes is NULL, the table with a mode for each quiz. */
const struct game *game_with_modes(int index, const struct quiz_set *quizzes);

/* The game's index, or -ENOENT. Letter case makes no difference. */
int game_find(const char *name);

/* The index, or -EINVAL and an error that suggests the nearest name. */
int game_lookup(const char *name, struct error *err);
int game_lookup_mode(const struct game *game, const char *name, struct error *err);

#endif
