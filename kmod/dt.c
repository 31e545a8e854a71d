// SPDX-License-Identifier: GPL-2.0-or-later
#include "dt.h"

#include "gameboard.h"
#include "lost.h"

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

s64 gb_read_line_number(struct fwnode_handle *node, const char *property, const char *cells,
			unsigned int index)
{
	struct fwnode_reference_args entry;
	int ret;

	ret = fwnode_property_get_reference_args(node, property, cells, 0, index, &entry);
	if (ret)
		return ret;
	fwnode_handle_put(entry.fwnode);
	return entry.nargs ? (s64)entry.args[0] : -EINVAL;
}

static int gb_line_failed(struct gb_board *board, struct fwnode_handle *node, const char *property,
			  unsigned int index, int error)
{
	s64 line = gb_read_line_number(node, property, "#gpio-cells", index);

	/* -EINVAL is a clash if the entry itself is well formed. */
	if (line >= 0 && (error == -EBUSY || error == -EINVAL))
		return gb_lose_part(board, node, property, index, line,
				    error == -EBUSY ? GB_LOSS_BUSY : GB_LOSS_REFUSED);
	if (error == -EPROBE_DEFER)
		return gb_fail(board->dev, node, error,
			       "%s[%u] is waiting for its controller, or is past its last line",
			       property, index);
	return gb_fail(board->dev, node, error, "%s[%u] is not a usable line", property, index);
}

int gb_get_lines(struct gb_board *board, struct fwnode_handle *node, const char *prefix,
		 enum gpiod_flags flags, struct gpio_desc **lines, unsigned int max)
{
	struct device *dev = board->dev;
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
		if (error)
			return gb_line_failed(board, node, name, count, error);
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

unsigned int gb_count_children(struct fwnode_handle *node)
{
	struct fwnode_handle *child;
	unsigned int count = 0;

	fwnode_for_each_available_child_node(node, child)
		count++;
	return count;
}

void gb_put_node(void *node)
{
	fwnode_handle_put(node);
}
