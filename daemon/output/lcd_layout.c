// SPDX-License-Identifier: GPL-2.0-or-later
#include "output/lcd_layout.h"

int64_t lcd_layout_fill(struct lcd_layout *layout, const struct panel *panel,
			struct lcd_shape shape, int64_t now_us, struct lcd_frame *frame)
{
	struct lcd_shape one_row = { shape.columns, 1 };
	int64_t next_us = TIME_NEVER;
	size_t rows_used;

	*frame = (struct lcd_frame){};
	lcd_line_set(&layout->text, panel->lcd, panel->lcd_english, now_us);
	rows_used = lcd_line_fit(&layout->text, shape, frame->cells, now_us, &next_us);
	for (int i = 0; i < PANEL_NOTES && (int)rows_used < shape.rows; i++) {
		lcd_line_set(&layout->notes[i], panel->notes[i].text, panel->notes[i].english,
			     now_us);
		rows_used +=
			lcd_line_fit(&layout->notes[i], one_row,
				     frame->cells + rows_used * shape.columns, now_us, &next_us);
	}
	return next_us;
}
