/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A part's outputs, whether they are GPIO lines or on the chain. They start dark, and end dark. */
#ifndef GAMEBOARD_OUTPUTS_H
#define GAMEBOARD_OUTPUTS_H

#include "gameboard.h"

#define GB_OUTPUTS_MAX 64
#define GB_OUTPUTS_ALL U64_MAX

struct gb_outputs {
	unsigned int count;
	bool can_sleep;
	bool inverted;
	struct gb_chain *chain; /* or NULL */
	union {
		struct gpio_desc *lines[GB_OUTPUTS_MAX];
		u32 chain_outputs[GB_OUTPUTS_MAX];
	};
};

/* From "gpios" or "chain-outputs". @outputs must be zeroed, managed memory. */
int gb_outputs_get(struct gb_outputs *outputs, struct gb_board *board, struct fwnode_handle *node,
		   bool inverted);

/* The same, from "@prefix-gpios". */
int gb_outputs_get_lines(struct gb_outputs *outputs, struct gb_board *board,
			 struct fwnode_handle *node, const char *prefix, bool inverted);

/* Bit n of @lit is for output n. Any context, unless @can_sleep is set. */
void gb_outputs_set(struct gb_outputs *outputs, u64 lit);

#endif
