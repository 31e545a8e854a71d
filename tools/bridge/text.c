// SPDX-License-Identifier: GPL-2.0-or-later
#include "text.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#include "util/utf8.h"

#define LINE_END "\r\n"
#define EVENT_BYTES_MAX 1024
#define SEND_BUFFER_BYTES 65536
#define KEEPALIVE_IDLE_S 60
#define KEEPALIVE_INTERVAL_S 10

/* One datagram, on its way through a splitter. */
struct datagram {
	struct line_splitter splitter;
	struct dispatcher *dispatcher;
	const union address *from;
};

static bool starts_with(const char *line, const char *start)
{
	return strncmp(line, start, strlen(start)) == 0;
}

/* A device that echoes, or a second bridge, would otherwise trade refusals with us for ever. */
static bool is_our_own(const char *line)
{
	return starts_with(line, "OK") || starts_with(line, "ERR") || starts_with(line, "EVENT ");
}

static void answer_datagram(struct dispatcher *dispatcher, const union address *to,
			    const char *line)
{
	struct text_server *text = container_of(dispatcher, struct text_server, udp_dispatcher);
	char answer[ANSWER_BYTES_MAX + sizeof(LINE_END)];

	snprintf(answer, sizeof(answer), "%s" LINE_END, line);
	udp_send(text->udp.fd, to, answer, strlen(answer));
}

static void on_datagram_line(struct line_splitter *splitter, const char *line, size_t length)
{
	struct datagram *datagram = container_of(splitter, struct datagram, splitter);

	if (!is_our_own(line))
		dispatcher_run(datagram->dispatcher, datagram->from, line, length);
}

static void on_datagram(struct udp_server *udp, const union address *from, char *data, size_t size)
{
	struct text_server *text = container_of(udp, struct text_server, udp);
	struct datagram datagram = { { on_datagram_line }, &text->udp_dispatcher, from };

	if (!data) {
		dispatcher_answer(&text->udp_dispatcher, from, "the datagram is too long");
		return;
	}
	line_splitter_feed(&datagram.splitter, data, size);
	line_splitter_end(&datagram.splitter);
}

/* The client may still be in use here, so on_client_ready() frees it when it sees the hang-up. */
static void hang_up(struct text_client *client)
{
	shutdown(sd_event_source_get_io_fd(client->source), SHUT_RDWR);
}

/* Returns whether all of it went. */
static bool send_line(int fd, const char *line)
{
	struct iovec parts[] = { { (void *)line, strlen(line) },
				 { (void *)LINE_END, strlen(LINE_END) } };
	struct msghdr message = { .msg_iov = parts, .msg_iovlen = ARRAY_SIZE(parts) };

	return sendmsg(fd, &message, MSG_NOSIGNAL) ==
	       (ssize_t)(parts[0].iov_len + parts[1].iov_len);
}

/* Nothing is queued here: a client that leaves the socket's buffer full is dropped. */
static void send_to_client(struct text_client *client, const char *line)
{
	if (!send_line(sd_event_source_get_io_fd(client->source), line))
		hang_up(client);
}

static void hang_up_if_done(struct text_client *client)
{
	if (client->closing && !client->dispatcher.pending_count)
		hang_up(client);
}

static void answer_client(struct dispatcher *dispatcher, const union address *to, const char *line)
{
	struct text_client *client = container_of(dispatcher, struct text_client, dispatcher);

	send_to_client(client, line);
	hang_up_if_done(client);
}

static void on_client_line(struct line_splitter *splitter, const char *line, size_t length)
{
	struct text_client *client = container_of(splitter, struct text_client, splitter);

	if (client->closing || is_our_own(line))
		return;
	/* Any web page can make a browser post lines of its choosing to this port. */
	if (starts_with(line, "POST ") || starts_with(line, "GET ") || starts_with(line, "Host:")) {
		client->closing = true;
		dispatcher_answer(&client->dispatcher, NULL, "this port does not speak HTTP");
	} else if (strncasecmp(line, "watch", strlen("watch")) == 0 &&
		   strspn(line + strlen("watch"), " \t") == length - strlen("watch")) {
		client->watching = true;
		dispatcher_answer(&client->dispatcher, NULL, NULL);
	} else {
		dispatcher_run(&client->dispatcher, NULL, line, length);
	}
}

