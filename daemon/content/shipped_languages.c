// SPDX-License-Identifier: GPL-2.0-or-later
/* The files in languages/ are part of the program, so they need no installation. */
#include "content/language.h"

#define EACH_LANGUAGE(apply) apply(en) apply(de) apply(fr) apply(es) apply(ar) apply(zh)

#define EMBED(code)                                                     \
	__asm__(".pushsection .rodata\n"                                \
		"language_" #code ":\n"                                 \
		".incbin \"daemon/content/languages/" #code ".conf\"\n" \
		".byte 0\n"                                             \
		".popsection");                                         \
	extern const char language_##code[] __attribute__((visibility("hidden")));
#define ENTRY(code) { #code, language_##code },

EACH_LANGUAGE(EMBED)

const struct shipped_language shipped_languages[] = { EACH_LANGUAGE(ENTRY){ 0 } };
