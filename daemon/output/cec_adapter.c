// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/cec_adapter.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/cec-funcs.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define NEEDED_CAPABILITIES (CEC_CAP_LOG_ADDRS | CEC_CAP_TRANSMIT)
#define TELEVISION_PHYS_ADDR 0

bool cec_port_may_reach(const struct cec_port *port, const char *connector)
{
	if (!port->is_source)
		return false;
	if (!*port->connector)
		return true;
	/* Before any screen has been seen, try only ports whose television may be in standby. */
	return *connector ? strcmp(port->connector, connector) == 0 : !port->plugged;
}

static void name_connector(const struct cec_drm_connector_info *drm, struct cec_port *port)
{
	glob_t found = {};

	glob(path_of("/sys/class/drm/card%u-*", drm->card_no).text, 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc; i++)
		if (sysfs_number(found.gl_pathv[i], "connector_id") == drm->connector_id)
			snprintf(port->connector, sizeof(port->connector), "%s",
				 strchr(basename(found.gl_pathv[i]), '-') + 1);
	globfree(&found);
}

static struct cec_port read_port(int fd, uint16_t *phys_addr)
{
	struct cec_connector_info info = {};
	struct cec_port port = {};
	struct cec_caps caps = {};

	if (ioctl(fd, CEC_ADAP_G_CAPS, &caps) < 0 || ioctl(fd, CEC_ADAP_G_PHYS_ADDR, phys_addr) < 0)
		return port;
	port.is_source = (caps.capabilities & NEEDED_CAPABILITIES) == NEEDED_CAPABILITIES &&
			 *phys_addr != TELEVISION_PHYS_ADDR;
	port.plugged = *phys_addr != CEC_PHYS_ADDR_INVALID;
	if (ioctl(fd, CEC_ADAP_G_CONNECTOR_INFO, &info) == 0 && info.type == CEC_CONNECTOR_TYPE_DRM)
		name_connector(&info.drm, &port);
	return port;
}

/*
 * Returns our logical address. The kernel keeps the claim and renews it after each hotplug, but
 * does not repeat one that timed out. The claim passes on none of the remote control's keys, one
 * of which would power the computer off.
 */
static int claim_address(int fd, bool plugged)
{
	struct cec_log_addrs now, wanted = {
		.cec_version = CEC_OP_CEC_VERSION_1_4,
		.num_log_addrs = 1,
		.vendor_id = CEC_VENDOR_ID_NONE,
		.flags = CEC_LOG_ADDRS_FL_ALLOW_UNREG_FALLBACK,
		.osd_name = "gameboard",
		.primary_device_type = { CEC_OP_PRIM_DEVTYPE_PLAYBACK },
		.log_addr_type = { CEC_LOG_ADDR_TYPE_PLAYBACK },
		.all_device_types = { CEC_OP_ALL_DEVTYPE_PLAYBACK },
	};

	if (ioctl(fd, CEC_ADAP_G_LOG_ADDRS, &now) < 0)
		return -errno;
	if (!now.num_log_addrs || (plugged && !now.log_addr_mask)) {
		if (ioctl(fd, CEC_ADAP_S_LOG_ADDRS, &wanted) == 0)
			now = wanted;
		else if (!now.num_log_addrs) /* otherwise the kernel is still renewing it */
			return -errno;
	}
	return now.log_addr_mask ? __builtin_ctz(now.log_addr_mask) : CEC_LOG_ADDR_UNREGISTERED;
}

static int transmit(int fd, struct cec_msg *message)
{
	if (ioctl(fd, CEC_TRANSMIT, message) < 0)
		return -errno;
	return message->tx_status & CEC_TX_STATUS_OK ? 0 : -EHOSTDOWN;
}

/* With no hotplug signal the kernel sends only a poll or Image View On, which brings it back. */
static int send_request(int fd, uint16_t phys_addr, enum cec_request request)
{
	bool plugged = phys_addr != CEC_PHYS_ADDR_INVALID;
	int address = claim_address(fd, plugged), ret;
	struct cec_msg message;

	if (address < 0)
		return address;
	cec_msg_init(&message, address, CEC_LOG_ADDR_TV);
	if (request == CEC_REQUEST_WAKE)
		cec_msg_image_view_on(&message);
	if (request == CEC_REQUEST_STANDBY)
		cec_msg_standby(&message);
	ret = transmit(fd, &message);
	if (!plugged)
		return -ENONET;
	if (ret < 0 || request != CEC_REQUEST_WAKE)
		return ret;
	cec_msg_init(&message, address, CEC_LOG_ADDR_BROADCAST);
	cec_msg_active_source(&message, phys_addr);
	return transmit(fd, &message);
}

static int send_through(const char *file, const char *connector, enum cec_request request)
{
	int fd = open(file, O_RDWR | O_CLOEXEC), ret = -ENODEV;
	uint16_t phys_addr = CEC_PHYS_ADDR_INVALID;
	struct cec_port port;

	if (fd < 0)
		return -errno;
	port = read_port(fd, &phys_addr);
	if (cec_port_may_reach(&port, connector))
		ret = send_request(fd, phys_addr, request);
	close(fd);
	return ret;
}

int cec_send(const char *connector, enum cec_request request, struct path *file)
{
	int result = -ENODEV;
	glob_t found = {};

	glob(CEC_DEVICES, 0, NULL, &found);
	for (size_t i = 0; i < found.gl_pathc && result < 0; i++) {
		int ret = send_through(found.gl_pathv[i], connector, request);

		if (ret != -ENODEV) {
			*file = path_of("%s", found.gl_pathv[i]);
			result = ret;
		}
	}
	globfree(&found);
	return result;
}
