// SPDX-License-Identifier: GPL-2.0-or-later
#include "overlay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pattern.h"
#include "util/util.h"

#define ROOM_BYTES 65536
#define CELLS_MAX 256

/* There is no base tree here. Its labels get made-up phandles from this one on. */
#define BASE_PHANDLE 0x7f000000

/* @place is "PATH:PROPERTY:OFFSET". */
static void fix_up(void *overlay, const char *place, uint32_t phandle)
{
	char path[256], property[128], offset[10];
	char *bytes;
	int size;

	if (sscanf(place, "%255[^:]:%127[^:]:%9[0-9]", path, property, offset) != 3)
		return;
	bytes = fdt_getprop_w(overlay, fdt_path_offset(overlay, path), property, &size);
	if (bytes && strtol(offset, NULL, 10) + (long)sizeof(fdt32_t) <= size)
		fdt32_st(bytes + strtol(offset, NULL, 10), phandle);
}

void *overlay_open(const struct blob *file)
{
	int size = (int)file->size + ROOM_BYTES, fixups, property;
	uint32_t phandle = BASE_PHANDLE;
	void *overlay;

	if (file->size < sizeof(struct fdt_header) || fdt_check_full(file->bytes, file->size))
		return NULL;
	overlay = calloc(1, size);
	if (!overlay || fdt_open_into(file->bytes, overlay, size)) {
		free(overlay);
		return NULL;
	}
	fixups = fdt_path_offset(overlay, "/__fixups__");
	fdt_for_each_property_offset(property, overlay, fixups) {
		const char *places = fdt_getprop_by_offset(overlay, property, NULL, &size);

		for (const char *place = places; place < places + size; place += strlen(place) + 1)
			fix_up(overlay, place, phandle);
		phandle++;
	}
	return overlay;
}

const char *overlay_base_label(const void *overlay, uint32_t phandle)
{
	const char *label = NULL;
	int property;

	fdt_for_each_property_offset(property, overlay, fdt_path_offset(overlay, "/__fixups__"))
		if (phandle-- == BASE_PHANDLE)
			fdt_getprop_by_offset(overlay, property, &label, NULL);
	return label;
}

static const char *targets_of(const void *overlay, const char *parameter, int *size)
{
	return fdt_getprop(overlay, fdt_path_offset(overlay, "/__overrides__"), parameter, size);
}

bool overlay_has_parameter(const void *overlay, const char *parameter)
{
	return targets_of(overlay, parameter, NULL);
}

static enum target_kind kind_after(char separator)
{
	switch (separator) {
	case '\0':
	case '=':
		return TARGET_STRING;
	case ':':
		return TARGET_CELL;
	case '?':
		return TARGET_BOOLEAN;
	case '!':
		return TARGET_INVERTED_BOOLEAN;
	default:
		return TARGET_OTHER;
	}
}

/* After a bare '=', the value follows the target: as a string for a string, and else as a cell. */
static int read_fixed_value(struct target *target, const char *value, const char *rest, int size)
{
	target->is_fixed = true;
	if (*value || size <= 0) {
		snprintf(target->value, sizeof(target->value), "%s", value);
		return 0;
	}
	if (target->kind == TARGET_STRING)
		return snprintf(target->value, sizeof(target->value), "%.*s", size, rest) + 1;
	if (size >= (int)sizeof(fdt32_t))
		snprintf(target->value, sizeof(target->value), "%u", fdt32_ld((const void *)rest));
	return sizeof(fdt32_t);
}

/* A target is a phandle and a string. One with a look-up table, "{...}", ends the list here. */
bool overlay_next_target(const void *overlay, const char *parameter, struct target *target)
{
	int size, at = target->next + (int)sizeof(fdt32_t), length;
	const char *list = targets_of(overlay, parameter, &size), *text;
	uint32_t phandle;

	if (!list || at >= size || !memchr(list + at, '\0', size - at) || strchr(list + at, '{'))
		return false;
	text = list + at;
	phandle = fdt32_ld((const void *)(list + target->next));
	*target = (struct target){
		.node = fdt_node_offset_by_phandle(overlay, phandle),
		.next = at + (int)strlen(text) + 1,
	};
	length = (int)strcspn(text, phandle ? ".;:#?![=" : "");
	snprintf(target->property, sizeof(target->property), "%.*s", length, text);
	if (!phandle)
		return true;

	target->kind = kind_after(text[length]);
	if (target->kind == TARGET_CELL)
		target->offset = strtoul(text + length + 1, NULL, 10);
	if (strchr(text, '='))
		target->next += read_fixed_value(target, strchr(text, '=') + 1, list + target->next,
						 size - target->next);
	return true;
}

