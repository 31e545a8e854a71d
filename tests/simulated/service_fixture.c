// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/simulated/service_fixture.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "tests/support/test.h"

bool exhibit_screen_stalled;

/* The linker sends the service's calls here; see rules.mk. */
typeof(display_new) real_display_new __asm__("__real_display_new");
typeof(display_new) pretend_display_new __asm__("__wrap_display_new");
typeof(display_responsive) pretend_responsive __asm__("__wrap_display_responsive");

static void report_a_screen(void *service, enum part part, const struct health *health)
{
	struct listeners listeners = flow_listeners(service);

	health_report(&listeners.health, part, HEALTH_OK, "", "simulated");
}

int pretend_display_new(sd_event *loop, const struct display_options *options,
			const struct display_client *client, struct display **result)
{
	struct display_client deceived = *client;

	deceived.health.reported = report_a_screen;
	return real_display_new(loop, options, &deceived, result);
}

bool pretend_responsive(const struct display *display)
{
	return !exhibit_screen_stalled;
}

static ssize_t note_logged(void *context, const char *text, size_t size)
{
	struct exhibit *exhibit = context;

	exhibit->log_lines++;
	snprintf(exhibit->last_logged, sizeof(exhibit->last_logged), "%.*s", (int)size, text);
	return (ssize_t)size;
}

static void listen_as_systemd(struct exhibit *exhibit)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX };
	char period[24];

	snprintf(address.sun_path, sizeof(address.sun_path), "%.90s/notify", exhibit->folder);
	exhibit->notify_fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
	assert_int_equal(bind(exhibit->notify_fd, (void *)&address, sizeof(address)), 0);
	snprintf(period, sizeof(period), "%lld", (long long)EXHIBIT_WATCHDOG_US);
	setenv("NOTIFY_SOCKET", address.sun_path, true);
	setenv("WATCHDOG_USEC", period, true);
	unsetenv("WATCHDOG_PID");
	unsetenv("JOURNAL_STREAM");
}

static void read_notices(struct exhibit *exhibit)
{
	char text[STATUS_LINE_SIZE];
	ssize_t length;

	while ((length = recv(exhibit->notify_fd, text, sizeof(text) - 1, 0)) > 0) {
		text[length] = '\0';
		exhibit->feeds += strcmp(text, "WATCHDOG=1") == 0;
		if (strncmp(text, "STATUS=", strlen("STATUS=")) == 0)
			memcpy(exhibit->status, text, sizeof(text));
	}
}

int exhibit_prepare(void **state)
{
	struct exhibit *exhibit = calloc(1, sizeof(*exhibit));

	assert_non_null(exhibit);
	snprintf(exhibit->folder, sizeof(exhibit->folder), "%s/exhibit.XXXXXX",
		 getenv("TMPDIR") ?: "/tmp");
	assert_non_null(mkdtemp(exhibit->folder));
	snprintf(exhibit->settings, sizeof(exhibit->settings), "%s/settings", exhibit->folder);
	snprintf(exhibit->state, sizeof(exhibit->state), "%s/state", exhibit->folder);
	listen_as_systemd(exhibit);
	setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/no-bus", true);
	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
	clocks_set_synchronised(true);
	clocks_set_wall("2040-01-03 12:00:00");

	exhibit->real_stderr = stderr;
	stderr = fopencookie(exhibit, "w", (cookie_io_functions_t){ .write = note_logged });
	setlinebuf(stderr);
	*state = exhibit;
	return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
	return remove(path);
}

int exhibit_remove(void **state)
{
	struct exhibit *exhibit = *state;

	exhibit_stop(exhibit);
	fclose(stderr);
	stderr = exhibit->real_stderr;
	close(exhibit->notify_fd);
	nftw(exhibit->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
	free(exhibit);
	return 0;
}

bool exhibit_turn(struct exhibit *exhibit)
{
	int ret = sd_event_run(exhibit->loop, 0);

	assert_true(ret >= 0);
	if (ret)
		read_notices(exhibit);
	return ret;
}

static bool threads_have_reported(const struct service *service)
{
	for (int part = 0; part < PART_COUNT; part++)
		if (!service->health[part].detail[0])
			return false;
	return true;
}

void exhibit_start(struct exhibit *exhibit, const char *settings)
{
	struct service_options options = { exhibit->settings, exhibit->state, false };
	FILE *file = fopen(exhibit->settings, "we");
	struct problem problem;

	assert_non_null(file);
	fprintf(file, "connector = none\ndevice = none\nway = stock\ncontrollers = off\n");
	fprintf(file, "levels = %s/levels\n%s", exhibit->folder, settings);
	fclose(file);

	assert_true(sd_event_new(&exhibit->loop) >= 0);
	assert_int_equal(service_new(exhibit->loop, &options, &exhibit->service, &problem), 0);
	while (!threads_have_reported(exhibit->service))
		if (!exhibit_turn(exhibit))
			usleep(1000);
	assert_int_equal(exhibit->service->health[PART_SETTINGS].state, HEALTH_OK);
	exhibit_pass(exhibit, 1, 1);
}

void exhibit_stop(struct exhibit *exhibit)
{
	service_free(exhibit->service);
	exhibit->service = NULL;
	exhibit->loop = sd_event_unref(exhibit->loop);
	read_notices(exhibit);
}

void exhibit_pass(struct exhibit *exhibit, int64_t length_us, int64_t step_us)
{
	for (; length_us > 0; length_us -= step_us) {
		clocks_advance(min(step_us, length_us));
		while (exhibit_turn(exhibit))
			;
	}
}

void exhibit_tap(struct exhibit *exhibit, int button)
{
	for (int down = 1; down >= 0; down--) {
		struct input input = { clock_now_us(), down ? INPUT_PRESS : INPUT_RELEASE, button,
				       0 };

		service_input(exhibit->service, SOURCE_BOARD, &input);
		exhibit_pass(exhibit, 50 * US_PER_MS, 50 * US_PER_MS);
	}
}

enum view_id exhibit_view(const struct exhibit *exhibit)
{
	return cabinet_status(exhibit->service->cabinet).view;
}
