#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Only a Pi's firmware applies config.txt parameters, so each is read back from the compiled
# overlay instead: a line for each target, with the cell that it would replace.
# shellcheck source=tests/kernel/lib.sh
. tests/kernel/lib.sh

build_overlays

# describe_target NODE PROPERTY[:OFFSET][=VALUE]
describe_target() {
	local cells

	if [[ $2 =~ ^([^:]+):([0-9]+) ]] && cells=$(fdtget "$blob" "$1" "${BASH_REMATCH[1]}" 2>&-); then
		((BASH_REMATCH[2] % 4 == 0)) || fail "$2 is not at a cell"
		read -ra cells <<<"$cells"
		echo "${1##*/} $2 was ${cells[BASH_REMATCH[2] / 4]}"
	else
		echo "${1##*/} $2"
	fi
}

# A parameter is a list of targets: a phandle, then a string.
describe_parameter() {
	local bytes phandle target

	bytes=$(fdtget -t bx "$blob" /__overrides__ "$1")
	while [[ "$bytes " =~ ^0\ 0\ 0\ ([0-9a-f]+)\ (([0-9a-f]{2}\ )+)0\ (.*)$ ]]; do
		phandle=$((0x${BASH_REMATCH[1]}))
		target=" ${BASH_REMATCH[2]% }"
		bytes=${BASH_REMATCH[4]% }
		printf -v target %b "${target// /\\x}"
		echo "$1 $(describe_target "${nodes[phandle]}" "$target")"
	done
	[ -z "$bytes" ] || fail "$1 is malformed"
}

describe_parameters() {
	local blob=$BUILD/$1.dtbo nodes=(fragments) name node

	for name in $(fdtget -p "$blob" /__symbols__); do
		node=$(fdtget "$blob" /__symbols__ "$name")
		nodes[$(fdtget "$blob" "$node" phandle)]=$node
	done
	for name in $(fdtget -p "$blob" /__overrides__); do
		describe_parameter "$name"
	done
}

# expect_parameters OVERLAY, with the lines wanted on standard input.
expect_parameters() {
	describe_parameters "$1" >"$scratch/found"
	silently diff <(sort) <(sort "$scratch/found")
}

# pins NAME:NODE:PIN...
pins() {
	local name node pin

	printf '%s\n' "$@" | while IFS=: read -r name node pin; do
		echo "${name}_pin $node gpios:4 was $pin"
	done
}

buttons_and_lamps() {
	printf '%s\n' "buttons_active_high button@"{0..3}" gpios:8=32 was 17" \
		"press_us button@"{0..3}" press-debounce-us:0" \
		"release_us button@"{0..3}" release-debounce-us:0" \
		"lamps lamp-"{0..3}" status" "lamps_active_low lamp-"{0..3}" gpios:8 was 0"
}

reference_pins() {
	pins button0:button@0:5 button1:button@1:6 button2:button@2:16 button3:button@3:26 \
		lamp0:lamp-0:17 lamp1:lamp-1:27 lamp2:lamp-2:22 lamp3:lamp-3:23
}

# switches FLAGS-IF-ON-WHEN-CLOSED FLAGS-IF-ON-WHEN-OPEN, then their four nodes.
switches() {
	printf '%s\n' "switches "{"$3","$4","$5","$6"}" status" \
		"reset $3 status" "start $4 status" "screen $5 status" "service $6 status" \
		"reset_inverted $3 gpios:8=16 was $1" "start_inverted $4 gpios:8=17 was $2" \
		"screen_inverted $5 gpios:8=17 was $2" "service_inverted $6 gpios:8=16 was $1"
}

extras() {
	printf '%s\n' "switch_us button@"{4..7}" "{press,release}"-debounce-us:0 was 20000" \
		"tally tally-"{0..9}" status" "tally_active_low tally-"{0..9}" active-low?" \
		"digits digits status" "common_anode digits common-anode?" \
		"speaker speaker status" "speaker_active_low speaker active-low?"
}

# lcd RS E D4 D5 D6 D7
lcd() {
	cat <<-END
		lcd gameboard-lcd status
		lcd_linear gameboard-lcd display-width-chars:0=16 was 8
		lcd_linear gameboard-lcd display-height-chars:0=1 was 2
		lcd_rs_pin gameboard-lcd rs-gpios:4 was $1
		lcd_e_pin gameboard-lcd enable-gpios:4 was $2
		lcd_d4_pin gameboard-lcd data-gpios:4 was $3
		lcd_d5_pin gameboard-lcd data-gpios:16 was $4
		lcd_d6_pin gameboard-lcd data-gpios:28 was $5
		lcd_d7_pin gameboard-lcd data-gpios:40 was $6
	END
}

test_the_minimal_board() {
	{
		buttons_and_lamps
		reference_pins
	} | expect_parameters gameboard-minimal
}

