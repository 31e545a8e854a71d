// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/fault_log.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "loop/clock.h"
#include "store/state_file.h"

#define FILE_NAME "faults.log"
#define DAY_LENGTH (sizeof("2000-12-31") - 1)
#define STAMP_LENGTH (sizeof("2000-12-31 23:59:59 ") - 1)

void fault_log_load(struct service *service)
{
	service->fault_log = state_file_read(service->options.state_directory, FILE_NAME);
}

void fault_log_save(struct service *service)
{
	if (service->fault_log && service->store)
		store_save_file(service->store, FILE_NAME, service->fault_log);
}

static const char *next_line(const char *line)
{
	line = strchrnul(line, '\n');
	return line + (*line != '\0');
}

void fault_log_add(struct service *service, const char *message)
{
	const char *kept = service->fault_log ?: "";
	time_t wall_s = clock_wall_s();
	char stamp[32] = "", *log;
	struct tm local;
	int count = 0;

	if (localtime_r(&wall_s, &local))
		strftime(stamp, sizeof(stamp), "%F %T ", &local);
	for (const char *line = kept; *line; line = next_line(line)) {
		if (strcspn(line, "\n") == STAMP_LENGTH + strlen(message) &&
		    strncmp(line, stamp, DAY_LENGTH) == 0 &&
		    strncmp(line + STAMP_LENGTH, message, strlen(message)) == 0)
			return;
		if (++count >= FAULT_LOG_LINES_MAX)
			kept = next_line(kept);
	}
	if (asprintf(&log, "%s%s%s\n", kept, stamp, message) < 0)
		return;
	free(service->fault_log);
	service->fault_log = log;
	fault_log_save(service);
}
