# SPDX-License-Identifier: GPL-2.0-or-later
# From the rig's changes, what each multiplexed digit showed, and anything that makes a ghost.
# Segments are on lines 42 to 49, starting at the levels in "segments"; digits on 32 to 39.
BEGIN {
	for (bit = 0; bit < 8; bit++)
		level[bit] = substr(segments, bit + 1, 1) + 0
	dark_since = -1000
}
$2 >= 42 && $2 <= 49 {
	if (lit || $1 - dark_since < 50)
		ghosts++
	level[$2 - 42] = $3
}
$2 >= 32 && $2 <= 39 && $3 {
	if (lit++)
		ghosts++
	shape = 0
	for (bit = 7; bit >= 0; bit--)
		shape = 2 * shape + level[bit]
	shape = sprintf("%02x", shape)
	if (turns[$2]++ && shown[$2] != shape)
		ghosts++
	shown[$2] = shape
}
$2 >= 32 && $2 <= 39 && !$3 {
	lit--
	dark_since = $1
}
END {
	for (line = 32; turns[line]; line++) {
		printf "%s ", shown[line]
		if (turns[32] - turns[line] > 1 || turns[line] - turns[32] > 1)
			printf "uneven "
	}
	print "ghosts=" ghosts + 0, "frames=" turns[32]
}
