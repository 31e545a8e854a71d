# shellcheck shell=bash disable=SC2154 # $scratch, $output and $errors, from tap.sh
# SPDX-License-Identifier: GPL-2.0-or-later
# For the tests of gameboardctl setup: a Raspberry Pi's boot partition in a scratch folder.

# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

PATH=$BUILD:$PATH
# shellcheck disable=SC2034
STOCK='# For more options see the manual\ndtparam=audio=on\n\n[cm4]\notg_mode=1\n\n[pi4]\narm_boost=1\n'

# given PRINTF-FORMAT
given() {
	boot=$scratch/boot/firmware
	config=$boot/config.txt
	mkdir -p "$boot"
	# shellcheck disable=SC2059
	printf "$1" | tee "$scratch/original" >"$config"
}

# shellcheck disable=SC2120 # most callers give arguments
setup() {
	gameboardctl setup --config "$config" "$@"
}

# The overlay and gpio lines that a model's firmware would act on: 98 columns, and its own sections.
seen_by() {
	tr -d '\r' <"$config" | cut -c -98 | awk -v model="[$1]" '
		BEGIN { on = 1 }
		/^\[/ { on = $0 == "[all]" || $0 == model; next }
		on && /^(dtoverlay|dtparam|gpio)=/' | xargs
}

unchanged() {
	cmp "$config" "$scratch/original"
}
