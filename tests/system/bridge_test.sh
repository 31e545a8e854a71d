#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The bridge's settings, plain text, OSC and metrics, with a real daemon and the real clients.
# shellcheck source=tests/system/bridge.sh
. "$(dirname "$0")/bridge.sh"

# start_listening SECTION [LINE]...: sets $port.
start_listening() {
	port=$(free_port)
	start_bridge "[$1]" "listen = 127.0.0.1:$port" "${@:2}"
	eventually port_is_used "$port"
}

# Sets $events_port. What comes there is kept in $scratch/events.
receive_events() {
	events_port=$(free_port)
	background socat -u "UDP4-RECV:$events_port,bind=127.0.0.1" - >"$scratch/events"
	eventually port_is_used "$events_port"
}

hex() {
	od -An -v -tx1 | tr -d '\n'
}

# Whether $scratch/wanted is among the bytes that were received.
was_sent() {
	[[ $(hex <"$scratch/events") == *"$(hex <"$scratch/wanted")"* ]]
}

expect_sent() {
	cat >"$scratch/wanted"
	eventually was_sent
}

# over_udp: send the standard input as one datagram, and print the answer's text.
over_udp() {
	cat >"$scratch/datagram"
	exec 5<>"/dev/udp/127.0.0.1/$port"
	cat "$scratch/datagram" >&5
	timeout 30 dd bs=4096 count=1 status=none <&5 | tr -s '\0\r' ' '
}

test_it_does_nothing_until_configured_and_explains_mistakes() {
	expect_status 0 gameboard-bridge --config /dev/null
	expect_match "$errors" '^Nothing to do'
	expect_status 78 gameboard-bridge --config "$scratch/none"

	gameboard-bridge --check-config --config "$top/docs/examples/fleet/bridge.conf" >"$scratch/a"
	expect_match "$(<"$scratch/a")" 'port = 8883.*group = all, east-wing.*allow = 192.0.2.0/24'
	expect_equal "$(gameboard-bridge --check-config --config "$scratch/a")" "$(<"$scratch/a")"

	printf '%s\n' '[osc]' 'listen = 0.0.0.0:9000' >"$scratch/a"
	expect_status 1 gameboard-bridge --check-config --config "$scratch/a"
	expect_match "$errors" "/a: \[osc\] .* needs 'allow = ADDRESSES'"
	printf '%s\n' '[mqtt]' 'host = 127.0.0.1' "ca_file = $scratch/none" >"$scratch/a"
	expect_status 1 gameboard-bridge --check-config --config "$scratch/a"

	start_listening text
	expect_status 1 gameboard-bridge --config "$scratch/bridge.conf"
	expect_match "$errors" "cannot listen on 127.0.0.1, UDP port $port: Address already in use"
	answers_over_tcp "$port" wake 'ERR the cabinet does not answer'
	stop_bridge
}

test_it_links_none_of_the_daemons_libraries() {
	expect_match "$(ldd "$BUILD/gameboard-bridge")" libmosquitto
	expect_status 1 grep -E 'pango|libdrm|glib|sqlite|asound' <(ldd "$BUILD/gameboard-bridge")
}

test_text_as_controllers_send_it() {
	receive_events
	name_cabinet hall-1
	start_daemon
	start_listening text "send_to = 127.0.0.1:$events_port"
	printf 'EVENT state attract' | expect_sent
	expect_equal "$(over_tcp "$port" 'volume 9\rvolme\r\nVOLUME\n\r \nlanguage de\0language')" \
		$'OK\nERR there is no command \'volme\'; the nearest is \'volume\'\nOK 9\nOK\nOK de'
	expect_equal "$(over_tcp "$port" 'message caf\xe9\n%2000s\nstart snak\nstatus\n' 'x y' |
		cut -c -28)" $'ERR the message is not UTF-8\nERR there is no command \'x\'\nERR there is no game \'snak\';\nOK attract'
	expect_equal "$(over_tcp "$port" 'message %02000d\nstatus\n' 0)" \
		$'ERR a command has at most 512 bytes\nOK attract'
	expect_equal "$(over_tcp "$port" 'status --json\n')" "OK $(gameboardctl status --json || true)"
	expect_equal "$(over_tcp "$port" 'POST / HTTP/1.1\r\n\r\nsleep\r\n')" \
		'ERR this port does not speak HTTP'

	exec 4<>"/dev/tcp/127.0.0.1/$port"
	printf 'watch\r' >&4
	read -r -t 30 <&4
	expect_equal "$(printf 'start snake fast' | over_udp)" 'OK '
	gameboardctl press up
	timeout 30 grep -q $'^EVENT game_started snake fast\r$' <&4
	printf 'EVENT game_started snake fast' | expect_sent
	expect_equal "$(printf 'status --json' | over_udp)" 'ERR that answer is too long for UDP '
	expect_equal "$(printf %3000s '' | over_udp)" 'ERR the datagram is too long '
	expect_equal "$(printf 'ERR an echo\nvolume' | over_udp)" 'OK 9 '

	# This sender is gone before its answers are.
	printf '%s\n' nonsense 'message --seconds 0  100%s "Ü" ' >"/dev/tcp/127.0.0.1/$port"
	eventually property_is Message '100%s "Ü"'
	stop_bridge
}

