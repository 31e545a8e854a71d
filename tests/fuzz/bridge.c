// SPDX-License-Identifier: GPL-2.0-or-later
/* bridge.conf */
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/targets.h"
#include "tools/bridge/config.h"

static void on_mistake(void *context, const struct error *err)
{
	if (!strstr(err->text, "needs 'allow"))
		expect_placed(err);
}

/* Returns the settings as they are written back, for the caller to free; or NULL. */
static char *rewrite(FILE *file)
{
	static const struct error_listener listener = { on_mistake };
	struct bridge_config config;
	char *text;
	size_t size;

	if (bridge_config_read(&config, file, FUZZ_FILE_NAME, &listener))
		return NULL;
	file = open_memstream(&text, &size);
	assert(file);
	bridge_config_write(&config, file);
	fclose(file);
	return text;
}

void fuzz_bridge(FILE *file)
{
	char *first = rewrite(file), *second;

	if (!first)
		return;
	file = fmemopen(first, strlen(first), "r");
	assert(file);
	second = rewrite(file);
	assert(second && strcmp(first, second) == 0);
	fclose(file);
	free(second);
	free(first);
}
