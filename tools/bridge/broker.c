// SPDX-License-Identifier: GPL-2.0-or-later
#include "broker.h"

#include <errno.h>
#include <mqtt_protocol.h>
#include <netdb.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "backoff.h"
#include "log.h"
#include "loop/timer.h"
#include "util/file.h"

#define KEEPALIVE_S 30
#define KEEPALIVE_CHECK_US (5 * US_PER_S)
#define HANDSHAKE_US (15 * US_PER_S)
#define HANDSHAKE_POLL_MS 500
/* A shorter connection counts as a failure: two cabinets of one name keep evicting each other. */
#define STABLE_US (2 * BACKOFF_MAX_US)
/* The broker drops a longer packet, which libmosquitto would otherwise hold whole in memory. */
#define PACKET_BYTES_MAX 65536
#define SYSTEM_CERTIFICATES "/etc/ssl/certs"

/* Only the first cause is kept: later ones follow from it. */
static void note_cause(struct broker *broker, const char *cause)
{
	if (!*broker->cause)
		snprintf(broker->cause, sizeof(broker->cause), "%s", cause);
}

/* errno must still be as libmosquitto left it. */
static void note_result(struct broker *broker, int result)
{
	if (result == MOSQ_ERR_EAI)
		note_cause(broker, gai_strerror(errno));
	else if (result == MOSQ_ERR_KEEPALIVE || result == MOSQ_ERR_TIMEOUT)
		note_cause(broker, "it does not answer");
	else
		note_cause(broker, mosquitto_strerror(result));
}

/* Only the library's log says why a certificate was refused. */
static void on_library_log(struct mosquitto *client, void *broker, int level, const char *text)
{
	if (level == MOSQ_LOG_ERR)
		note_cause(broker, text);
}

static void on_connack(struct mosquitto *client, void *context, int reason)
{
	struct broker *broker = context;

	broker->connack = reason;
	if (reason)
		note_cause(broker, mosquitto_reason_string(reason));
}

static void on_message(struct mosquitto *client, void *context,
		       const struct mosquitto_message *message)
{
	struct broker *broker = context;

	broker->received(broker, message);
	/* An EAGAIN of ours would stop libmosquitto with more of a TLS record still unread. */
	errno = 0;
}

static int configure_client(struct broker *broker)
{
	const struct mqtt_config *config = broker->config;
	struct mosquitto *client = broker->client;
	int result = mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);

	mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
	mosquitto_log_callback_set(client, on_library_log);
	mosquitto_connect_callback_set(client, on_connack);
	if (!result && *config->username)
		result = mosquitto_username_pw_set(client, config->username, broker->password);
	/* OpenSSL reads from a folder only the certificate that it needs. */
	if (!result && config->tls)
		result = mosquitto_tls_set(client, *config->ca_file ? config->ca_file : NULL,
					   *config->ca_file ? NULL : SYSTEM_CERTIFICATES, NULL,
					   NULL, NULL);
	return result ?:
			mosquitto_will_set(client, broker->will_topic, (int)strlen(broker->will),
					   broker->will, 0, true);
}

static int open_connection(struct broker *broker)
{
	mosquitto_property *properties = NULL;
	int result = mosquitto_property_add_int32(&properties, MQTT_PROP_MAXIMUM_PACKET_SIZE,
						  PACKET_BYTES_MAX);

	if (!result)
		result = mosquitto_connect_bind_v5(broker->client, broker->config->host,
						   broker->config->port, KEEPALIVE_S, NULL,
						   properties);
	if (result)
		note_result(broker, result);
	mosquitto_property_free_all(&properties);
	return result;
}

/*
 * Before 2.0.16 libmosquitto spins during a TLS handshake, and may overlook a broken socket then.
 * So the waiting is done here.
 */
static int await_connack(struct broker *broker)
{
	struct pollfd input = { mosquitto_socket(broker->client), POLLIN };
	int64_t deadline_us = clock_now_us() + HANDSHAKE_US;
	int result;

	while (!(result = mosquitto_loop(broker->client, 0, 1)) && broker->connack < 0) {
		if (input.revents & (POLLERR | POLLHUP | POLLNVAL))
			return MOSQ_ERR_CONN_LOST;
		if (clock_now_us() > deadline_us)
			return MOSQ_ERR_TIMEOUT;
		poll(&input, 1, HANDSHAKE_POLL_MS);
	}
	return result;
}

/* On the worker. Each try has a new client, so nothing is left over from the last. */
static void try_to_connect(struct job *job)
{
	struct broker *broker = container_of(job, struct broker, connect);
	int result;

	broker->connack = -1;
	*broker->cause = '\0';
	broker->client = mosquitto_new(broker->client_id, true, broker);
	result = broker->client ? configure_client(broker) : MOSQ_ERR_ERRNO;
	result = result ?: open_connection(broker);
	result = result ?: await_connack(broker);
	if (result) {
		note_result(broker, result);
		broker->connack = -1;
	}
}

