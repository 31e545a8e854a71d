// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/settings.h"

#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/targets.h"

int __wrap_render_check_font(const char *path, struct error *err);

/* Linked in place of the real one, which would open whatever path the fuzzer made up. */
int __wrap_render_check_font(const char *path, struct error *err)
{
	return 0;
}

static char *text_of(const struct settings *settings)
{
	size_t size;
	char *text;
	FILE *file = open_memstream(&text, &size);

	settings_write(settings, false, file);
	fclose(file);
	return text;
}

static void expect_same_again(const struct settings *settings)
{
	struct settings *again = settings_new();
	char *text = text_of(settings), *text_again;
	FILE *file = fmemopen(text, strlen(text), "r");
	int ret = conf_read(&again->schema, again, file, "copy", &(struct error_listener){ 0 });

	text_again = text_of(again);
	assert(ret == 0 && strcmp(text, text_again) == 0);
	fclose(file);
	free(text_again);
	free(text);
	settings_free(again);
}

/* From attract into a game, so that the chosen modes and words get used. */
static void run_cabinet(const struct settings *settings)
{
	struct cabinet_options options = settings_cabinet_options(settings);
	struct cabinet *cabinet = cabinet_new(&options, NULL, 1, 0);
	static struct scene scene;
	struct panel panel;

	for (int64_t now_us = 0; now_us <= 2 * US_PER_S; now_us += US_PER_S / 2) {
		cabinet_panel(cabinet, &panel);
		scene_begin(&scene, (struct point){ 107, 0 });
		cabinet_draw(cabinet, now_us, &scene);
		cabinet_input(cabinet, &(struct input){ now_us, INPUT_PRESS, BUTTON_DOWN, 0 });
		cabinet_input(cabinet, &(struct input){ now_us, INPUT_RELEASE, BUTTON_DOWN, 0 });
	}
	cabinet_free(cabinet);
}

static void check_mistake(void *context, const struct error *err)
{
	expect_placed(err);
}

/* The good lines of a bad file are in force too, so they are checked either way. */
void fuzz_settings(FILE *file)
{
	struct settings *settings = settings_new();

	conf_read(&settings->schema, settings, file, FUZZ_FILE_NAME,
		  &(struct error_listener){ check_mistake });
	expect_same_again(settings);
	for (int day = 0; day < DAYS_PER_WEEK; day++)
		hours_open_at(&settings->hours, &(struct tm){ .tm_wday = day, .tm_hour = 3 * day });
	run_cabinet(settings);
	settings_free(settings);
}