test_the_reference_board() {
	{
		buttons_and_lamps
		reference_pins
		switches 17 16 button@{4..7}
		pins reset:button@4:4 start:button@5:18 screen:button@6:9 service:button@7:3 \
			speaker:speaker:12
		extras
		lcd 25 24 13 19 20 21
		printf '%s\n' "chain "{chain,digits,tally-{0..9}}" status" \
			"chain_data_pin chain data-gpios:4 was 10" \
			"chain_clock_pin chain clock-gpios:4 was 11" \
			"chain_latch_pin chain latch-gpios:4 was 8" \
			"chain_enable_pin chain enable-gpios:4 was 7" \
			"buzzer speaker self-oscillating?" \
			"speaker_pwm fragments +101+102+103" "speaker_pwm speaker gpios?=0"
	} | expect_parameters gameboard
}

# each PARAMETER... -- TARGET...
each() {
	local names=() name

	until [ "$1" = -- ]; do
		names+=("$1")
		shift
	done
	for name in "${names[@]}"; do
		printf "$name %s\n" "${@:2}"
	done
}

modules_digits() {
	each max7219 digits_latch_pin -- {tm1637,ht16k33}' status=disabled' 'max7219 status=okay'
	each ht16k33 digits_address -- {tm1637,max7219}' status=disabled' 'ht16k33 status=okay' \
		'fragments +101'
	printf '%s\n' 'digits digits status' 'digits_brightness digits brightness-percent:0' \
		'digits_clock_pin '{tm1637,max7219}' clock-gpios:4 was 24' \
		'digits_data_pin '{tm1637,max7219}' data-gpios:4 was 25' \
		'digits_latch_pin max7219 latch-gpios:4 was 13' \
		"digits_address ht16k33 i2c-address:0 was $((0x70))"
}

modules_lcd() {
	local name width height

	each lcd_{16x1,linear,16x2,20x4,address} -- {gameboard-lcd,gpio@27}' status=okay' 'fragments +101'
	echo "lcd_address gpio@27 reg:0 was $((0x27))"
	printf '%s\n' '16x1 8 2' 'linear 16 1' '16x2 16 2' '20x4 20 4' | while read -r name width height; do
		echo "lcd_$name gameboard-lcd display-width-chars:0=$width was 16"
		echo "lcd_$name gameboard-lcd display-height-chars:0=$height was 2"
	done
}

test_the_cabinet_of_modules() {
	{
		buttons_and_lamps
		reference_pins
		modules_digits
		modules_lcd
		pins coin:button@8:20 relay0:relay@0:21 relay1:relay@1:19 service:button@7:18 \
			speaker:speaker:12
		each strip strip_leds -- 'strip status=okay' 'fragments +102'
		each coin_{pin,inverted} -- 'button@8 status=okay'
		each speaker_{pin,active_low} buzzer -- 'speaker status=okay'
		for n in 0 1; do
			each "relay$n"_{pin,active_low,max_ms} -- "relay@$n status=okay"
			printf "relay$n%s\n" " relay@$n status" "_active_low relay@$n active-low?" \
				"_max_ms relay@$n max-pulse-ms:0"
		done
		printf '%s\n' 'strip_leds strip led-count:0 was 30' 'coin button@8 status' \
			'coin_inverted button@8 gpios:8=16 was 17' 'service button@7 status' \
			'service_pin button@7 status=okay' 'speaker speaker status' \
			'speaker_active_low speaker active-low?' 'buzzer speaker self-oscillating?'
	} | expect_parameters gameboard-modules
}

test_the_vga666_board() {
	{
		buttons_and_lamps
		switches 1 0 button@{4..7}
		pins button0:button@0:24 button1:button@1:25 button2:button@2:26 button3:button@3:27 \
			lamp0:lamp-0:8 lamp1:lamp-1:9 lamp2:lamp-2:10 lamp3:lamp-3:11 \
			reset:button@4:0 start:button@5:1 screen:button@6:2 service:button@7:3 \
			speaker:speaker:12
		extras
		lcd 10 11 12 13 14 15
		echo "sda_pin gameboard-i2c sda-gpios:4 was 22"
		echo "scl_pin gameboard-i2c scl-gpios:4 was 23"
		for n in 0 1 2 3; do
			echo "expander${n}_address gpio@2$n reg:0 was $((0x2$n))"
		done
	} | expect_parameters gameboard-vga666
}

test_the_board_on_stock_drivers() {
	{
		switches 17 16 button-{reset,start,screen,service}
		pins button0:button-yellow:5 button1:button-red:6 button2:button-green:16 \
			button3:button-blue:26 reset:button-reset:4 start:button-start:18 \
			screen:button-screen:9 service:button-service:3 \
			lamp0:led-0:17 lamp1:led-1:27 lamp2:led-2:22 lamp3:led-3:23
		lcd 25 24 13 19 20 21
		printf '%s\n' "buttons_active_high button-"{yellow,red,green,blue}" gpios:8=32 was 17" \
			"debounce_ms button-"{yellow,red,green,blue}" debounce-interval:0" \
			"lamps gameboard-leds status" "lamps_active_low led-"{0..3}" gpios:8 was 0"
	} | expect_parameters gameboard-stock
}

test_the_manual_has_every_parameter() {
	for overlay in "${overlays[@]}"; do
		for name in $(fdtget -p "$overlay" /__overrides__); do
			grep -qF -e "\`$name\`" -e "\`${name/[0-9]/N}\`" docs/wiring.md ||
				fail "docs/wiring.md lacks $name"
		done
	done
}

run_tests
