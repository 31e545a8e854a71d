/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A part that cannot have one of its lines is left out and listed, and the probe goes on. */
#ifndef GAMEBOARD_LOST_H
#define GAMEBOARD_LOST_H

#include "gameboard.h"

/* An errno that no resource returns, so that only gb_lose_part() leaves a part out. */
#define GB_PART_LOST (-EADDRINUSE)

enum gb_loss {
	GB_LOSS_BUSY, /* another consumer has the line */
	GB_LOSS_REFUSED, /* strict pin muxing keeps it for a peripheral */
	GB_LOSS_NO_CHAIN,
};

/* Log and list that entry @index of @property, which is @line, is lost. Returns GB_PART_LOST. */
int gb_lose_part(struct gb_board *board, struct fwnode_handle *node, const char *property,
		 unsigned int index, u32 line, enum gb_loss loss);

/* Call @get. If that returns GB_PART_LOST, release whatever it took, and return 0. */
int gb_get_part(struct gb_board *board, struct fwnode_handle *node,
		int (*get)(struct gb_board *board, struct fwnode_handle *node));

/* The same for each available child of @node, up to the first error. */
int gb_get_child_parts(struct gb_board *board, struct fwnode_handle *node,
		       int (*get)(struct gb_board *board, struct fwnode_handle *node));

#endif
