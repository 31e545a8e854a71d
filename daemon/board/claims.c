// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/claims.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "board/tree.h"
#include "board/wiring.h"

#define GROUPS_MAX 512

/* A pinctrl group: header pins that a device claims by naming the group in its pinctrl-0. */
struct pin_group {
	uint32_t phandle, lines;
};

struct walk {
	void (*visit)(void *context, const struct pin *pin, const char *node);
	void *context;
	struct gpio_chips chips;
	const struct gpio_chip *header;
	int group_count;
	struct pin_group groups[GROUPS_MAX];
};

static uint32_t line_bit(unsigned long line)
{
	return line < HEADER_LINES ? BIT(line) : 0;
}

/* A group lists its pins by number up to the Pi 4, and by name on the Pi 5. It may be nested. */
static void add_lines(void *context, const char *node)
{
	uint32_t *lines = context, numbers[PINS_PER_PROPERTY_MAX];
	int count = tree_cells(node, "brcm,pins", numbers, ARRAY_SIZE(numbers));
	char names[512] = "";
	ssize_t length = sysfs_read(node, "pins", names, sizeof(names) - 1);

	for (int i = 0; i < count; i++)
		*lines |= line_bit(numbers[i]);
	for (const char *name = names; name < names + max(length, 0); name += strlen(name) + 1)
		if (fnmatch("gpio[0-9]*", name, 0) == 0)
			*lines |= line_bit(strtoul(name + strlen("gpio"), NULL, 10));
	tree_visit_children(node, add_lines, lines);
}

static void add_group(void *context, const char *node)
{
	struct walk *walk = context;
	struct pin_group group = { .phandle = tree_cell(node, "phandle", 0) };

	add_lines(&group.lines, node);
	if (group.phandle && group.lines && walk->group_count < GROUPS_MAX)
		walk->groups[walk->group_count++] = group;
}

static void claim_groups(struct walk *walk, const char *node)
{
	uint32_t phandles[16], lines = 0;
	int count = tree_cells(node, "pinctrl-0", phandles, ARRAY_SIZE(phandles));

	for (int i = 0; i < count; i++)
		for (int group = 0; group < walk->group_count; group++)
			if (walk->groups[group].phandle == phandles[i])
				lines |= walk->groups[group].lines;
	for (uint32_t line = 0; line < HEADER_LINES; line++)
		if (lines & BIT(line))
			walk->visit(walk->context,
				    &(struct pin){ .chip = *walk->header, .line = line }, node);
}

static bool names_gpios(const char *property)
{
	return fnmatch("?(*-)gpio?(s)", property, FNM_EXTMATCH) == 0;
}

static void claim_gpios(struct walk *walk, const char *node)
{
	struct pin pins[PINS_PER_PROPERTY_MAX];
	DIR *folder = opendir(node);
	struct dirent *entry;

	while (folder && (entry = readdir(folder))) {
		int count = 0;

		if (names_gpios(entry->d_name))
			count = pins_read(&walk->chips, node, entry->d_name, pins);
		for (int i = 0; i < count; i++)
			walk->visit(walk->context, &pins[i], node);
	}
	if (folder)
		closedir(folder);
}

/* A controller's own pinctrl-0 only sets initial states, and a hog's gpios has no phandles. */
static void claim_node(void *context, const char *node)
{
	if (wiring_covers(node) || sysfs_has(node, "gpio-hog"))
		return;
	if (!sysfs_has(node, "gpio-controller"))
		claim_groups(context, node);
	claim_gpios(context, node);
	tree_visit_children(node, claim_node, context);
}

void visit_claims(void (*visit)(void *context, const struct pin *pin, const char *node),
		  void *context)
{
	struct walk walk = { .visit = visit, .context = context };

	gpio_chips_read(&walk.chips);
	walk.header = gpio_chips_header(&walk.chips);
	if (walk.header)
		tree_visit_children(gpio_header_node().text, add_group, &walk);
	tree_visit_children(tree_root().text, claim_node, &walk);
}
