#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# make install and make uninstall, and whether manual pages, completion and debian/ keep up.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"
# shellcheck source=tests/system/daemon.sh
. "$(dirname "$0")/daemon.sh"

top=$(readlink -f "$(dirname "$0")/../..")
# shellcheck source=tools/completion.bash
. "$top/tools/completion.bash"

run_make() {
	env -u MAKEFLAGS -u MAKELEVEL -u PREFIX -u DESTDIR make -s -C "$top" O="$BUILD" "$@" >/dev/null
}

files_in() {
	find "$1" ! -type d -printf '%P\n' | sort | xargs
}

# expect_documented PAGE WORD...
expect_documented() {
	local page word

	(($# > 3)) || fail "too few words to look for in $1"
	page=$(sed 's/\\f[BIP]//g; s/\\-/-/g' "$top/docs/man/$1.in")
	for word in "${@:2}"; do
		[[ $page =~ [^-a-z_]${word}[^-a-z_] ]] || fail "docs/man/$1.in does not mention $word"
	done
}

options_of() {
	"$@" --help | grep -oE -- '--[a-z][-a-z]*'
}

commands() {
	sed -n 's/^COMMAND(\(.*\))$/\1/p' "$top/tools/gameboardctl/commands.def" | tr _ -
}

# completions WORD...: of the last word.
completions() {
	COMP_WORDS=("$@")
	COMP_CWORD=$(($# - 1))
	# shellcheck disable=SC2317 # the real one works only at a prompt
	compopt() { COMPREPLY=(FILES); }
	_gameboard "$1" "${@: -1}" "${@: -2:1}" || true
	echo "${COMPREPLY[*]}"
}

test_a_staged_install_is_whole_and_keeps_an_operators_settings() {
	local stage="$scratch/a stage"
	local settings=$stage/etc/gameboard/gameboard.conf

	run_make DESTDIR="$stage" install
	grep -qx 'ExecStart=/usr/local/bin/gameboardd .*' "$stage"/usr/local/lib/systemd/system/*.service
	test -f "$stage/etc/dbus-1/system.d/org.gameboard.Cabinet1.conf"
	expect_status 1 grep -rIlE "@[A-Z]+@|$scratch" "$stage"
	expect_equal "$(gameboardd --check-config --config "$settings")" \
		"$(gameboardd --check-config --config /dev/null)"

	echo 'volume = 5' >"$settings"
	run_make DESTDIR="$stage" install-settings
	run_make DESTDIR="$stage" uninstall
	expect_equal "$(files_in "$stage") $(<"$settings")" 'etc/gameboard/gameboard.conf volume = 5'

	rm "$settings"
	run_make DESTDIR="$stage" install-settings
	run_make DESTDIR="$stage" uninstall
	expect_equal "$(find "$stage" -path '*/gameboard*')" ''
}

test_a_cabinet_under_another_prefix_stays_there_and_finds_its_overlays() {
	run_make DESTDIR="$scratch/stage" PREFIX=/opt/games install-cabinet
	expect_equal "$(ls "$scratch/stage") $(files_in "$scratch/stage/opt/games/bin")" \
		'opt gameboardctl gameboardd'

	cd "$scratch"
	touch config.txt
	stage/opt/games/bin/gameboardctl setup --config config.txt >/dev/null
	cmp overlays/gameboard.dtbo "$BUILD/gameboard.dtbo"
}

# shellcheck disable=SC2046 # lists of words
test_the_manual_pages_name_every_command_option_and_key() {
	local command

	expect_documented gameboardctl.1 $(commands) $(for command in $(commands); do
		options_of gameboardctl "$command" || true
	done)
	expect_documented gameboardd.8 $(options_of gameboardd)
	expect_documented gameboard-bridge.8 $(options_of gameboard-bridge) \
		$(gameboard-bridge --check-config --config /dev/null | sed -n 's/ =.*//p')
	expect_documented gameboard-sim.6 $(options_of gameboard-sim)
	expect_documented gameboard.conf.5 $(gameboardd --check-config --config /dev/null | sed -n 's/ =.*//p')
}

test_completion_offers_commands_options_and_their_values() {
	expect_equal "$(completions gameboardctl '')" "$(commands | sort | xargs)"
	expect_equal "$(completions gameboardctl sta)" 'start stats status'
	expect_equal "$(completions gameboardctl replay x.rec --r)" --rotate
	expect_equal "$(completions gameboardctl replay --rotate 90 '')" FILES
	expect_equal "$(completions gameboardctl press --hold-ms 50 y)" yellow
	expect_equal "$(completions gameboardctl setup --overlay '')" \
		"$(basename -s .dtso "$top"/dts/*.dtso | sort | xargs)"
	expect_equal "$(completions gameboardd --c)" '--check-config --config'
	expect_equal "$(completions gameboard-sim --config '')" FILES
}

test_completion_asks_the_cabinet_for_its_games() {
	expect_equal "$(completions gameboardctl start '')" ''
	start_daemon
	expect_equal "$(completions gameboardctl start s)" 'simon snake'
	expect_equal "$(completions gameboardctl scores --csv snake f)" 'fast full'
	stop_daemon
}

test_the_example_drop_in_is_understood() {
	expect_match "$(gameboardd --check-config --config "$top/docs/examples/snake-only.conf")" \
		'games = snake:classic.*volume = 25.*title = Serpent'
}

test_the_packages_have_the_programs_version() {
	expect_equal "gameboardd $(sed -n '1s/.*(\(.*\)).*/\1/p' "$top/debian/changelog")" \
		"$(gameboardd --version)"
}

run_tests
