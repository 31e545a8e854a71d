// SPDX-License-Identifier: GPL-2.0-or-later
#include "client.h"

#include <ctype.h>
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

int client_bad_reply(int error)
{
	return command_failed("cannot read the cabinet's answer: %s", strerror(-error));
}

static json_object *read_basic(sd_bus_message *message, char type)
{
	union {
		const char *s;
		int32_t i;
		uint32_t u;
		int64_t x;
	} value;

	if (sd_bus_message_read_basic(message, type, &value) <= 0)
		return NULL;
	switch (type) {
	case SD_BUS_TYPE_STRING:
		return json_object_new_string(value.s);
	case SD_BUS_TYPE_BOOLEAN:
		return json_object_new_boolean(value.i);
	case SD_BUS_TYPE_INT32:
		return json_object_new_int64(value.i);
	case SD_BUS_TYPE_UINT32:
		return json_object_new_int64(value.u);
	case SD_BUS_TYPE_INT64:
		return json_object_new_int64(value.x);
	default:
		return NULL;
	}
}

static json_object *read_array(sd_bus_message *message)
{
	json_object *array = json_object_new_array(), *item;

	while ((item = client_read(message)))
		json_object_array_add(array, item);
	return array;
}

static json_object *read_dictionary(sd_bus_message *message)
{
	json_object *object = json_object_new_object();
	const char *name;

	while (sd_bus_message_enter_container(message, SD_BUS_TYPE_DICT_ENTRY, "sv") > 0 &&
	       sd_bus_message_read(message, "s", &name) > 0) {
		char key[64];
		size_t length = 0;

		for (; *name && length < sizeof(key) - 2; name++) {
			if (length && isupper((unsigned char)*name))
				key[length++] = '_';
			key[length++] = (char)tolower((unsigned char)*name);
		}
		key[length] = '\0';
		json_object_object_add(object, key, client_read(message));
		sd_bus_message_exit_container(message);
	}
	return object;
}

json_object *client_read(sd_bus_message *message)
{
	const char *contents;
	json_object *value;
	char type;

	if (sd_bus_message_peek_type(message, &type, &contents) <= 0)
		return NULL;
	if (!contents)
		return read_basic(message, type);
	if (sd_bus_message_enter_container(message, type, contents) <= 0)
		return NULL;
	if (type == SD_BUS_TYPE_VARIANT)
		value = client_read(message);
	else if (*contents == SD_BUS_TYPE_DICT_ENTRY_BEGIN)
		value = read_dictionary(message);
	else
		value = read_array(message);
	sd_bus_message_exit_container(message);
	return value;
}

int client_properties(json_object **properties)
{
	sd_bus_message *reply;
	int status = client_call("GetAll", &reply, "s", BUS_INTERFACE);

	if (status)
		return status;
	*properties = client_read(reply);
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
