#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# The installed exhibit.md, followed under the shipped unit's sandbox. It goes on from the last file.
# shellcheck source=tests/vm/boots/service/cabinet.sh
. /tests/vm/boots/service/cabinet.sh

# screen_has PATTERN: a run of pixels, as grep's pattern for their red, green and blue bytes.
screen_has() {
	screendump exhibit
	LC_ALL=C grep -qaP "$1" /share/exhibit.ppm
}

test_the_exhibit_shows_and_sounds() {
	local hz

	cd "$scratch" || return
	sample-media
	patiently healthy screen,sound
	# The preview is left to the host's test, as it is slow under emulation.
	# shellcheck disable=SC2016 # Markdown
	sed -n '/^```sh/,/^```$/{/^```\|preview/d; s/^sudo //; p}' /usr/share/doc/gameboard/exhibit.md |
		bash -e >/dev/null
	call Attract
	patiently screen_has '(\xff\x00\xff){40}'
	screen_has '([\x08-\x28][\x30-\x58][\x10-\x20]){40}'

	# Snake is silent at first, so all that is heard is the theme's music.
	listen hw:Loopback,1 1 >heard &
	eventually grep -q RUNNING /proc/asound/Loopback/pcm1c/sub0/status
	call StartGame ss snake classic
	sleep 0.5
	call Attract
	wait $!
	read -r hz _ <heard
	((hz > 180 && hz < 220)) || fail "music of 200 Hz was heard as $(<heard)"

	call StartGame ss quiz Owls
	eventually shows 1110 lamps
	expect_equal "$(logged -b | grep -iE 'fontconfig|pango|glib|owls' || true)" ''
	healthy settings,screen,sound
}

run_tests
