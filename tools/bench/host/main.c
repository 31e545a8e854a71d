// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/frame_figures.h"
#include "tools/bench/host/sdl_peer.h"

int main(int argc, char **argv)
{
	static const struct method timed = {
		.prefix = "",
		.seconds = 60,
		.stretches = 20,
		.timed_frames = 13,
		.paced = true,
		.tries = 3,
		.other_peer = &sdl_painter,
	};

	return frame_figures(&timed, argc, argv);
}
