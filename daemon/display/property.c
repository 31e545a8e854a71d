// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/property.h"

#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

struct property property_find(int fd, uint32_t object, const char *name)
{
	drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
	struct property found = { 0 };

	for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
		/* Asked directly, since libdrm would also fetch every enumerator. */
		struct drm_mode_get_property about = { .prop_id = all->props[i] };

		if (!drmIoctl(fd, DRM_IOCTL_MODE_GETPROPERTY, &about) && !strcmp(about.name, name))
			found = (struct property){ all->props[i], all->prop_values[i] };
	}
	drmModeFreeObjectProperties(all);
	return found;
}
