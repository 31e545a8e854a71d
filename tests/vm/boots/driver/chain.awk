# SPDX-License-Identifier: GPL-2.0-or-later
# From the rig's changes, the bytes shifted in before each latch, the nearest register first.
# Give "data" if that line starts high.
$2 == 10 { data = $3 }
$2 == 11 && $3 { bits[count++] = data }
$2 == 8 && $3 {
	text = ""
	for (at = count - 8; at >= 0; at -= 8) {
		byte = 0
		for (bit = 0; bit < 8; bit++)
			byte = 2 * byte + bits[at + bit]
		text = text sprintf(" %02x", byte)
	}
	print count % 8 ? "torn" : substr(text, 2)
	count = 0
}
