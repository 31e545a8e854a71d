/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef GAMEBOARD_CORE_GEOMETRY_H
#define GAMEBOARD_CORE_GEOMETRY_H

struct point {
	int x, y;
};

struct box {
	int x, y, w, h;
};

static inline struct box box_at(int x, int y, int w, int h)
{
	return (struct box){ x, y, w, h };
}

static inline struct box box_around(int x, int y, int w, int h)
{
	return (struct box){ x - w / 2, y - h / 2, w, h };
}

#endif
