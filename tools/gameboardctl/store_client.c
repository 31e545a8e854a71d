// SPDX-License-Identifier: GPL-2.0-or-later
#include "store_client.h"

#include <stdlib.h>

int store_client_read_records(sd_bus_message *reply, record_reader *read, void *context)
{
	int ret = sd_bus_message_enter_container(reply, SD_BUS_TYPE_ARRAY, NULL);

	while (ret > 0)
		ret = read(reply, context);
	sd_bus_message_unref(reply);
	return ret < 0 ? client_bad_reply(ret) : EXIT_SUCCESS;
}

int store_client_read_file(sd_bus_message *reply, size_t size_max, struct blob *blob)
{
	int fd, ret = sd_bus_message_read(reply, "h", &fd);
	int status = ret < 0 ? client_bad_reply(ret) : blob_read(fd, "the reply", size_max, blob);

	sd_bus_message_unref(reply);
	return status;
}
