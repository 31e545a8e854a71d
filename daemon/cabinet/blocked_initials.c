// SPDX-License-Identifier: GPL-2.0-or-later
#include "cabinet/blocked_initials.h"

#include <errno.h>
#include <string.h>

/* Obscenities, slurs and hate symbols. Common names, such as DIK, are left to the operator. */
/* clang-format off */
static const char built_in[][INITIALS_LENGTH + 1] = {
	/* English */
	"ASS", "AZZ", "BJ", "CNT", "COC", "COK", "COQ", "CUM", "DCK", "DIC", "DIX", "FAG", "FAP",
	"FCK", "FGT", "FKU", "FU", "FUC", "FUK", "FUQ", "FUX", "FVK", "GFY", "HOE", "JAP", "JIZ",
	"KKK", "KNT", "KOK", "KUM", "KYS", "NGA", "NGR", "NIG", "PIS", "POO", "SEX", "SHT", "SOB",
	"TIT", "VAG", "WOG", "WOP", "WTF", "XXX",
	/* French, German and Spanish */
	"CON", "CUL", "FDP", "NTM", "PD", "PUT", "ZOB", "FIK", "KZ", "NS", "NZI", "SAU", "SS", "CTM",
	"HDP", "PTA",
	/* Chinese, in Pinyin */
	"CNM", "SB", "TMD",
	/* Numbers */
	"69", "88", "666",
};
/* clang-format on */

static bool looks_like(char typed, char letter)
{
	static const char letters[10][3] = { "O", "IL", "Z", "E", "A", "S", "G", "T", "B", "G" };

	return typed == letter ||
	       (letter && typed >= '0' && typed <= '9' && strchr(letters[typed - '0'], letter));
}

static bool is_among(const char *initials, const char (*words)[INITIALS_LENGTH + 1], int count)
{
	for (int word = 0; word < count; word++)
		for (int i = 0; looks_like(initials[i], words[word][i]); i++)
			if (!initials[i])
				return true;
	return false;
}

bool initials_are_blocked(const char *initials, const struct blocked_initials *own)
{
	return is_among(initials, built_in, ARRAY_SIZE(built_in)) ||
	       is_among(initials, own->words, own->count);
}

int blocked_initials_add(struct blocked_initials *list, const char *word, struct error *err)
{
	char capitals[INITIALS_LENGTH + 1] = "";

	for (int i = 0; word[i]; i++) {
		char c = (char)(word[i] >= 'a' && word[i] <= 'z' ? word[i] - 'a' + 'A' : word[i]);

		if (i == INITIALS_LENGTH || !((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')))
			return error_set(err, -EINVAL,
					 "'%.40s' cannot be initials, which are up to three of "
					 "A to Z and 0 to 9",
					 word);
		capitals[i] = c;
	}
	if (list->count == BLOCKED_INITIALS_MAX)
		return error_set(err, -EINVAL, "there are more than %d", BLOCKED_INITIALS_MAX);
	memcpy(list->words[list->count++], capitals, sizeof(capitals));
	return 0;
}

void score_censor(struct score *score, const struct blocked_initials *own)
{
	if (initials_are_blocked(score->initials, own))
		memset(score->initials, 0, sizeof(score->initials));
}

void scores_censor(struct scores *scores, const struct blocked_initials *own)
{
	for (size_t i = 0; i < scores->count; i++) {
		for (int rank = 0; rank < SCORES_KEPT; rank++) {
			score_censor(&scores->lists[i].all_time.best[rank], own);
			score_censor(&scores->lists[i].today.best[rank], own);
		}
	}
}
