#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The daemon's D-Bus interface and gameboardctl's commands for it, on a private bus.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

bus() {
	busctl --address="$DBUS_SYSTEM_BUS_ADDRESS" "$1" "${CABINET[@]}" "${@:2}"
}

# status_gives FILTER WANTED
status_gives() {
	expect_equal "$(jq -c "$1" < <(gameboardctl status --json || true))" "$2"
}

start_watching() {
	background gameboardctl watch --json >"$scratch/events" 2>&1
	eventually seen '"watching"'
}

seen() {
	grep -qs "$1" "$scratch/events"
}

# events NAME FILTER
events() {
	jq -c "select(.event == \"$1\") | $2 // empty" "$scratch/events" | paste -sd ' '
}

test_the_interface_is_as_documented() {
	local name kind signature result

	start_daemon
	bus introspect >"$scratch/members"
	expect_equal "$(grep -c '^\.' "$scratch/members")" 56
	while read -r name kind signature result _; do
		[ "$kind" = method ] || result=
		name=$(grep "^| \`${name#.}\` " "$(dirname "$0")/../../docs/control.md") ||
			fail "docs/control.md lacks a $kind: $name"
		for signature in $signature $result; do
			[[ $signature == - || $name == *"\`$signature\`"* ]] || fail "no $signature in $name"
		done
	done < <(grep '^\.' "$scratch/members")
	expect_equal "$(property Version)" "$(gameboardd --version | cut -d ' ' -f 2)"
	expect_match "$(property Games)" '^\[\["simon","classic"\],.*\["flyshoot","campaign"\]\]$'
	stop_daemon
}

test_status_for_people_scripts_and_monitors() {
	start_daemon
	expect_status 1 gameboardctl status
	expect_match "$output" $'^State:   attract\nHours:   open\nVolume:  70\nBoard:   none\n'
	expect_match "$output" $'\nstorage +ok .*Needs attention:\n  buttons missing: [^\n]*$'
	status_gives 'del(.name, .health, .problems, .status, .version)' \
		'{"state":"attract","game":"","mode":"","game_state":"","score":0,"volume":70,"open":true,"time_unknown":false,"override":"none","message":"","out_of_order":"","language":"en","languages":["en"],"currency":"0","board":"none","blocking_switches":[]}'
	status_gives '[.health.sound, (.health | length), (.problems | length)]' \
		'[{"state":"missing","detail":"turned off in the settings","remedy":""},15,1]'
	expect_status 1 gameboardctl status --require Sound,storage
	expect_match "$output" $'\n  sound missing: turned off in the settings$'
	expect_status 2 gameboardctl status --require sund

	expect_equal "$(gameboardctl buttons --json | jq -c 'map([.colour, .condition, .presses])[1]')" \
		'["red","missing",null]'
	stop_daemon
	expect_status 3 gameboardctl status --json
	expect_match "$errors" 'the cabinet is not running'
	expect_equal "$(jq -c '[.state, (.problems | length)]' <<<"$output")" '["offline",1]'
}

test_a_scripted_game_is_signalled_as_one_and_makes_no_high_score() {
	start_daemon
	start_watching
	gameboardctl start Arkanoid:classic
	gameboardctl press --hold-ms 30 up
	eventually seen '"score":[1-9]'
	status_gives '[.state, .game, .mode, .game_state, .status[:26]]' \
		'["game","arkanoid","classic","playing","Playing arkanoid (classic)"]'
	gameboardctl attract
	gameboardctl sleep
	gameboardctl wake
	gameboardctl volume 0
	stop_daemon
	eventually seen '"stopped"'

	expect_equal "$(events game_started '[.game, .mode]')" '["arkanoid","classic"]'
	expect_equal "$(events game_ended '[.game, .outcome, .score > 0]')" '["arkanoid","abandoned",true]'
	expect_equal "$(events game_scripted '[.game, .mode]')" '["arkanoid","classic"]'
	expect_equal "$(events high_score .score)" ''
	expect_equal "$(events changed .state)" '"game" "attract" "asleep" "attract"'
	expect_equal "$(events changed .game) $(events changed .volume)" '"arkanoid" "" 0'

	start_daemon
	expect_equal "$(gameboardctl volume)" 0
	stop_daemon
}

cut_the_power() {
	kill -KILL "$daemon_pid"
	wait "$daemon_pid" 2>/dev/null || true
	start_daemon
}

test_sleep_and_a_standing_message_outlast_the_wall_switch() {
	local text=' "Außer Betrieb" ; #1 # sorry '

	start_daemon
	gameboardctl sleep
	gameboardctl message --seconds 0 "$text"
	cut_the_power
	status_gives '[.state, .override, .message]' "[\"asleep\",\"sleep\",$(jq -R . <<<"$text")]"
	gameboardctl start snake
	expect_equal "$(property State)" game
	gameboardctl attract
	expect_match "$(property Status)" '^Asleep, told to sleep; a message stands'

	gameboardctl wake
	gameboardctl message 'For ten seconds'
	cut_the_power
	status_gives '[.state, .override, .message]' '["attract","none",""]'
	test ! -e "$scratch/state/commands.conf"
	stop_daemon
}

