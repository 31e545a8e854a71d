// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/standing_commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "store/state_file.h"

#define FILE_NAME "commands.conf"
#define FILE_VERSION 1

#define KEY(key, member, kind, default_text) \
	"commands", key, offsetof(struct standing_commands, member), &kind, default_text

static const struct conf_key keys[] = {
	{ KEY("version", version, conf_version, "1"), .high = FILE_VERSION },
	{ KEY("override", override.kind, conf_choice, "none"), .high = OVERRIDE_WAKE,
	  .data = override_names },
	{ KEY("while_closed", override.while_closed, conf_flag, "off") },
	{ KEY("unix_minute", override.minute, conf_number, "0"), .high = INT_MAX },
	{ KEY("message", message, conf_verbatim_text, ""), .high = MESSAGE_BYTES_MAX + 1 },
};

static const struct conf_schema schema = { keys, ARRAY_SIZE(keys) };

void standing_commands_load(struct service *service)
{
	char *text = state_file_read(service->options.state_directory, FILE_NAME);
	FILE *file = text && *text ? fmemopen(text, strlen(text), "r") : NULL;
	struct standing_commands saved = { .version = FILE_VERSION };

	if (file) {
		conf_read(&schema, &saved, file, FILE_NAME, &(struct error_listener){ 0 });
		fclose(file);
	}
	free(text);
	service->saved_commands = saved;
	service->schedule.override = saved.override;
	service_show_message(service, saved.message, 0);
}

void standing_commands_save(struct service *service)
{
	struct standing_commands *saved = &service->saved_commands;
	const struct override *override = &service->schedule.override;
	char text[2 * MESSAGE_BYTES_MAX + 256] = "";
	FILE *file;

	if (saved->override.kind == override->kind && saved->override.minute == override->minute &&
	    saved->override.while_closed == override->while_closed &&
	    strcmp(saved->message, service->status.message) == 0)
		return;
	file = fmemopen(text, sizeof(text), "w");
	if (!file)
		return;
	saved->override = *override;
	memcpy(saved->message, service->status.message, sizeof(saved->message));
	conf_write(&schema, saved, file, NULL);
	fclose(file);
	store_save_file(service->store, FILE_NAME, override->kind || *saved->message ? text : NULL);
}
