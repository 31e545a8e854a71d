// SPDX-License-Identifier: GPL-2.0-or-later
#include "plan.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "line_pins.h"
#include "pattern.h"
#include "tools/gameboardctl/command.h"

#define VGA666_BOARD "gameboard-vga666"
#define VGA666_DRIVER "vc4-kms-vga666"

/* SPI's clock is divided from the core's, which would change with the load. A Pi 5's is not. */
static const struct needed_line fixed_core_clock[CORE_CLOCK_LINES] = {
	{ "[pi3]", "core_freq=250" },
	{ "[pi02]", "core_freq=250" },
	{ "[pi4]", "core_freq=500" },
	{ "[pi4]", "core_freq_min=500" },
};

static int load_file(struct plan *plan, const char *path)
{
	int status = blob_load(path, BOOT_FILE_BYTES_MAX, &plan->file);
	void *overlay = status ? NULL : overlay_open(&plan->file);

	if (!status && !overlay)
		status = command_failed("%s is damaged; install gameboard-dkms again", path);
	free(overlay);
	return status;
}

int plan_load(struct plan *plan, const char *name)
{
	/* Beside this program: where the overlays are installed, and where they are built. */
	static const char *const folders[] = { "../share/gameboard/overlays", "." };
	char program[PATH_MAX], path[2 * PATH_MAX];

	plan->name = name;
	if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] ||
	    !realpath("/proc/self/exe", program))
		return command_misused("'%s' is not the name of an overlay", name);
	*strrchr(program, '/') = '\0';
	for (size_t i = 0; i < ARRAY_SIZE(folders); i++) {
		snprintf(path, sizeof(path), "%s/%s/%s.dtbo", program, folders[i], name);
		if (access(path, F_OK) == 0)
			return load_file(plan, path);
	}
	return command_failed("there is no %s.dtbo in %s/%s; is gameboard-dkms installed?", name,
			      program, folders[0]);
}

/* The file has been opened once before, so only memory can be lacking. */
static void *open_unchanged(const struct plan *plan)
{
	void *overlay = overlay_open(&plan->file);

	if (!overlay)
		exit(command_failed("%s", strerror(ENOMEM)));
	return overlay;
}

int plan_add(struct plan *plan, const char *name, const char *value, struct error *err)
{
	void *overlay = open_unchanged(plan);
	struct parameter parameter;
	int error = parameter_parse(&parameter, overlay, name, value, err), kept = 0;

	free(overlay);
	if (error)
		return error;
	for (int i = 0; i < plan->count; i++)
		if (strcmp(plan->parameters[i].name, name) != 0)
			plan->parameters[kept++] = plan->parameters[i];
	plan->count = kept;
	if (kept == PLAN_PARAMETERS_MAX)
		return error_set(err, -E2BIG, "more than %d parameters", PLAN_PARAMETERS_MAX);
	if (parameter.text[0])
		plan->parameters[plan->count++] = parameter;
	return 0;
}

int plan_check_spelling(const struct plan *plan, const struct directive *written, struct error *err)
{
	void *overlay = open_unchanged(plan);
	struct parameter meant;
	int error = parameter_parse(&meant, overlay, written->name,
				    written->has_value ? written->value : NULL, err);

	overlay_apply(overlay, written->name, directive_value(written));
	if (!error && !meant.text[0])
		error = error_set(err, -EINVAL, "%s=%s turns that flag on; leave it out",
				  written->name, written->value);
	else if (!error && overlay_apply(overlay, meant.name, meant.value).changed)
		error = error_set(err, -EINVAL, "the firmware misreads %s=%s; write %s",
				  written->name, written->value, meant.text);
	free(overlay);
	return error;
}

void *plan_overlay(const struct plan *plan, int omitted)
{
	void *overlay = open_unchanged(plan);

	for (int i = 0; i < plan->count; i++)
		if (i != omitted)
			overlay_apply(overlay, plan->parameters[i].name, plan->parameters[i].value);
	return overlay;
}

bool plan_has_vga666(const struct plan *plan)
{
	return strcmp(plan->name, VGA666_BOARD) == 0;
}

/* Inputs have a key code, and the chain's and the LCD's wires have longer property names. */
static bool is_active_low_load(const void *overlay, const struct pin_use *use)
{
	return strcmp(use->property, "gpios") == 0 &&
	       !overlay_has_property(overlay, use->node, "linux,code") &&
	       pin_use_is_active_low(use, overlay);
}

uint32_t plan_active_low_pins(const struct plan *plan)
{
	void *overlay = plan_overlay(plan, -1);
	struct overlay_pins pins;
	uint32_t set = 0;

	overlay_pins_read(&pins, overlay);
	for (int i = 0; i < pins.count; i++)
		if (is_active_low_load(overlay, &pins.uses[i]))
			set |= pin_bit(&pins.uses[i].pin);
	free(overlay);
	return set;
}

bool plan_has_strip(const struct plan *plan)
{
	void *overlay = plan_overlay(plan, -1);
	bool has_strip = overlay_bus_pins(overlay) & SPI0_PINS;

	free(overlay);
	return has_strip;
}

static bool is_line(const struct directive *directive, const struct needed_line *line)
{
	return strcmp(label_of("%.40s=%.30s", directive->name, directive->value).text,
		      line->text) == 0 &&
	       (!directive->filter[0] || strcasecmp(directive->filter, line->filter) == 0);
}

bool directive_moves_core_clock(const struct boot_config *config, const struct directive *directive)
{
	for (size_t i = 0; i < ARRAY_SIZE(fixed_core_clock); i++)
		if (is_line(directive, &fixed_core_clock[i]))
			return false;
	return matches("core_freq?(_min)", directive->name) &&
	       boot_config_sets(config, directive, DIRECTIVE_SETTING, directive->name);
}

static void need_line(struct needed_lines *needed, const struct boot_config *config,
		      const struct needed_line *line)
{
	for_each_directive(directive, config)
		if (!directive->in_block && is_line(directive, line))
			return;
	needed->lines[needed->count++] = *line;
}

void plan_needed_lines(const struct plan *plan, const struct boot_config *config,
		       struct needed_lines *needed)
{
	uint32_t high = plan_active_low_pins(plan);
	bool driver = plan_has_vga666(plan);

	for_each_directive(directive, config) {
		if (directive->in_block || directive->filter[0])
			continue;
		high &= ~directive_high_pins(directive);
		driver &= strcmp(directive->name, VGA666_DRIVER) != 0;
	}
	*needed = (struct needed_lines){};
	if (plan_has_strip(plan))
		for (size_t i = 0; i < ARRAY_SIZE(fixed_core_clock); i++)
			need_line(needed, config, &fixed_core_clock[i]);
	if (driver)
		snprintf(needed->lines[needed->count++].text, BOOT_TEXT_SIZE,
			 "dtoverlay=" VGA666_DRIVER);
	/* Most pins pull down from power-on, so these loads would be on until the driver starts. */
	for (int gpio = 0; gpio < HEADER_LINES; gpio++)
		if (high & BIT(gpio))
			snprintf(needed->lines[needed->count++].text, BOOT_TEXT_SIZE,
				 "gpio=%d=op,dh", gpio);
}
