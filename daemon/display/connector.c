// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/connector.h"

#include <stdio.h>
#include <strings.h>

void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_MAX])
{
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);

	snprintf(name, CONNECTOR_NAME_MAX, "%s-%u", type ? type : "Unknown",
		 connector->connector_type_id);
}

/* These types have modes even with no screen attached. */
static bool is_last_resort(const drmModeConnector *connector)
{
	switch (connector->connector_type) {
	case DRM_MODE_CONNECTOR_Unknown:
	case DRM_MODE_CONNECTOR_Composite:
	case DRM_MODE_CONNECTOR_SVIDEO:
	case DRM_MODE_CONNECTOR_TV:
	case DRM_MODE_CONNECTOR_VIRTUAL:
		return true;
	default:
		return false;
	}
}

/* VGA without DDC cannot tell whether it is connected, but has modes. */
int connector_priority(const drmModeConnector *connector, const char *wanted, bool in_use)
{
	char name[CONNECTOR_NAME_MAX];

	connector_name(connector, name);
	if (connector->connection == DRM_MODE_DISCONNECTED || !connector->count_modes)
		return 0;
	if (*wanted && strcasecmp(wanted, name) != 0)
		return 0;
	return 1 + 4 * !is_last_resort(connector) +
	       2 * (connector->connection == DRM_MODE_CONNECTED) + in_use;
}
