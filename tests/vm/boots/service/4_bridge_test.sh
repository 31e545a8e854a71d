#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The bridge under its shipped unit, user and bus policy. Everything stays on loopback.
# shellcheck source=tests/vm/boots/service/cabinet.sh
. /tests/vm/boots/service/cabinet.sh

TEXT_PORT=9001
METRICS_PORT=9811
# Nothing listens here.
BROKER_PORT=18830

after_failure() {
	journalctl -q -o short-monotonic -n 25 -u gameboard-bridge | sed 's/^/# /'
}

bridge_unit() {
	systemctl show --value -p "$1" gameboard-bridge
}

bridge_logged() {
	[[ $(journalctl -q -o cat -u gameboard-bridge) == *"$1"* ]]
}

# say COMMAND: prints the answer.
say() {
	local answer

	exec 4<>/dev/tcp/127.0.0.1/$TEXT_PORT
	printf '%s\r' "$1" >&4
	read -r -t 15 answer <&4
	echo "${answer%$'\r'}"
}

as_the_bridge() {
	setpriv --reuid gameboard-bridge --regid gameboard-bridge --init-groups "$@"
}

test_it_does_not_run_until_configured() {
	systemctl start gameboard-bridge
	expect_equal "$(bridge_unit ConditionResult) $(bridge_unit MainPID)" 'no 0'
	touch /etc/gameboard/bridge.conf
	systemctl start gameboard-bridge
	patiently shows dead bridge_unit SubState

	echo 'hots = 127.0.0.1' >/etc/gameboard/bridge.conf
	expect_status 1 systemctl start gameboard-bridge
	expect_equal "$(bridge_unit SubState)" failed
}

test_it_starts_a_game_and_has_each_of_its_commands() {
	local command pid

	ip link set lo up
	printf '%s\n' '[text]' "listen = 127.0.0.1:$TEXT_PORT" \
		'[metrics]' "listen = 127.0.0.1:$METRICS_PORT" \
		'[mqtt]' 'host = 127.0.0.1' "port = $BROKER_PORT" 'tls = on' >/etc/gameboard/bridge.conf
	systemctl start gameboard-bridge
	pid=$(bridge_unit MainPID)
	expect_equal "$(stat -c %U "/proc/$pid") $(id -Gn gameboard-bridge)" 'gameboard-bridge gameboard-bridge'
	expect_match "$(<"/proc/$pid/status")" $'CapBnd:\t0+\n.*Seccomp:\t2'

	expect_equal "$(say 'start snake')" OK
	expect_equal "$(property Game)" snake
	for command in attract sleep wake 'volume 70' 'message ""' 'language en' out-of-order in-service; do
		expect_equal "$command: $(say "$command")" "$command: OK"
	done

	exec 4<>/dev/tcp/127.0.0.1/$METRICS_PORT
	printf 'GET /metrics HTTP/1.0\r\n\r\n' >&4
	expect_match "$(cat <&4)" 'gameboard_up 1.*gameboard_plays_total\{'
	patiently bridge_logged "cannot connect to 127.0.0.1, port $BROKER_PORT: Connection refused"
	echo "# $(grep Private_Dirty "/proc/$pid/smaps_rollup")"
}

# shellcheck disable=SC2154 # from expect_status
test_the_bus_refuses_it_the_rest() {
	local method

	gameboardctl backup "$scratch/backup"
	expect_status 1 as_the_bridge gameboardctl restore - <"$scratch/backup"
	expect_match "$errors" "only root and the group 'gameboard'"
	for method in RestoreScores RestoreCounts ResetScores Backup PressButton Screenshot; do
		expect_status 1 as_the_bridge busctl call "${CABINET[@]}" $method
		expect_match "$errors" 'Access denied'
	done
}

test_the_password_reaches_it_as_a_credential() {
	install -D -m 600 /dev/stdin /etc/credstore/gameboard-mqtt-password <<<sesame
	systemctl restart gameboard-bridge
	expect_equal "$(nsenter -m -t "$(bridge_unit MainPID)" -S "$(id -u gameboard-bridge)" \
		cat /run/credentials/gameboard-bridge.service/gameboard-mqtt-password)" sesame
}

test_the_sandbox_scores_two_or_lower() {
	expect_status 0 systemd-analyze security --threshold=20 gameboard-bridge
	# shellcheck disable=SC2154 # from expect_status
	echo "# ${output##*$'\n'}"
	systemctl stop gameboard-bridge
	expect_equal "$(bridge_unit Result)" success
}

run_tests
