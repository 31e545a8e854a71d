# SPDX-License-Identifier: GPL-2.0-or-later
# From the rig's changes, the whole periods of one line: hundredths of a hertz, and percent high.
$2 != line { next }
$3 == 0 { fell = $1; next }
{
	if (rises++)
		high += fell - rose
	else
		first = $1
	rose = $1
}
END {
	if (rises < 2)
		print 0, 0
	else
		printf "%.0f %.0f\n", 1e8 * (rises - 1) / (rose - first), 100 * high / (rose - first)
}
