// SPDX-License-Identifier: GPL-2.0-or-later
#include "tests/simulated/service_fixture.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "tests/simulated/test_display.h"
#include "tests/simulated/test_hardware.h"
#include "tests/support/test.h"

static ssize_t note_logged(void *context, const char *text, size_t size)
{
	struct service_fixture *fixture = context;

	fixture->log_lines++;
	snprintf(fixture->last_logged, sizeof(fixture->last_logged), "%.*s", (int)size, text);
	return (ssize_t)size;
}

static void listen_as_systemd(struct service_fixture *fixture)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX };
	char period[24];

	snprintf(address.sun_path, sizeof(address.sun_path), "%.90s/notify", fixture->folder);
	fixture->notify_fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
	assert_int_equal(bind(fixture->notify_fd, (void *)&address, sizeof(address)), 0);
	snprintf(period, sizeof(period), "%lld", (long long)FIXTURE_WATCHDOG_US);
	setenv("NOTIFY_SOCKET", address.sun_path, true);
	setenv("WATCHDOG_USEC", period, true);
	unsetenv("WATCHDOG_PID");
	unsetenv("JOURNAL_STREAM");
}

static void read_notices(struct service_fixture *fixture)
{
	char text[STATUS_LINE_SIZE];
	ssize_t length;

	while ((length = recv(fixture->notify_fd, text, sizeof(text) - 1, 0)) > 0) {
		text[length] = '\0';
		fixture->feeds += strcmp(text, "WATCHDOG=1") == 0;
		if (strncmp(text, "STATUS=", strlen("STATUS=")) == 0)
			memcpy(fixture->status, text, sizeof(text));
	}
}

int service_fixture_prepare(void **state)
{
	struct service_fixture *fixture = calloc(1, sizeof(*fixture));

	assert_non_null(fixture);
	snprintf(fixture->folder, sizeof(fixture->folder), "%s/exhibit.XXXXXX",
		 getenv("TMPDIR") ?: "/tmp");
	assert_non_null(mkdtemp(fixture->folder));
	snprintf(fixture->settings, sizeof(fixture->settings), "%s/settings", fixture->folder);
	snprintf(fixture->state, sizeof(fixture->state), "%s/state", fixture->folder);
	listen_as_systemd(fixture);
	setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/dev/null/no-bus", true);
	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
	clocks_set_synchronised(true);
	clocks_set_wall("2040-01-03 12:00:00");

	fixture->real_stderr = stderr;
	stderr = fopencookie(fixture, "w", (cookie_io_functions_t){ .write = note_logged });
	setlinebuf(stderr);
	*state = fixture;
	return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
	return remove(path);
}

int service_fixture_remove(void **state)
{
	struct service_fixture *fixture = *state;

	service_fixture_stop(fixture);
	fclose(stderr);
	stderr = fixture->real_stderr;
	close(fixture->notify_fd);
	nftw(fixture->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
	free(fixture);
	return 0;
}

bool service_fixture_turn(struct service_fixture *fixture)
{
	int ret = sd_event_run(fixture->loop, 0);

	assert_true(ret >= 0);
	if (ret)
		read_notices(fixture);
	return ret;
}

static bool threads_have_reported(const struct service *service)
{
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (!service->status.health[component].detail[0])
			return false;
	return true;
}

void service_fixture_start(struct service_fixture *fixture, const char *settings)
{
	struct service_options options = {
		.settings_path = fixture->settings,
		.state_directory = fixture->state,
		.runtime_directory = fixture->folder,
		.hardware = &test_hardware_ops,
		.display = &test_display_ops,
		.audio = &alsa_audio_ops,
	};
	FILE *file = fopen(fixture->settings, "we");
	struct error err;

	assert_non_null(file);
	fprintf(file, "device = none\nway = stock\ncontrollers = off\n");
	fprintf(file, "levels = %s/levels\n%s", fixture->folder, settings);
	fclose(file);

	assert_true(sd_event_new(&fixture->loop) >= 0);
	assert_int_equal(service_new(fixture->loop, &options, &fixture->service, &err), 0);
	while (!threads_have_reported(fixture->service))
		if (!service_fixture_turn(fixture))
			usleep(1000);
	assert_int_equal(fixture->service->status.health[COMPONENT_SETTINGS].state, HEALTH_OK);
	service_fixture_pass(fixture, 1, 1);
}

void service_fixture_stop(struct service_fixture *fixture)
{
	service_free(fixture->service);
	fixture->service = NULL;
	fixture->loop = sd_event_unref(fixture->loop);
	read_notices(fixture);
}

void service_fixture_pass(struct service_fixture *fixture, int64_t length_us, int64_t step_us)
{
	for (; length_us > 0; length_us -= step_us) {
		clocks_advance(min(step_us, length_us));
		while (service_fixture_turn(fixture))
			;
	}
}

void service_fixture_tap(struct service_fixture *fixture, int button)
{
	for (int down = 1; down >= 0; down--) {
		input_mux_button(&fixture->service->mux, fixture, button, down, clock_now_us());
		service_fixture_pass(fixture, 50 * US_PER_MS, 50 * US_PER_MS);
	}
}

enum view_id service_fixture_view(const struct service_fixture *fixture)
{
	return cabinet_status(fixture->service->cabinet).view;
}
