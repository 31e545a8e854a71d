// SPDX-License-Identifier: GPL-2.0-or-later
/* The guest's clock counts instructions, so neither pacing nor a second try would change a figure. */
#include "tools/bench/frames/frame_figures.h"

int main(int argc, char **argv)
{
	static const struct method counted = {
		.prefix = "arm64_",
		.seconds = 12,
		.stretches = 6,
		.timed_frames = 12,
		.tries = 1,
	};

	return frame_figures(&counted, argc, argv);
}
