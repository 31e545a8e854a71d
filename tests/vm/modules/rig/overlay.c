// SPDX-License-Identifier: GPL-2.0-or-later
/* Applies and removes overlays in the running guest, so that one boot can try many boards. */
#include <linux/device.h>
#include <linux/kernel_read_file.h>
#include <linux/of.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

#include "rig.h"

/* of_overlay_remove_all() would leave freed memory on its list, so they go one by one. */
static int ids[16];
static unsigned int applied;

/* As on a Pi, an overlay's labels stay private. The kernel would also complain of each. */
static void hide_labels(char *blob, size_t length)
{
	static const char name[] = "__symbols__";

	for (size_t at = 0; at + sizeof(name) <= length; at += sizeof(u32))
		if (!memcmp(blob + at, name, sizeof(name)))
			blob[at] = 'x';
}

static ssize_t apply_overlay_store(struct device *dev, struct device_attribute *attr,
				   const char *buf, size_t size)
{
	char *path __free(kfree) = kstrdup(buf, GFP_KERNEL);
	void *blob = NULL;
	ssize_t length;
	int id, ret;

	if (!path || applied == ARRAY_SIZE(ids))
		return -ENOMEM;
	length = kernel_read_file_from_path(strim(path), 0, &blob, INT_MAX, NULL, READING_UNKNOWN);
	if (length < 0)
		return length;
	hide_labels(blob, length);
	ret = of_overlay_fdt_apply(blob, length, &id, NULL);
	if (ret)
		of_overlay_remove(&id);
	else
		ids[applied++] = id;
	vfree(blob);
	return ret ?: size;
}
static DEVICE_ATTR_WO(apply_overlay);

static ssize_t remove_overlays_store(struct device *dev, struct device_attribute *attr,
				     const char *buf, size_t size)
{
	for (; applied; applied--) {
		int ret = of_overlay_remove(&ids[applied - 1]);

		if (ret)
			return ret;
	}
	return size;
}
static DEVICE_ATTR_WO(remove_overlays);

static struct attribute *attrs[] = {
	&dev_attr_apply_overlay.attr,
	&dev_attr_remove_overlays.attr,
	NULL,
};

const struct attribute_group rig_overlay_group = { .attrs = attrs };