test_out_of_order_locks_play_until_it_is_taken_back() {
	start_daemon
	gameboardctl start snake
	bus call SetOutOfOrder s ''
	expect_equal "$(property State)/$(property OutOfOrder)" 'out_of_order/Out of order'
	bus call SetOutOfOrder s '# Back at 3; sorry'
	cut_the_power
	gameboardctl press 3 3 3
	expect_status 1 gameboardctl start snake
	expect_match "$errors" 'the cabinet is out of order'
	expect_status 1 gameboardctl attract
	gameboardctl sleep
	expect_equal "$(property State)" asleep
	gameboardctl wake
	expect_equal "$(property State)/$(property OutOfOrder)" 'out_of_order/# Back at 3; sorry'
	bus call SetInService
	cut_the_power
	expect_equal "$(property State)/$(property OutOfOrder)" attract/
	stop_daemon
}

test_the_name_and_the_language() {
	start_daemon
	expect_equal "$(property Name)" "$(uname -n)"
	printf '%s\n' '[cabinet]' 'name = Halle Süd 2' 'languages = en, de' >"$settings.d/a.conf"
	kill -HUP "$daemon_pid"
	eventually property_is Name 'Halle Süd 2'
	expect_equal "$(property Language) $(property Languages)" 'en ["en","de"]'
	expect_status 1 bus call SetLanguage s fr
	expect_match "$errors" 'not on offer; the settings have languages = en, de'
	bus call SetLanguage s DE
	cut_the_power
	gameboardctl attract
	expect_equal "$(property Language)" de
	bus call SetLanguage s en
	test ! -e "$scratch/state/commands.conf"
	stop_daemon
}

test_an_unknown_time_needs_attention() {
	write_settings
	echo 'daily = 09:00-17:00' >"$settings.d/a.conf"
	start_daemon
	property_is TimeUnknown true || skip "this computer knows the time"
	expect_status 1 gameboardctl status
	expect_match "$output" 'Needs attention:.*the time is unknown, so the opening hours are ignored'
	stop_daemon
}

test_bad_commands_are_refused_with_the_cause() {
	start_daemon
	expect_status 2 gameboardctl start snak
	expect_match "$errors" "no game 'snak'; the nearest is 'snake'"
	expect_status 2 gameboardctl start snake $'fats\e[2J'
	expect_match "$errors" "no mode 'fats\?\[2J'"
	expect_status 2 gameboardctl press 0 purple
	expect_status 2 gameboardctl volume 101
	expect_status 2 gameboardctl message $'caf\xe9'
	# The message cuts this name inside its last character.
	expect_status 1 bus call ResetScores ss "$(printf 'a%.0s' {1..39})é" ''
	expect_match "$errors" "there is no game 'a+\?'"
	expect_status 1 bus call SetVolume u 101
	expect_status 1 bus call PressButton uu 4 0
	expect_status 1 bus call PressButton uu 0 10001
	expect_status 1 bus call ShowMessage su "$(printf %241s '')" 1
	expect_status 1 bus call ShowMessage su late 86401
	expect_status 1 bus set-property Volume u 1
	status_gives '[.state, .volume]' '["attract",70]'

	bus call --expect-reply=no PressButton uu 2 10000
	eventually property_is State game
	expect_status 1 gameboardctl press green
	expect_match "$errors" 'another call is holding button 2'
	stop_daemon
}

test_a_screenshot_shows_a_message_until_it_is_taken_away() {
	start_daemon
	gameboardctl start arkanoid
	gameboardctl screenshot "$scratch/plain.png"
	expect_equal "$(od -An -tx1 -j 12 -N 12 "$scratch/plain.png")" \
		' 49 48 44 52 00 00 02 80 00 00 01 e0'
	gameboardctl message --seconds 0 -- '--help 100%s %n' $'für\nKinder, at the front desk'
	# The ball waits for a press, so only the message can make the file this much larger.
	(($(gameboardctl screenshot - | wc -c) > $(wc -c <"$scratch/plain.png") + 1000))
	gameboardctl message ''
	(($(gameboardctl screenshot - | wc -c) < $(wc -c <"$scratch/plain.png") + 1000))
	expect_status 1 gameboardctl screenshot /dev/full
	stop_daemon
}

test_a_bad_reload_keeps_the_old_settings_and_its_text_stays_text() {
	local name=$'"a\nb\e[2J\xff.conf'

	start_daemon
	start_watching
	gameboardctl start snake
	printf '%s\n' 'volume = 20' 'daily = closed' 'trust_clock = on' >"$settings.d/a.conf"
	echo 'volme = 1' >"$settings.d/$name"
	kill -HUP "$daemon_pid"
	eventually seen '"fault"'
	status_gives '[.volume, .open, .health.settings.state]' '[70,true,"faulty"]'
	expect_match "$(events fault '[.part, .state, .detail, .remedy]')" \
		'^\["settings","faulty",".*/\\"a\?b\?\[2J\?\.conf:1: .*","The old settings stay'
	expect_match "$(tail -1 "$scratch/log")" "^settings faulty: .*\"a\?b\?\[2J\?\.conf:1: .*'volume'"

	rm "$settings.d/$name"
	kill -HUP "$daemon_pid"
	eventually seen '"open":false'
	status_gives '[.game, .volume, .health.settings.state]' '["snake",20,"ok"]'
	gameboardctl attract
	expect_equal "$(property State)" asleep
	stop_daemon
}