static int on_client_ready(sd_event_source *source, int fd, uint32_t events, void *context)
{
	struct text_client *client = context;
	char bytes[REQUEST_LINE_MAX];
	ssize_t size = recv(fd, bytes, sizeof(bytes), 0);

	/* A sender that closes at once still means all that it sent, so that is read first. */
	if (size > 0) {
		line_splitter_feed(&client->splitter, bytes, size);
		return 0;
	}
	if (size < 0 && errno == EAGAIN)
		return 0;
	if (size < 0 || events & (EPOLLHUP | EPOLLERR)) {
		dispatcher_cancel(&client->dispatcher);
		client->source = sd_event_source_disable_unref(source);
		return 0;
	}
	/* It has closed only its own half, and may be waiting for the answers. */
	line_splitter_end(&client->splitter);
	client->closing = true;
	sd_event_source_set_io_events(source, 0);
	hang_up_if_done(client);
	return 0;
}

/* A controller may hold its connection for months, or be switched off without closing it. */
static void tune_socket(int fd)
{
	setsockopt(fd, SOL_SOCKET, SO_KEEPALIVE, &(int){ 1 }, sizeof(int));
	setsockopt(fd, IPPROTO_TCP, TCP_KEEPIDLE, &(int){ KEEPALIVE_IDLE_S }, sizeof(int));
	setsockopt(fd, IPPROTO_TCP, TCP_KEEPINTVL, &(int){ KEEPALIVE_INTERVAL_S }, sizeof(int));
	setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, sizeof(int));
	setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){ SEND_BUFFER_BYTES }, sizeof(int));
}

/* Returns whether there was a free slot for the client, which then owns @fd. */
static bool add_client(struct text_server *text, sd_event *loop, int fd)
{
	struct text_client *client = text->clients;

	while (client->source)
		if (++client == text->clients + TEXT_CLIENTS_MAX)
			return false;
	if (sd_event_add_io(loop, &client->source, fd, EPOLLIN, on_client_ready, client) < 0)
		return false;
	sd_event_source_set_io_fd_own(client->source, true);
	tune_socket(fd);
	client->watching = client->closing = false;
	client->splitter = (struct line_splitter){ on_client_line };
	client->dispatcher.link = text->udp_dispatcher.link;
	client->dispatcher.answer = answer_client;
	client->dispatcher.answers_floods = true;
	return true;
}

static int on_connection(sd_event_source *source, int listener, uint32_t events, void *context)
{
	struct text_server *text = context;
	union address from;
	socklen_t size = sizeof(from);
	int fd = accept4(listener, &from.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);

	if (fd < 0)
		return 0;
	if (!socket_admits(text->udp.config, LOG_TOPIC_TEXT, &from))
		send_line(fd, "ERR this address is not allowed");
	else if (!add_client(text, sd_event_source_get_event(source), fd))
		send_line(fd, "ERR too many clients");
	else
		return 0;
	close(fd);
	return 0;
}

int text_start(struct text_server *text, const struct server_config *config, struct link *link,
	       struct error *err)
{
	int ret;

	text->udp = (struct udp_server){ config, LOG_TOPIC_TEXT, on_datagram };
	text->udp_dispatcher = (struct dispatcher){ link, answer_datagram, .short_answers = true };
	text->destination = (struct destination){ &config->send_to, LOG_TOPIC_TEXT };
	ret = destination_start(&text->destination, link->loop);
	if (ret < 0 || !*config->listen.host)
		return ret;
	ret = udp_server_start(&text->udp, link->loop, err);
	if (ret >= 0)
		ret = socket_listen(&config->listen, SOCK_STREAM, err);
	return ret < 0 ? ret : sd_event_add_io(link->loop, NULL, ret, EPOLLIN, on_connection, text);
}

void text_send_event(struct text_server *text, const char *name, json_object *values,
		     bool is_property)
{
	char line[EVENT_BYTES_MAX];
	size_t length = snprintf(line, sizeof(line), "EVENT %s", name);

	for (size_t i = 0; i < json_count(values) && length + 2 < sizeof(line); i++) {
		line[length++] = ' ';
		copy_printable(line + length, sizeof(line) - length,
			       *json_text_at(values, i) ? json_text_at(values, i) : "\"\"");
		length += strlen(line + length);
	}
	/* A datagram has no line end, for players that compare all of it with a fixed text. */
	destination_send(&text->destination, is_property ? name : NULL, line, length);
	for (int i = 0; i < TEXT_CLIENTS_MAX; i++)
		if (text->clients[i].source && text->clients[i].watching)
			send_to_client(&text->clients[i], line);
}