bool overlay_parse_number(const char *text, uint32_t *number)
{
	char *end;

	*number = strtoull(text, &end, 0);
	if (!*end)
		return true;
	*number = matches("@(y|yes|on|true|down)", text) + 2 * matches("up", text);
	return *number || matches("@(n|no|off|false)", text);
}

/* These return whether anything changed. With no @value, the property is deleted. */
static bool set_property(void *overlay, const struct target *target, const void *value, int size)
{
	int old_size;
	const void *old = fdt_getprop(overlay, target->node, target->property, &old_size);

	if (!value)
		return !fdt_delprop(overlay, target->node, target->property);
	if (old && old_size == size && memcmp(old, value, size) == 0)
		return false;
	return !fdt_setprop(overlay, target->node, target->property, value, size);
}

static bool set_string(void *overlay, const struct target *target, const char *value)
{
	bool is_status = strcmp(target->property, "status") == 0;

	if (is_status && matches("@(1|y|yes|on|true|enable)", value))
		value = "okay";
	else if (is_status && matches("@(0|n|no|off|false)", value))
		value = "disabled";
	return set_property(overlay, target, value, (int)strlen(value) + 1);
}

/* A property that is missing or too short is filled up with zeros. */
static bool set_cell(void *overlay, const struct target *target, uint32_t number)
{
	char bytes[CELLS_MAX * sizeof(fdt32_t)] = {};
	int size;
	const void *old = fdt_getprop(overlay, target->node, target->property, &size);

	if (size > (int)sizeof(bytes) || target->offset > sizeof(bytes) - sizeof(fdt32_t))
		return false;
	if (old)
		memcpy(bytes, old, size);
	fdt32_st(bytes + target->offset, number);
	size = max(size, (int)(target->offset + sizeof(fdt32_t)));
	return set_property(overlay, target, bytes, size);
}

static bool switch_fragments(void *overlay, const char *list, bool on)
{
	static const char *const names[] = { "__dormant__", "__overlay__" };
	bool changed = false;
	char *end, path[48];

	for (; *list; list = end) {
		bool wanted = *list == '+' || *list == (on ? '=' : '!');

		snprintf(path, sizeof(path), "/fragment@%lu/%s", strtoul(list + 1, &end, 0),
			 names[!wanted]);
		changed |= !fdt_set_name(overlay, fdt_path_offset(overlay, path), names[wanted]);
	}
	return changed;
}

static bool apply_target(void *overlay, const struct target *target, const char *value)
{
	uint32_t number = 0;

	if (target->kind != TARGET_STRING && !overlay_parse_number(value, &number))
		return false;
	switch (target->kind) {
	case TARGET_FRAGMENTS:
		return switch_fragments(overlay, target->property, number);
	case TARGET_STRING:
		return set_string(overlay, target, value);
	case TARGET_CELL:
		return set_cell(overlay, target, number);
	case TARGET_BOOLEAN:
		return set_property(overlay, target, number ? "" : NULL, 0);
	case TARGET_INVERTED_BOOLEAN:
		return set_property(overlay, target, number ? NULL : "", 0);
	case TARGET_OTHER:
		break;
	}
	return false;
}

struct effect overlay_apply(void *overlay, const char *parameter, const char *value)
{
	struct effect effect = {};

	for_each_target(target, overlay, parameter) {
		effect.changed +=
			apply_target(overlay, &target, target.is_fixed ? target.value : value);
		effect.targets++;
	}
	return effect;
}

int overlay_fragment_body(const void *overlay, int fragment)
{
	return fdt_subnode_offset(overlay, fragment, "__overlay__");
}

uint32_t overlay_cell(const void *overlay, int node, const char *property, unsigned int index)
{
	int size;
	const fdt32_t *cells = fdt_getprop(overlay, node, property, &size);

	return cells && index < size / sizeof(*cells) ? fdt32_ld(&cells[index]) : 0;
}

bool overlay_has_property(const void *overlay, int node, const char *property)
{
	uint32_t phandle = fdt_get_phandle(overlay, node);
	int fragment;

	fdt_for_each_subnode(fragment, overlay, 0)
		if (phandle && overlay_cell(overlay, fragment, "target", 0) == phandle &&
		    fdt_getprop(overlay, overlay_fragment_body(overlay, fragment), property, NULL))
			return true;
	return fdt_getprop(overlay, node, property, NULL);
}

bool overlay_is_enabled(const void *overlay, int node)
{
	for (; node > 0; node = fdt_parent_offset(overlay, node)) {
		const char *status = fdt_stringlist_get(overlay, node, "status", 0, NULL);

		if (status && !matches("@(okay|ok)", status))
			return false;
		if (strcmp(fdt_get_name(overlay, node, NULL), "__overlay__") == 0)
			return true;
	}
	return false;
}
