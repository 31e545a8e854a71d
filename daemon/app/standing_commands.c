// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/standing_commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "loop/clock.h"
#include "store/state_file.h"

#define FILE_NAME "commands.conf"
#define FILE_VERSION 1
#define TEXT_SIZE (4 * MESSAGE_BYTES_MAX + 512)

#define KEY(key, member, kind, default_text) \
	"commands", key, offsetof(struct standing_commands, member), &kind, default_text

static const struct conf_key keys[] = {
	{ KEY("version", version, conf_version, "1"), .high = FILE_VERSION },
	{ KEY("override", override.kind, conf_choice, "none"), .high = OVERRIDE_WAKE,
	  .data = override_names },
	{ KEY("while_closed", override.while_closed, conf_flag, "off") },
	{ KEY("unix_minute", override.minute, conf_number, "0"), .high = INT_MAX },
	{ KEY("message", message, conf_verbatim_text, ""), .high = MESSAGE_BYTES_MAX + 1 },
	{ KEY("language", language, conf_text, ""), .high = LANGUAGE_CODE_SIZE },
	{ KEY("out_of_order", out_of_order, conf_flag, "off") },
	{ KEY("out_of_order_text", out_of_order_text, conf_verbatim_text, ""),
	  .high = MESSAGE_BYTES_MAX + 1 },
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
	service->commands = saved;
	service->saved_commands = saved;
	service->schedule.override = saved.override;
	service_show_message(service, saved.message, 0);
	cabinet_set_language(service->cabinet, saved.language, clock_now_us());
	cabinet_set_out_of_order(service->cabinet,
				 saved.out_of_order ? saved.out_of_order_text : NULL,
				 clock_now_us());
}

static bool write_text(const struct standing_commands *commands, char text[TEXT_SIZE])
{
	FILE *file = fmemopen(text, TEXT_SIZE, "w");

	if (!file)
		return false;
	conf_write(&schema, commands, file, NULL);
	return fclose(file) == 0;
}

void standing_commands_save(struct service *service)
{
	struct standing_commands *now = &service->commands;
	char text[TEXT_SIZE], saved_text[TEXT_SIZE];
	bool any;

	now->override = service->schedule.override;
	memcpy(now->message, service->status.message, sizeof(now->message));
	if (!write_text(now, text) || !write_text(&service->saved_commands, saved_text) ||
	    strcmp(text, saved_text) == 0)
		return;
	service->saved_commands = *now;
	any = now->override.kind || *now->message || *now->language || now->out_of_order;
	store_save_file(service->store, FILE_NAME, any ? text : NULL);
}
