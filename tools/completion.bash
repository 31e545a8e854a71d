# shellcheck shell=bash
# SPDX-License-Identifier: GPL-2.0-or-later
# Completion for gameboardctl and the other programs. Commands and options come from
# their --help, so they are never out of date.

# The running cabinet's games, or the modes of one.
_gameboard_games() {
	local -a pairs
	local i

	# busctl quotes each name, and escapes it as C does.
	mapfile -t pairs < <(busctl --timeout=1 get-property org.gameboard.Cabinet1 \
		/org/gameboard/Cabinet1 org.gameboard.Cabinet1 Games 2>/dev/null |
		grep -oP '"(\\.|[^"\\])*"' | sed 's/^"//; s/"$//; s/\\\(["'\'']\)/\1/g')
	for ((i = 0; i < ${#pairs[@]}; i += 2)); do
		if [ $# = 0 ]; then
			echo "${pairs[i]}"
		elif [ "$1" = "${pairs[i]}" ]; then
			# Quoted twice: compgen expands its words, and then the shell reads the result.
			# shellcheck disable=SC2059 # the format's octal escapes are the name's bytes
			printf '%q\n' "$(printf %q "$(printf -- "${pairs[i + 1]//%/%%}")")"
		fi
	done
}

_gameboard_takes_value() {
	[[ $1 =~ ^--(config|output|players|png|root|state|overlay|rotate|size|require|count|seconds|since|until|month|wait)$ ||
		$1 == --*-[mu]s ]]
}

# This and the next print the words that may follow, or / for any file.
_gameboard_values() {
	case $1 in
	--config | --output | --png | --root | --state) echo / ;;
	--overlay) echo gameboard gameboard-{modules,minimal,vga666,stock} ;;
	--month) echo last ;;
	--rotate) echo 0 90 180 270 ;;
	--size) echo 640x480 1280x720 1920x1080 ;;
	--require) echo buttons switches lamps tally digits lcd speaker screen sound storage ;;
	esac
}

# _gameboard_operands COMMAND OPERANDS-SO-FAR...
_gameboard_operands() {
	case $1:$# in
	start:[12] | scores:[12]) _gameboard_games "${@:2}" ;;
	press:*) echo yellow red green blue left up right down ;;
	learn:*) echo {,p2_}{left,up,right,down,button{1..4},confirm,back,yellow,red,green,blue} coin service ;;
	capture:1) echo yellow red green blue reset start screen service ;;
	selftest:*) echo buttons switches lamps tally digits lcd speaker strip relays cec coins ;;
	stats:1) echo plays summary days hours lengths languages assists buttons questions scripted ;;
	recordings:1) echo last ;;
	recordings:2 | backup:1 | restore:1 | screenshot:1 | replay:1 | debounce:1) echo / ;;
	theme:1) echo new ;;
	theme:2 | preview:1 | report:1) echo / ;;
	esac
}

_gameboard() {
	local program=$1 typed=$2 previous=$3 words i
	local -a operands=()

	for ((i = 1; i < COMP_CWORD; i++)); do
		[[ ${COMP_WORDS[i]} == -?* ]] || _gameboard_takes_value "${COMP_WORDS[i - 1]}" ||
			operands+=("${COMP_WORDS[i]}")
	done

	if _gameboard_takes_value "$previous"; then
		words=$(_gameboard_values "$previous")
	elif [[ $typed == -* ]]; then
		words="--help $("$program" "${operands[@]:0:1}" --help 2>/dev/null |
			sed 's/[^-a-z]/\n/g' | sed -n '/^--[a-z]/p')"
	elif [ ${#operands[@]} != 0 ]; then
		words=$(_gameboard_operands "${operands[@]}")
	else
		words=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][-a-z]*\) .*/\1/p')
	fi

	if [ "$words" = / ]; then
		COMPREPLY=()
		compopt -o default
	else
		mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed" | sort -u)
	fi
}

complete -F _gameboard gameboardctl gameboardd gameboard-sim gameboard-bridge
