// SPDX-License-Identifier: GPL-2.0-or-later
#include "client.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"

/* The store takes only a few calls at a time, and turns the others away. */
#define BUSY_TRIES 200
#define BUSY_WAIT_US 50000

static sd_bus *connection;

static void disconnect(void)
{
	sd_bus_close_unref(connection);
}

int client_connect(sd_bus **bus)
{
	if (!connection) {
		int ret = sd_bus_open_system(&connection);

		if (ret < 0)
			return command_failed("cannot reach the system bus: %s", strerror(-ret));
		atexit(disconnect);
	}
	*bus = connection;
	return EXIT_SUCCESS;
}

static int explain(const sd_bus_error *error)
{
	if (sd_bus_error_has_names(error, SD_BUS_ERROR_SERVICE_UNKNOWN,
				   SD_BUS_ERROR_NAME_HAS_NO_OWNER))
		return command_failed(
			"the cabinet is not running; see 'systemctl status gameboard'");
	if (sd_bus_error_has_name(error, SD_BUS_ERROR_ACCESS_DENIED))
		return command_failed("only root and the group 'gameboard' may do that");
	if (sd_bus_error_has_names(error, SD_BUS_ERROR_NO_REPLY, SD_BUS_ERROR_TIMEOUT))
		return command_failed(
			"the cabinet did not answer; see 'systemctl status gameboard'");
	if (sd_bus_error_has_name(error, SD_BUS_ERROR_INVALID_ARGS) && error->message)
		return command_misused("%s", error->message);
	return command_failed("%s", error->message ? error->message : error->name);
}

int client_call(const char *method, sd_bus_message **reply, const char *types, ...)
{
	bool standard = strcmp(method, "GetAll") == 0;
	sd_bus_error error = SD_BUS_ERROR_NULL;
	va_list arguments;
	sd_bus *bus = NULL;
	int ret, status = client_connect(&bus);

	if (status)
		return status;
	for (int tries = 0; tries < BUSY_TRIES; tries++) {
		sd_bus_error_free(&error);
		va_start(arguments, types);
		ret = sd_bus_call_methodv(bus, BUS_NAME, BUS_PATH,
					  standard ? "org.freedesktop.DBus.Properties" :
						     BUS_INTERFACE,
					  method, &error, reply, types, arguments);
		va_end(arguments);
		if (ret != -EBUSY)
			break;
		usleep(BUSY_WAIT_US);
	}
	status = ret < 0 ? explain(&error) : EXIT_SUCCESS;
	sd_bus_error_free(&error);
	return status;
}

int client_request(const struct request *request)
{
	sd_bus_error error = SD_BUS_ERROR_NULL;
	sd_bus_message *call;
	sd_bus *bus = NULL;
	int ret, status = client_connect(&bus);

	if (status)
		return status;
	ret = request_new_call(request, bus, &call);
	if (ret < 0)
		return command_failed("cannot make the call: %s", strerror(-ret));
	status = sd_bus_call(bus, call, 0, &error, NULL) < 0 ? explain(&error) : EXIT_SUCCESS;
	sd_bus_error_free(&error);
	sd_bus_message_unref(call);
	return status;
}

int client_bad_reply(int error)
{
	return command_failed("cannot read the cabinet's answer: %s", strerror(-error));
}

int client_properties(json_object **properties)
{
	sd_bus_message *reply;
	int status = client_call("GetAll", &reply, "s", BUS_INTERFACE);

	if (status)
		return status;
	*properties = bus_json_read(reply);
	sd_bus_message_unref(reply);
	return *properties ? EXIT_SUCCESS : client_bad_reply(-EBADMSG);
}

int client_read_records(sd_bus_message *reply, record_reader *read, void *context)
{
	int ret = sd_bus_message_enter_container(reply, SD_BUS_TYPE_ARRAY, NULL);

	while (ret > 0)
		ret = read(reply, context);
	sd_bus_message_unref(reply);
	return ret < 0 ? client_bad_reply(ret) : EXIT_SUCCESS;
}

int client_read_file(sd_bus_message *reply, size_t size_max, struct blob *blob)
{
	int fd, ret = sd_bus_message_read(reply, "h", &fd);
	int status = ret < 0 ? client_bad_reply(ret) : blob_read(fd, "the reply", size_max, blob);

	sd_bus_message_unref(reply);
	return status;
}