test_a_start_with_a_bad_file_uses_the_last_good_settings() {
	write_settings
	printf '%s\n' 'volume = 30' 'daily = closed' 'trust_clock = on' >"$settings.d/a.conf"
	start_daemon
	gameboardctl volume 10
	stop_daemon
	printf '%s\n' 'volume = 3O' 'daily = 9-5' >"$settings.d/a.conf"
	for _ in 1 2; do
		start_daemon
		status_gives '[.volume, .state, .health.settings.state, .health.settings.remedy[:22]]' \
			'[10,"asleep","faulty","The last good settings"]'
		stop_daemon
	done
}

test_with_no_good_settings_yet_only_bad_lines_are_skipped() {
	write_settings
	printf '%s\n' 'rotation = 45' 'volume = 20' >"$settings.d/a.conf"
	start_daemon
	status_gives '[.volume, .health.settings.state]' '[20,"faulty"]'
	gameboardctl volume 10
	stop_daemon

	# The default that stands in for a bad line is no new volume.
	echo 'volume = 2O' >"$settings.d/a.conf"
	start_daemon
	echo 'volume = 20' >"$settings.d/a.conf"
	reload
	status_gives '[.volume, .health.settings.state]' '[10,"ok"]'
	stop_daemon
}

# The unit's two steps. The call waits until the daemon has taken the signal.
reload() {
	kill -HUP "$daemon_pid"
	property State >/dev/null
	gameboardd --check-config --quiet --config "$settings"
}

test_a_reload_and_its_exit_status_agree() {
	start_daemon
	echo 'volume = 11' >"$settings.d/a.conf"
	mkdir "$scratch/levels"
	echo 'These are our levels.' >"$scratch/levels/README"
	expect_status 1 reload
	status_gives '[.volume, .health.settings.state]' '[70,"faulty"]'
	rm "$scratch/levels/README"
	mkfifo "$settings.d/f.conf"
	expect_status 1 reload
	status_gives '[.volume, .health.settings.detail[-18:]]' '[70,"not a regular file"]'
	rm "$settings.d/f.conf"
	reload
	status_gives '[.volume, .health.settings.state]' '[11,"ok"]'
	stop_daemon
}

# expect_play_without_storage CAUSE
expect_play_without_storage() {
	gameboardctl start simon
	expect_equal "$(property GameState)" playing
	expect_status 1 gameboardctl status
	expect_match "$output" "Needs attention:.*storage faulty: scores are not being saved.*$1"
	expect_match "$(property Status)" 'FAULT in storage'
	stop_daemon
}

test_it_plays_on_a_read_only_state_folder_and_says_so() {
	mkdir -m 555 "$scratch/state"
	[ "$UID" != 0 ] || launcher=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
	start_daemon
	expect_play_without_storage read-only
}

test_it_plays_when_no_file_can_grow_and_says_so() {
	launcher=(prlimit --fsize=4096)
	start_daemon
	expect_play_without_storage 'disk'
}

test_the_bus_may_come_late_and_restart() {
	export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$scratch/bus
	launch_daemon
	eventually grep -q 'Not on the system bus' "$scratch/log"
	expect_status 3 gameboardctl status
	expect_match "$errors" 'cannot reach the system bus'
	start_bus
	eventually property_is State attract
	gameboardctl start snake
	kill "$bus_pid"
	wait "$bus_pid" || true
	start_bus
	eventually property_is Game snake
	stop_daemon
}

resident_kib() {
	awk '/^VmRSS/ { print $2 }' "/proc/$daemon_pid/status"
}

flood() {
	background bus-flood "$DBUS_SYSTEM_BUS_ADDRESS" "$1" >"$scratch/flood"
	flood_pid=$!
	eventually test -s "$scratch/flood"
}

# This bus soon stops reading from the daemon, which must not keep the answers instead.
test_a_client_that_floods_and_never_reads_makes_no_memory_grow() {
	local before

	start_bus '<limit name="max_incoming_bytes">20000</limit>
		<limit name="max_replies_per_connection">100000</limit>'
	ASAN_OPTIONS=quarantine_size_mb=0:thread_local_quarantine_size_kb=0 start_daemon
	start_watching
	flood 1000
	before=$(resident_kib)
	kill "$flood_pid"
	rm "$scratch/flood"
	flood 6000
	(($(resident_kib) - before < 2048)) || fail "it grew from $before to $(resident_kib) KiB"

	# It goes on meanwhile, and what it could not announce is made good.
	echo 'volume = 20' >"$settings.d/a.conf"
	kill -HUP "$daemon_pid"
	eventually grep -q Reloaded "$scratch/log"
	kill "$flood_pid"
	eventually seen '"volume":20'
	stop_daemon
}

run_tests
