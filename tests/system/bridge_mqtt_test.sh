#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The bridge between a real daemon and a real Mosquitto.
# shellcheck source=tests/system/bridge.sh
. "$(dirname "$0")/bridge.sh"

base=gameboard/hall-1
client_options=()

# start_broker [LINE]...: more of its settings. It keeps nothing from one start to the next.
start_broker() {
	port=${port:-$(free_port)}
	printf '%s\n' "user $(id -un)" "listener $port 127.0.0.1" "${@-allow_anonymous true}" \
		>"$scratch/broker.conf"
	background mosquitto -c "$scratch/broker.conf" 2>>"$scratch/broker.log"
	broker_pid=$!
	eventually grep -q "0100007F:$(printf %04X "$port") 00000000:0000 0A" /proc/net/tcp
}

client() {
	"mosquitto_$1" -h 127.0.0.1 -p "$port" "${client_options[@]}" "${@:2}"
}

# retained TOPIC: what a newcomer is given. The broker's version comes if there is nothing.
retained() {
	client sub -t "$1" -t "\$SYS/broker/version" -C 1 -W 10 | sed '/^mosquitto version/d'
}

retained_is() {
	[ "$(retained "$1")" = "$2" ]
}

# state_gives FILTER WANTED
state_gives() {
	[ "$(retained "$base/state" | jq -c "$1")" = "$2" ]
}

state_is_the_status() {
	retained_is "$base/state" "$(gameboardctl status --json 2>/dev/null || true)"
}

# follow LEAF: keep what comes on that topic from now on.
follow() {
	background stdbuf -oL mosquitto_sub -h 127.0.0.1 -p "$port" "${client_options[@]}" \
		-t "$base/$1" -d >"$scratch/$1.raw"
	eventually grep -qs ^Subscribed "$scratch/$1.raw"
}

heard() {
	grep -vE '^(Client|Subscribed) ' "$scratch/$1.raw" || true
}

has_heard() {
	(($(heard "$1" | wc -l) >= $2))
}

# expect_reply PATTERN ARGUMENT...: to what mosquitto_pub sends.
expect_reply() {
	local count

	count=$(heard reply | wc -l)
	client pub "${@:2}"
	eventually has_heard reply $((count + 1))
	expect_match "$(heard reply | tail -n 1)" "$1"
}

# start_mqtt_bridge [LINE]...
start_mqtt_bridge() {
	start_bridge '[mqtt]' 'host = 127.0.0.1' "port = $port" "$@"
}

start_all() {
	name_cabinet hall-1
	start_daemon
	start_mqtt_bridge "$@"
	eventually retained_is $base/availability online
}

test_commands_events_and_the_state() {
	start_broker
	client pub -t $base/command -r -m sleep
	client pub -t gameboard/group/east/command -r -m 'volume 1'
	follow reply
	start_all 'commands = on' 'group = all, east'
	follow event
	eventually has_heard reply 2
	expect_equal "$(heard reply | uniq)" 'ERR a retained command is never run'
	expect_reply '^ERR a retained' -t $base/command -r -m 'volume 2'
	state_gives '[.state, .volume, .name]' '["attract",70,"hall-1"]'
	expect_equal "$(retained 'homeassistant/#')" ''

	expect_reply '^OK$' -t $base/command -m 'start snake fast'
	eventually state_gives '[.game, .mode]' '["snake","fast"]'
	gameboardctl press up
	client pub -t gameboard/group/west/command -m 'volume 3'
	expect_reply '^OK 70$' -t gameboard/group/all/command -m volume
	expect_reply '^OK$' -t gameboard/group/east/command -m $'attract\r\n'
	expect_reply '^OK$' -t $base/command -m 'out-of-order "Zu\u0041", {"x": 1}'
	eventually state_gives .out_of_order '"\"Zu\\u0041\", {\"x\": 1}"'
	eventually state_is_the_status
	expect_reply '^OK \{.*"state":"out_of_order",' -t $base/command -m 'status --json'
	expect_equal "$(heard event | jq -c '[.event, .event_type, .game, .time > 0]' |
		grep -v scripted | xargs)" \
		'[game_started,game_started,snake,true] [game_ended,game_ended,snake,true]'

	expect_reply '^ERR there is no command .restore.' -t $base/command -m 'restore /tmp/x'
	expect_reply '^ERR a command has at most 512 bytes$' -t $base/command -m "$(printf %9000s x)"
	head -c 1000000 /dev/zero | client pub -t $base/command -s
	expect_reply '^OK out_of_order$' -t $base/command -m status
	yes status | head -n 1000 | client pub -t $base/command -l || true
	eventually grep -q '^ERR too many commands$' "$scratch/reply.raw"
	stop_bridge
	eventually retained_is $base/availability offline
	expect_equal "$(grep -c connected "$scratch/bridge.log")" 1
}

