// SPDX-License-Identifier: GPL-2.0-or-later
#include "dt.h"

#include "compat.h"
#include "gameboard.h"

int gb_fail(struct device *dev, struct fwnode_handle *node, int error, const char *format, ...)
{
	va_list args;
	struct va_format cause = { .fmt = format, .va = &args };

	va_start(args, format);
	dev_err_probe(dev, error, "%pfw: %pV\n", node, &cause);
	va_end(args);
	return error;
}

int gb_read_number(struct device *dev, struct fwnode_handle *node, const struct gb_number *number,
		   u32 *value)
{
	if (!fwnode_property_present(node, number->name))
		return number->optional ? 0 : gb_invalid(dev, node, "%s is missing", number->name);

	if (fwnode_property_count_u32(node, number->name) != 1 ||
	    fwnode_property_read_u32(node, number->name, value))
		return gb_invalid(dev, node, "%s must be one number", number->name);

	if (*value < number->min || *value > number->max)
		return gb_invalid(dev, node, "%s is %u, but must be %u to %u", number->name, *value,
				  number->min, number->max);
	return 0;
}

/* gpiolib defers the probe for a line that is out of range, as if its controller were late. */
static bool gb_line_out_of_range(struct fwnode_handle *node, const char *name, unsigned int index)
{
	struct fwnode_reference_args line;
	struct gpio_device *controller;
	bool out_of_range = false;

	if (fwnode_property_get_reference_args(node, name, "#gpio-cells", 0, index, &line))
		return false;

	controller = gpio_device_find_by_fwnode(line.fwnode);
	if (controller) {
		out_of_range =
			line.nargs == 2 && IS_ERR(gpio_device_get_desc(controller, line.args[0]));
		gpio_device_put(controller);
	}
	fwnode_handle_put(line.fwnode);
	return out_of_range;
}

static const char *gb_line_error(int error)
{
	switch (error) {
	case -EBUSY:
		return "is already in use";
	case -ERANGE:
		return "is past the last line of its controller";
	case -EPROBE_DEFER:
		return "is waiting for its controller";
	default:
		return "is not a usable line";
	}
}

int gb_get_lines(struct device *dev, struct fwnode_handle *node, const char *prefix,
		 enum gpiod_flags flags, struct gpio_desc **lines, unsigned int max)
{
	unsigned int count;
	char name[32];

	snprintf(name, sizeof(name), "%s%sgpios", prefix ?: "", prefix ? "-" : "");

	for (count = 0;; count++) {
		struct gpio_desc *line;
		int error;

		line = devm_fwnode_gpiod_get_index(dev, node, prefix, count, flags, GB_NAME);
		error = PTR_ERR_OR_ZERO(line);
		if (error == -ENOENT)
			break;
		if (error == -EPROBE_DEFER && gb_line_out_of_range(node, name, count))
			error = -ERANGE;
		if (error)
			return gb_fail(dev, node, error, "%s[%u] %s", name, count,
				       gb_line_error(error));
		if (count == max)
			return gb_invalid(dev, node, "%s has too many lines (at most %u)", name,
					  max);
		lines[count] = line;
	}
	return count ?: gb_invalid(dev, node, "%s is missing", name);
}

int gb_need_one_of(struct device *dev, struct fwnode_handle *node, const char *const *names)
{
	const char *found = NULL;
	char choices[64];
	int length = 0;

	for (const char *const *name = names; *name; name++) {
		length += scnprintf(choices + length, sizeof(choices) - length, "%s%s",
				    length ? " or " : "", *name);
		if (!fwnode_property_present(node, *name))
			continue;
		if (found)
			return gb_invalid(dev, node, "has both %s and %s", found, *name);
		found = *name;
	}
	return found ? 0 : gb_invalid(dev, node, "needs %s", choices);
}