test_limits_on_senders_clients_and_rate() {
	local fd

	start_daemon
	start_listening text 'allow = 127.0.0.2/31'
	answers_over_tcp "$port" '' 'ERR this address is not allowed'
	printf sleep >"/dev/udp/127.0.0.1/$port"
	eventually has_lines "$scratch/bridge.log" 2
	expect_equal "$(uniq "$scratch/bridge.log")" "Text: refused 127.0.0.1, which 'allow' does not name"
	expect_equal "$(echo status | socat -t 30 - "TCP:127.0.0.1:$port,bind=127.0.0.3")" $'OK attract\r'
	stop_bridge

	start_listening text
	gameboardctl start arkanoid
	over_tcp "$port" 'volume\n%.0s' {1..500} >"$scratch/answers"
	expect_equal "$(wc -l <"$scratch/answers") $(sort -u "$scratch/answers" | xargs)" \
		'500 ERR too many commands OK 70'
	for _ in {1..16}; do
		exec {fd}<>"/dev/tcp/127.0.0.1/$port"
	done
	answers_over_tcp "$port" '' 'ERR too many clients'
	exec {fd}>&-
	eventually answers_over_tcp "$port" status 'OK game'
	stop_bridge
}

# osc PATH [TYPES VALUE...]
osc() {
	oscsend 127.0.0.1 "$port" "/gameboard/$1" "${@:2}"
}

test_osc_as_consoles_send_it() {
	local step

	receive_events
	start_daemon
	start_listening osc "send_to = 127.0.0.1:$events_port"
	oscsend - /gameboard/event/open i 1 | expect_sent
	osc start ss snake fast
	eventually property_is Mode fast
	gameboardctl press up
	oscsend - /gameboard/event/game_started ss snake fast | expect_sent
	osc start/simon/classic f 1
	osc start/arkanoid f 0
	osc sleep F
	osc volume f 40
	eventually property_is Volume 40
	property_is Game simon
	oscsend - /gameboard/event/game_ended sssi snake fast abandoned 0 | expect_sent

	# A fader's last place counts, however many came before it.
	for step in {10..73}; do
		osc volume/fader f "0.$step"
	done
	eventually property_is Volume 73

	# But not over a command that came after it.
	kill -STOP "$bridge_pid"
	osc volume/fader f 0.2
	osc volume/fader f 0
	osc volume i 60
	kill -CONT "$bridge_pid"
	eventually property_is Volume 60
	sleep 0.5
	property_is Volume 60

	expect_equal "$(oscsend - /gameboard/sleep | over_udp)" '/gameboard/reply ,s OK '
	property_is State asleep
	expect_match "$(oscsend - '/gameboard/*' | over_udp)" "ERR there is no command '\*'"
	expect_match "$(printf wake | over_udp)" 'ERR the packet is not OSC'
	stop_bridge
}

scrape() {
	curl -sS --noproxy '*' "http://127.0.0.1:$port/metrics" "$@"
}

scrape_has() {
	scrape >"$scratch/metrics" && grep -qxE "$1" "$scratch/metrics"
}

test_metrics_follow_the_cabinet_and_suit_promtool() {
	name_cabinet 'a""b\c'
	start_bus
	start_listening metrics
	expect_equal "$(scrape | grep -v '^#')" 'gameboard_up 0'
	start_daemon
	gameboardctl start snake fast
	gameboardctl press up
	gameboardctl attract
	eventually scrape_has 'gameboard_plays_total\{game="snake",mode="fast",scripted="[a-z]+"\} 1'
	promtool check metrics <"$scratch/metrics"
	expect_match "$(<"$scratch/metrics")" 'gameboard_up 1
.*gameboard_info\{name="a\\"b\\\\c",.*gameboard_part_healthy\{part="buttons"\} 0
.*gameboard_part_healthy\{part="storage"\} 1
.*gameboard_plays_total\{game="simon",mode="classic",scripted="false"\} 0'
	expect_match "$(scrape -i)" 'Content-Type: text/plain; version=0.0.4'
	expect_match "$(scrape -i -d x)" '^HTTP/1.1 405'
	stop_daemon
	eventually scrape_has 'gameboard_up 0'
	stop_bridge

	start_listening metrics 'allow = 127.0.0.2'
	scrape 2>/dev/null && fail 'an address that is not allowed was answered'
	expect_match "$(scrape --interface 127.0.0.2)" 'gameboard_up 0'
	stop_bridge
}

bridge_has_descriptors() {
	local all=("/proc/$bridge_pid"/fd/*)

	((${#all[@]} >= $1))
}

test_metrics_answer_after_a_full_house_has_left_at_once() {
	local before fd clients=()

	start_listening metrics
	scrape >/dev/null
	before=("/proc/$bridge_pid"/fd/*)
	for _ in {1..16}; do
		exec {fd}<>"/dev/tcp/127.0.0.1/$port"
		clients+=("$fd")
	done
	eventually bridge_has_descriptors $((${#before[@]} + 15))
	kill -STOP "$bridge_pid"
	for fd in "${clients[@]}"; do
		exec {fd}>&-
	done
	kill -CONT "$bridge_pid"
	expect_match "$(scrape --max-time 30)" 'gameboard_up 0'
	stop_bridge
}

run_tests