static void drop_client(struct broker *broker)
{
	broker->socket = sd_event_source_disable_unref(broker->socket);
	mosquitto_destroy(broker->client);
	broker->client = NULL;
}

static void try_later(struct broker *broker)
{
	if (strcmp(broker->cause, broker->logged_cause) != 0)
		log_message(LOG_TOPIC_MQTT, LOG_WARNING, "%s %s, port %d: %s",
			    broker->socket ? "lost" : "cannot connect to", broker->config->host,
			    broker->config->port, broker->cause);
	memcpy(broker->logged_cause, broker->cause, sizeof(broker->cause));
	if (broker->socket && clock_now_us() - broker->connected_us > STABLE_US)
		broker->failures = 0;
	drop_client(broker);
	timer_set(broker->timer, clock_now_us() + backoff_us(broker->failures++, arc4random()));
}

/* The library closes its socket on any error, even on one that it does not return. */
static void check_connection(struct broker *broker, int result)
{
	if (!result && mosquitto_socket(broker->client) >= 0)
		return;
	note_result(broker, result ?: MOSQ_ERR_CONN_LOST);
	try_later(broker);
}

static int on_socket_ready(sd_event_source *source, int fd, uint32_t events, void *context)
{
	struct broker *broker = context;
	int result = events & ~EPOLLOUT ? mosquitto_loop_read(broker->client, 1) : 0;

	if (!result && mosquitto_want_write(broker->client))
		result = mosquitto_loop_write(broker->client, 1);
	check_connection(broker, result);
	return 0;
}

static int before_waiting(sd_event_source *source, void *context)
{
	struct broker *broker = context;

	sd_event_source_set_io_events(
		source, EPOLLIN | (mosquitto_want_write(broker->client) ? EPOLLOUT : 0));
	return 0;
}

static void on_try_done(struct job *job)
{
	struct broker *broker = container_of(job, struct broker, connect);

	if (broker->connack != 0 ||
	    sd_event_add_io(sd_event_source_get_event(broker->timer), &broker->socket,
			    mosquitto_socket(broker->client), EPOLLIN, on_socket_ready,
			    broker) < 0) {
		try_later(broker);
		return;
	}
	sd_event_source_set_prepare(broker->socket, before_waiting);
	mosquitto_log_callback_set(broker->client, NULL);
	mosquitto_message_callback_set(broker->client, on_message);
	*broker->cause = *broker->logged_cause = '\0';
	broker->connected_us = clock_now_us();
	timer_set(broker->timer, broker->connected_us + KEEPALIVE_CHECK_US);
	log_message(LOG_TOPIC_MQTT, LOG_INFO, "connected to %s, port %d, %s TLS",
		    broker->config->host, broker->config->port,
		    broker->config->tls ? "with" : "without");
	broker->connected(broker);
}

static int on_timer(sd_event_source *timer, uint64_t due_us, void *context)
{
	struct broker *broker = context;

	if (!broker_is_connected(broker)) {
		worker_submit(broker->worker, &broker->connect);
		return 0;
	}
	timer_set(timer, clock_now_us() + KEEPALIVE_CHECK_US);
	check_connection(broker, mosquitto_loop_misc(broker->client));
	return 0;
}

/* Editors end the file with a line break, which is no part of the password. */
static char *read_password(void)
{
	const char *folder = getenv("CREDENTIALS_DIRECTORY");
	char path[PATH_MAX], *password;

	if (!folder)
		return NULL;
	snprintf(path, sizeof(path), "%s/" PASSWORD_CREDENTIAL, folder);
	password = file_read_text(path);
	if (password)
		password[strcspn(password, "\r\n")] = '\0';
	return password;
}

int broker_start(struct broker *broker, sd_event *loop)
{
	int ret;

	mosquitto_lib_init();
	broker->password = read_password();
	broker->connect = (struct job){ try_to_connect, on_try_done };
	ret = worker_new(loop, "connect", &broker->worker);
	return ret < 0 ? ret : timer_new(loop, 0, on_timer, broker, &broker->timer);
}

void broker_connect_as(struct broker *broker, const char *client_id, const char *will_topic,
		       const char *will)
{
	if (broker_is_connected(broker)) {
		mosquitto_disconnect(broker->client);
		drop_client(broker);
	}
	broker->client_id = client_id;
	broker->will_topic = will_topic;
	broker->will = will;
	timer_set(broker->timer, 0);
}

/* Without RETAIN_AS_PUBLISHED, a retained command would arrive with its flag cleared. */
void broker_subscribe(struct broker *broker, const char *topic)
{
	if (broker_is_connected(broker))
		mosquitto_subscribe_v5(broker->client, NULL, topic, 0,
				       MQTT_SUB_OPT_RETAIN_AS_PUBLISHED, NULL);
}

/* Each connection starts clean and publishes all afresh, so a higher QoS would add nothing. */
void broker_publish(struct broker *broker, const char *topic, const char *payload, bool retain)
{
	if (broker_is_connected(broker))
		mosquitto_publish(broker->client, NULL, topic, (int)strlen(payload), payload, 0,
				  retain);
}
