// SPDX-License-Identifier: GPL-2.0-or-later
#include "config.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#include "util/conf.h"

#define CONFIG_VERSION 1
#define MQTT_PORT 1883
#define MQTT_TLS_PORT 8883

static int parse_host(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (*text && host_check(text, err) < 0)
		return -EINVAL;
	return conf_text.parse(key, text, value, err);
}

static int parse_prefix(const struct conf_key *key, char *text, void *value, struct error *err)
{
	size_t length = strlen(text);

	while (length && text[length - 1] == '/')
		text[--length] = '\0';
	if (!length || *text == '$' || strpbrk(text, "+#"))
		return error_set(err, -EINVAL,
				 "it must be a topic with no + or #, and no $ at its start");
	return conf_text.parse(key, text, value, err);
}

static void write_text(const struct conf_key *key, const void *value, FILE *file)
{
	if (*(const char *)value)
		conf_write_text(value, file);
}

static int parse_password(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (!*text)
		return 0;
	return error_set(
		err, -EINVAL,
		"anyone can read this file; put it in /etc/credstore/" PASSWORD_CREDENTIAL);
}

static int parse_groups(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct groups groups = { 0 };
	char *name;

	while ((name = strsep(&text, ",;"))) {
		size_t length;

		name += strspn(name, " ");
		for (length = strlen(name); length && name[length - 1] == ' ';)
			length--;
		if (!length)
			continue;
		if (groups.count == GROUPS_MAX || length >= GROUP_SIZE)
			return error_set(err, -EINVAL, "there may be %d, of up to %d bytes each",
					 GROUPS_MAX, GROUP_SIZE - 1);
		if (strpbrk(name, "/+#\"'"))
			return error_set(err, -EINVAL, "'%.40s' has a /, +, # or quote", name);
		memcpy(groups.names[groups.count++], name, length);
	}
	*(struct groups *)value = groups;
	return 0;
}

static void write_groups(const struct conf_key *key, const void *value, FILE *file)
{
	const struct groups *groups = value;
	char text[GROUPS_MAX * (GROUP_SIZE + 1)] = "", *end = text;

	for (int i = 0; i < groups->count; i++)
		end += sprintf(end, "%s%s", i ? ", " : "", groups->names[i]);
	write_text(key, text, file);
}

static int parse_endpoint(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (*text)
		return endpoint_parse(text, value, err);
	*(struct endpoint *)value = (struct endpoint){ 0 };
	return 0;
}

static int parse_listen(const struct conf_key *key, char *text, void *value, struct error *err)
{
	struct endpoint endpoint;
	union address address;

	if (parse_endpoint(key, text, &endpoint, err) < 0)
		return -EINVAL;
	if (*endpoint.host && !address_parse(endpoint.host, 0, &address))
		return error_set(err, -EINVAL,
				 "'%.40s' is a name; give an address of this computer, or 0.0.0.0",
				 endpoint.host);
	*(struct endpoint *)value = endpoint;
	return 0;
}

static void write_endpoint(const struct conf_key *key, const void *value, FILE *file)
{
	endpoint_write(value, file);
}

static int parse_allow(const struct conf_key *key, char *text, void *value, struct error *err)
{
	return allow_list_parse(text, value, err);
}

static void write_allow(const struct conf_key *key, const void *value, FILE *file)
{
	allow_list_write(value, file);
}

static const struct conf_type host_type = { parse_host, write_text };
static const struct conf_type prefix_type = { parse_prefix, write_text };
static const struct conf_type password_type = { parse_password };
static const struct conf_type groups_type = { parse_groups, write_groups, .numbered = true };
static const struct conf_type endpoint_type = { parse_endpoint, write_endpoint };
static const struct conf_type listen_type = { parse_listen, write_endpoint };
static const struct conf_type allow_type = { parse_allow, write_allow };

#define KEY(section, name, member, type, default_value) \
	section, name, offsetof(struct bridge_config, member), &(type), default_value
#define TEXT_KEY(name, member, type, default_value)          \
	KEY("mqtt", name, mqtt.member, type, default_value), \
		.high = sizeof(((struct mqtt_config *)NULL)->member)

static const struct conf_key keys[] = {
	{ KEY("bridge", "version", version, conf_version, "1"), .high = CONFIG_VERSION },

	{ TEXT_KEY("host", host, host_type, "") },
	{ KEY("mqtt", "port", mqtt.port, conf_number, "0"), .high = UINT16_MAX },
	{ KEY("mqtt", "tls", mqtt.tls, conf_flag, "off") },
	{ TEXT_KEY("ca_file", ca_file, conf_text, "") },
	{ TEXT_KEY("username", username, conf_text, "") },
	{ KEY("mqtt", "password", mqtt, password_type, "") },
	{ TEXT_KEY("prefix", prefix, prefix_type, "gameboard") },
	{ KEY("mqtt", "group", mqtt.groups, groups_type, "") },
	{ KEY("mqtt", "commands", mqtt.commands, conf_flag, "off") },
	{ KEY("mqtt", "home_assistant", mqtt.home_assistant, conf_flag, "off") },

	{ KEY("metrics", "listen", metrics.listen, listen_type, "") },
	{ KEY("metrics", "allow", metrics.allow, allow_type, "") },

	{ KEY("osc", "listen", osc.listen, listen_type, "") },
	{ KEY("osc", "allow", osc.allow, allow_type, "") },
	{ KEY("osc", "send_to", osc.send_to, endpoint_type, "") },

	{ KEY("text", "listen", text.listen, listen_type, "") },
	{ KEY("text", "allow", text.allow, allow_type, "") },
	{ KEY("text", "send_to", text.send_to, endpoint_type, "") },
};

static const struct conf_schema schema = { keys, ARRAY_SIZE(keys) };

/* Returns 1 for a mistake, or 0. */
static int check_server(const struct server_config *server, const char *section, const char *name,
			const struct error_listener *listener)
{
	union address address;
	struct error err;

	if (server->allow.count || !address_parse(server->listen.host, 0, &address) ||
	    address_is_loopback(&address))
		return 0;
	error_set(&err, -EINVAL,
		  "%s: [%s] listens on %s, which is not loopback, so it needs 'allow = ADDRESSES'",
		  name, section, server->listen.host);
	error_report(listener, &err);
	return 1;
}

int bridge_config_read(struct bridge_config *config, FILE *file, const char *name,
		       const struct error_listener *listener)
{
	struct mqtt_config *mqtt = &config->mqtt;
	int mistakes;

	conf_set_defaults(&schema, config);
	mistakes = file ? conf_read(&schema, config, file, name, listener) : 0;

	mqtt->tls |= *mqtt->ca_file || mqtt->port == MQTT_TLS_PORT;
	if (!mqtt->port)
		mqtt->port = mqtt->tls ? MQTT_TLS_PORT : MQTT_PORT;
	/* A bad "allow" would be reported again as a missing one. */
	if (mistakes)
		return mistakes;
	mistakes += check_server(&config->metrics, "metrics", name, listener);
	mistakes += check_server(&config->osc, "osc", name, listener);
	return mistakes + check_server(&config->text, "text", name, listener);
}

static bool is_written(const struct conf_key *key, const void *config)
{
	return key->type->write;
}

void bridge_config_write(const struct bridge_config *config, FILE *file)
{
	conf_write(&schema, config, file, is_written);
}

static bool is_used(const struct server_config *server)
{
	return *server->listen.host || *server->send_to.host;
}

bool bridge_config_is_idle(const struct bridge_config *config)
{
	return !*config->mqtt.host && !is_used(&config->metrics) && !is_used(&config->osc) &&
	       !is_used(&config->text);
}
