/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A property of a KMS object, looked up by its name. */
#ifndef GAMEBOARD_DISPLAY_PROPERTY_H
#define GAMEBOARD_DISPLAY_PROPERTY_H

#include <stdint.h>

struct property {
	uint32_t id; /* 0 if the object has no such property */
	uint64_t value;
};

struct property property_find(int fd, uint32_t object, const char *name);

#endif
