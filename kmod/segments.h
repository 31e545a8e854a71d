/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Text for seven-segment digits. User space compiles it too.
 * A mask is one digit's segments: bit 0 is a, bit 6 is g and bit 7 is the point.
 */
#ifndef GAMEBOARD_SEGMENTS_H
#define GAMEBOARD_SEGMENTS_H

#include <linux/types.h>
#ifndef __KERNEL__
#include <stddef.h>
#endif

#define SEGMENTS_POINT 0x80
#define SEGMENTS_DIGITS_MAX 8
#define SEGMENTS_TEXT_MAX 255

struct segments_text {
	unsigned int count;
	__u8 masks[SEGMENTS_TEXT_MAX];
};

/*
 * A full stop lights the point of the character before it, if that is still dark.
 * Returns 0, -EMSGSIZE, or -EINVAL for anything but printable ASCII; @text is then unchanged.
 */
int segments_parse(struct segments_text *text, const char *ascii, size_t length);

/*
 * Fill @digits, left to right. A text that fits is padded with blanks; a longer one starts
 * at digit @position, and wraps around.
 */
void segments_window(const struct segments_text *text, unsigned int position, __u8 *digits,
		     unsigned int digit_count);

#endif