test_the_retained_state_is_right_after_each_restart() {
	start_broker
	start_all
	follow reply
	expect_reply '^ERR commands are off' -t $base/command -m sleep

	stop_daemon
	eventually retained_is $base/availability offline
	state_gives .state '"offline"'
	state_is_the_status
	start_daemon
	gameboardctl volume 11
	eventually state_gives .volume 11

	kill -KILL "$bus_pid"
	eventually retained_is $base/availability offline
	start_bus
	eventually gameboardctl volume 12 2>/dev/null
	eventually state_gives .volume 12
	eventually retained_is $base/availability online

	kill -KILL "$broker_pid"
	wait "$broker_pid" || true
	gameboardctl sleep
	start_broker
	eventually retained_is $base/availability online
	state_gives '[.state, .volume]' '["asleep",12]'
	eventually state_is_the_status

	kill -KILL "$bridge_pid"
	eventually retained_is $base/availability offline
}

test_home_assistant_is_told_and_a_new_name_leaves_nothing_behind() {
	local config=homeassistant/device/gameboard__hall-1/config command

	start_broker
	start_all 'commands = on' 'home_assistant = on'
	retained $config >"$scratch/config"
	expect_equal "$(jq -c '[.device.name, .origin.name, .availability_topic,
		(.components | all(.platform and .unique_id and (.state_topic or .command_topic))),
		.components.language.options, .components.start.options[0]]' "$scratch/config")" \
		"[\"hall-1\",\"gameboard-bridge\",\"$base/availability\",true,[\"en\",\"de\"],\"simon classic\"]"
	follow reply
	for command in $(jq -r '.components[] | .payload_on, .payload_off, .payload_press | values' \
		"$scratch/config"); do
		expect_reply '^OK$' -t $base/command -m "$command"
	done

	name_cabinet 'Süd/+#1 50%'
	kill -HUP "$daemon_pid"
	base='gameboard/Süd%2F%2B%231 50%25'
	eventually retained_is "$base/availability" online
	state_gives .name '"Süd/+#1 50%"'
	expect_equal "$(retained 'gameboard/hall-1/#')$(retained $config)" ''
	expect_match "$(client sub -t 'homeassistant/#' -F %t -C 1)" \
		'^homeassistant/device/[-_A-Za-z0-9]+/config$'
	stop_bridge
}

# make_certificate NAME ADDRESS: signed by itself.
make_certificate() {
	openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj "/CN=$1" \
		-addext "subjectAltName=IP:$2" -keyout "$scratch/$1.key" -out "$scratch/$1.crt" 2>/dev/null
}

# expect_refusal CAUSE LINE...
expect_refusal() {
	start_mqtt_bridge 'username = cabinet' "${@:2}"
	eventually bridge_logged "cannot connect to 127.0.0.1, port $port: .*$1"
	kill -KILL "$bridge_pid"
}

test_tls_with_a_password_from_a_credential() {
	local credential=$scratch/gameboard-mqtt-password

	make_certificate ours 127.0.0.1
	make_certificate other 127.0.0.2
	mosquitto_passwd -c -b "$scratch/passwords" cabinet 'open #sesame'
	start_broker "certfile $scratch/ours.crt" "keyfile $scratch/ours.key" \
		"password_file $scratch/passwords"
	client_options=(--cafile "$scratch/ours.crt" -u cabinet -P 'open #sesame')
	export CREDENTIALS_DIRECTORY=$scratch
	printf 'open #sesame\r\n' >"$credential"
	start_all "ca_file = $scratch/ours.crt" 'username = cabinet' 'commands = on'
	follow reply
	expect_reply '^OK$' -t $base/command -m 'language de'
	eventually state_gives .language '"de"'
	stop_bridge

	expect_refusal 'certificate verify failed' "ca_file = $scratch/other.crt"
	expect_refusal 'certificate verify failed' 'tls = on'
	echo wrong >"$credential"
	expect_refusal 'Not authorized' "ca_file = $scratch/ours.crt"

	port=
	start_broker "certfile $scratch/other.crt" "keyfile $scratch/other.key" 'allow_anonymous true'
	expect_refusal 'host name verification failed' "ca_file = $scratch/other.crt"
}

test_a_broker_or_a_resolver_that_never_answers_blocks_nothing_else() {
	local text

	text=$(free_port)
	start_daemon
	start_broker
	kill -STOP "$broker_pid"
	start_mqtt_bridge '[text]' "listen = 127.0.0.1:$text"
	eventually grep -q "0100007F:$(printf %04X "$port") 01 " /proc/net/tcp
	answers_over_tcp "$text" 'volume 5' OK
	stop_bridge

	text=$(free_port)
	bridge=bridge-dead-dns start_bridge '[mqtt]' 'host = broker.invalid' \
		'[text]' "listen = 127.0.0.1:$text" 'send_to = player.invalid:5000'
	eventually bridge_logged 'Looking up broker.invalid'
	eventually bridge_logged 'Looking up player.invalid'
	answers_over_tcp "$text" 'start snake' OK
	stop_bridge
}

run_tests
