// SPDX-License-Identifier: GPL-2.0-or-later
#include "exporter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "loop/timer.h"
#include "sockets.h"

#define FRESH_US US_PER_S
#define IDLE_LIMIT_S 10U
#define CONNECTION_BYTES ((size_t)16384)
#define CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* How far a request has come. libmicrohttpd keeps a pointer for each, which is NULL at first. */
static char headers_read, has_waited;

static unsigned int connection_count(struct exporter *exporter)
{
	return MHD_get_daemon_info(exporter->http, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)
		->num_connections;
}

/*
 * The library must be run when its timeout ends, as well as when its descriptor is ready. Once it
 * has been full, it listens again only from the run after the one in which a client left.
 */
static void run_http(struct exporter *exporter)
{
	bool was_full = connection_count(exporter) >= EXPORTER_CLIENTS_MAX;
	MHD_UNSIGNED_LONG_LONG wait_ms;

	MHD_run(exporter->http);
	if (was_full && connection_count(exporter) < EXPORTER_CLIENTS_MAX)
		timer_set(exporter->timer, 0);
	else if (MHD_get_timeout(exporter->http, &wait_ms) == MHD_YES)
		timer_set(exporter->timer, clock_now_us() + (int64_t)wait_ms * US_PER_MS);
	else
		timer_set(exporter->timer, TIME_NEVER);
}

static int on_ready(sd_event_source *source, int fd, uint32_t events, void *exporter)
{
	run_http(exporter);
	return 0;
}

static int on_timeout(sd_event_source *timer, uint64_t due_us, void *exporter)
{
	run_http(exporter);
	return 0;
}

static void keep_reply(struct exporter *exporter, sd_bus_message *reply, json_object **rows)
{
	*rows = sd_bus_message_get_error(reply) ? NULL : bus_json_read(reply);
	if (--exporter->calls_pending)
		return;
	exporter->fresh_until_us = clock_now_us() + FRESH_US;
	while (exporter->waiting_count)
		MHD_resume_connection(exporter->waiting[--exporter->waiting_count]);
	timer_set(exporter->timer, 0);
}

static int on_buttons(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	struct exporter *exporter = context;

	keep_reply(exporter, reply, &exporter->metrics.buttons);
	return 0;
}

static int on_totals(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	struct exporter *exporter = context;

	keep_reply(exporter, reply, &exporter->metrics.totals);
	return 0;
}

static int on_scripted_totals(sd_bus_message *reply, void *context, sd_bus_error *error)
{
	struct exporter *exporter = context;

	keep_reply(exporter, reply, &exporter->metrics.scripted_totals);
	return 0;
}

static void fetch_rows(struct exporter *exporter, const char *method,
		       sd_bus_message_handler_t handler, json_object **rows)
{
	json_object_put(*rows);
	*rows = NULL;
	if (exporter->link->properties &&
	    sd_bus_call_method_async(exporter->link->bus, NULL, BUS_NAME, BUS_PATH, BUS_INTERFACE,
				     method, handler, exporter, "") >= 0)
		exporter->calls_pending++;
}

/* Returns whether the cabinet's answers are still to come. */
static bool refresh(struct exporter *exporter)
{
	if (!exporter->calls_pending && clock_now_us() >= exporter->fresh_until_us) {
		fetch_rows(exporter, "GetButtons", on_buttons, &exporter->metrics.buttons);
		fetch_rows(exporter, "GetTotals", on_totals, &exporter->metrics.totals);
		fetch_rows(exporter, "GetScriptedTotals", on_scripted_totals,
			   &exporter->metrics.scripted_totals);
	}
	return exporter->calls_pending;
}

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned int status,
			       const char *body)
{
	struct MHD_Response *response =
		MHD_create_response_from_buffer(strlen(body), (void *)body, MHD_RESPMEM_MUST_COPY);
	enum MHD_Result result;

	if (!response)
		return MHD_NO;
	MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, CONTENT_TYPE);
	result = MHD_queue_response(connection, status, response);
	MHD_destroy_response(response);
	return result;
}

static enum MHD_Result respond_with_metrics(struct exporter *exporter,
					    struct MHD_Connection *connection)
{
	struct metrics *metrics = &exporter->metrics;
	enum MHD_Result result;
	char *body = NULL;
	size_t size;
	FILE *file = open_memstream(&body, &size);

	if (!file)
		return MHD_NO;
	metrics->properties = exporter->link->properties;
	metrics->has_mqtt = exporter->broker;
	metrics->mqtt_connected = exporter->broker && broker_is_connected(exporter->broker);
	metrics_write(metrics, file);
	result = fclose(file) ? MHD_NO : respond(connection, MHD_HTTP_OK, body);
	free(body);
	return result;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *url,
				  const char *method, const char *version, const char *upload,
				  size_t *upload_size, void **stage)
{
	struct exporter *exporter = context;

	if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
		return respond(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Use GET /metrics.\n");
	if (strcmp(url, "/metrics") != 0)
		return respond(connection, MHD_HTTP_NOT_FOUND, "Use GET /metrics.\n");
	if (*upload_size)
		return MHD_NO;
	if (!*stage) {
		*stage = &headers_read;
		return MHD_YES;
	}
	if (*stage == &has_waited || !refresh(exporter))
		return respond_with_metrics(exporter, connection);
	if (exporter->waiting_count == EXPORTER_CLIENTS_MAX)
		return MHD_NO;
	*stage = &has_waited;
	exporter->waiting[exporter->waiting_count++] = connection;
	MHD_suspend_connection(connection);
	return MHD_YES;
}

static enum MHD_Result on_connection(void *context, const struct sockaddr *peer, socklen_t size)
{
	struct exporter *exporter = context;
	union address from = { 0 };

	memcpy(&from, peer, min(size, sizeof(from)));
	return socket_admits(exporter->config, LOG_TOPIC_METRICS, &from) ? MHD_YES : MHD_NO;
}

int exporter_start(struct exporter *exporter, const struct server_config *config,
		   const struct link *link, const struct broker *broker, struct error *err)
{
	int fd, ret;

	if (!*config->listen.host)
		return 0;
	fd = socket_listen(&config->listen, SOCK_STREAM, err);
	if (fd < 0)
		return fd;
	*exporter = (struct exporter){ config, link, broker };
	exporter->http = MHD_start_daemon(
		MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, on_connection, exporter, on_request,
		exporter, MHD_OPTION_LISTEN_SOCKET, fd, MHD_OPTION_CONNECTION_LIMIT,
		EXPORTER_CLIENTS_MAX, MHD_OPTION_CONNECTION_TIMEOUT, IDLE_LIMIT_S,
		MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, MHD_OPTION_END);
	if (!exporter->http)
		return error_set(err, -EIO, "cannot start the HTTP server");
	fd = MHD_get_daemon_info(exporter->http, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
	ret = sd_event_add_io(link->loop, NULL, fd, EPOLLIN, on_ready, exporter);
	if (ret >= 0)
		ret = timer_new(link->loop, 0, on_timeout, exporter, &exporter->timer);
	if (ret >= 0)
		timer_set(exporter->timer, 0);
	return ret;
}
