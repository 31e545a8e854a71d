// SPDX-License-Identifier: GPL-2.0-or-later
/* The scene is taken on the loop, and painted and compressed by a worker. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "dbus/object.h"
#include "loop/worker.h"
#include "render/png.h"
#include "render/theme.h"

struct screenshot {
	struct job job;
	struct bus_object *object;
	sd_bus_message *call;
	struct render_options options;
	char font[PATH_MAX];
	struct scene scene;

	int error;
	struct error err;
	char *png;
	size_t png_size;
};

static void encode(struct job *job)
{
	struct screenshot *shot = container_of(job, struct screenshot, job);
	FILE *file = open_memstream(&shot->png, &shot->png_size);

	if (!file) {
		shot->error = error_set(&shot->err, -ENOMEM, "out of memory");
		return;
	}
	shot->error = render_png(&shot->scene, &shot->options, file, &shot->err);
	fclose(file);
}

static int send_picture(const struct screenshot *shot)
{
	sd_bus_message *reply = NULL;
	int ret = sd_bus_message_new_method_return(shot->call, &reply);

	if (ret >= 0)
		ret = sd_bus_message_append_array(reply, 'y', shot->png, shot->png_size);
	if (ret >= 0)
		ret = sd_bus_send(NULL, reply, NULL);
	sd_bus_message_unref(reply);
	return ret;
}

static void deliver(struct job *job)
{
	struct screenshot *shot = container_of(job, struct screenshot, job);
	int ret = shot->error < 0 ? 0 : send_picture(shot);

	if (shot->error < 0)
		sd_bus_reply_method_errorf(shot->call, SD_BUS_ERROR_FAILED, "%s", shot->err.text);
	if (ret < 0)
		sd_bus_reply_method_errno(shot->call, ret, NULL);
	shot->object->screenshot_busy = false;
	sd_bus_message_unref(shot->call);
	theme_unref(shot->options.theme);
	free(shot->png);
	free(shot);
}

int bus_take_screenshot(sd_bus_message *call, void *context, sd_bus_error *error)
{
	struct bus_object *object = context;
	struct screenshot *shot;

	if (object->screenshot_busy)
		return sd_bus_error_set(error, BUS_ERROR_BUSY, "another screenshot is being taken");
	if (!object->screenshot_worker) {
		int ret = worker_new(object->loop, "screenshot", &object->screenshot_worker);

		if (ret < 0)
			return ret;
	}
	shot = calloc(1, sizeof(*shot));
	if (!shot)
		return -ENOMEM;

	shot->job = (struct job){ .run = encode, .done = deliver };
	shot->object = object;
	shot->call = sd_bus_message_ref(call);
	object->server.commands->screenshot(object->server.context, &shot->scene, &shot->options);
	snprintf(shot->font, sizeof(shot->font), "%s", shot->options.font ?: "");
	shot->options.font = shot->font;
	theme_ref(shot->options.theme);

	object->screenshot_busy = true;
	worker_submit(object->screenshot_worker, &shot->job);
	return 1;
}
