// SPDX-License-Identifier: GPL-2.0-or-later
#include "overlay.h"

#include <ctype.h>
#include <endian.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "boot_config.h"
#include "tools/gameboardctl/command.h"
#include "util/fuzzy_match.h"

#define OVERLAY_BYTES_MAX (1 << 20)

/* From the Devicetree Specification: places in the header, and the tokens of the structure. */
enum { FDT_STRUCTURE_AT = 8, FDT_STRINGS_AT = 12 };
enum { FDT_BEGIN_NODE = 1, FDT_END_NODE, FDT_PROP, FDT_NOP };

int overlay_load(const char *name, struct blob *overlay)
{
	/* Where it is installed, and where it is built. */
	static const char *const folders[] = { "../share/gameboard/overlays", "." };
	char program[PATH_MAX], path[2 * PATH_MAX];

	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] ||
	    !realpath("/proc/self/exe", program))
		return command_misused("'%s' is not the name of an overlay", name);
	*strrchr(program, '/') = '\0';
	for (size_t i = 0; i < ARRAY_SIZE(folders); i++) {
		snprintf(path, sizeof(path), "%s/%s/%s.dtbo", program, folders[i], name);
		if (access(path, F_OK) == 0)
			return blob_load(path, OVERLAY_BYTES_MAX, overlay);
	}
	return command_failed("there is no %s.dtbo in %s/%s; is gameboard-dkms installed?", name,
			      program, folders[0]);
}

/* Past the end, these give what ends a walk. */
static uint32_t word_at(const struct blob *tree, uint64_t offset)
{
	uint32_t word = 0;

	if (offset + sizeof(word) <= tree->size)
		memcpy(&word, tree->bytes + offset, sizeof(word));
	return be32toh(word);
}

static const char *text_at(const struct blob *tree, uint64_t offset)
{
	return offset < tree->size ? tree->bytes + offset : "";
}

static uint64_t padded(uint64_t size)
{
	return (size + 3) / 4 * 4;
}

/* Offers each property of __overrides__, and returns whether one is just what was typed. */
static bool find_parameter(const struct blob *tree, struct suggestion *suggestion)
{
	uint64_t at = word_at(tree, FDT_STRUCTURE_AT), strings = word_at(tree, FDT_STRINGS_AT);
	const char *node = "";

	for (;;) {
		uint32_t token = word_at(tree, at);

		at += 4;
		if (token == FDT_BEGIN_NODE) {
			node = text_at(tree, at);
			at += padded(strlen(node) + 1);
		} else if (token == FDT_PROP) {
			const char *property = text_at(tree, strings + word_at(tree, at + 4));

			at += 8 + padded(word_at(tree, at));
			if (strcmp(node, "__overrides__") != 0)
				continue;
			if (strcmp(property, suggestion->typed) == 0)
				return true;
			suggestion_offer(suggestion, property);
		} else if (token != FDT_END_NODE && token != FDT_NOP) {
			return false;
		}
	}
}

int overlay_check_parameter(const struct blob *overlay, const char *name, const char *parameter)
{
	char key[BOOT_PARAMETER_BYTES_MAX + 1];
	struct suggestion suggestion = { .typed = key };

	if (strlen(parameter) > BOOT_PARAMETER_BYTES_MAX)
		return command_misused("'%s' is too long for a line of config.txt", parameter);
	for (const char *c = parameter; *c; c++)
		if (!isgraph((unsigned char)*c) || *c == ',')
			return command_misused(
				"write each parameter as a word of its own, NAME=VALUE");
	snprintf(key, sizeof(key), "%.*s", (int)strcspn(parameter, "="), parameter);
	if (find_parameter(overlay, &suggestion))
		return EXIT_SUCCESS;
	if (!suggestion.nearest)
		return command_misused("%s has no parameter '%s'", name, key);
	return command_misused("%s has no parameter '%s'; the nearest is '%s'", name, key,
			       suggestion.nearest);
}
