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

bool connector_is_analogue_tv(const drmModeConnector *connector)
{
	uint32_t type = connector->connector_type;

	return type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
	       type == DRM_MODE_CONNECTOR_TV;
}

/* These types have modes even with no screen attached. */
static bool is_last_resort(const drmModeConnector *connector)
{
	return connector_is_analogue_tv(connector) ||
	       connector->connector_type == DRM_MODE_CONNECTOR_Unknown ||
	       connector->connector_type == DRM_MODE_CONNECTOR_VIRTUAL;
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
