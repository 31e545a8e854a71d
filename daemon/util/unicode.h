/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Text as people paste it, made ready to show. */
#ifndef GAMEBOARD_UTIL_UNICODE_H
#define GAMEBOARD_UTIL_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#define WORD_JOINER "\u2060"

/*
 * Good UTF-8, with accents joined to their letters (NFC). Each kind of line break becomes '\n',
 * and each other space or control character ' '. WORD_JOINER follows a space that must not
 * break. The caller frees it.
 */
char *unicode_normalise(const char *text);

/* Whether @character only guides its neighbours, as a joiner or a mark of direction does. */
bool unicode_is_invisible(uint32_t character);

#endif
