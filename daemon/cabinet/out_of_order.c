// SPDX-License-Identifier: GPL-2.0-or-later
/* An operator has locked play. The screen and the LCD say so, and the buttons do nothing. */
#include "cabinet/widgets.h"

void cabinet_set_out_of_order(struct cabinet *cabinet, const char *text, int64_t now_us)
{
	bool changed = cabinet->out_of_order != !!text;

	cabinet_advance(cabinet, now_us);
	cabinet->out_of_order = text;
	utf8_copy(cabinet->out_of_order_text, sizeof(cabinet->out_of_order_text), text ?: "",
		  MESSAGE_BYTES_MAX);
	if (changed && cabinet->view != VIEW_SERVICE)
		cabinet_rest(cabinet);
}

const char *cabinet_out_of_order_text(const struct cabinet *cabinet)
{
	if (!cabinet->out_of_order || *cabinet->out_of_order_text)
		return cabinet->out_of_order_text;
	return cabinet_text(cabinet, CABINET_OUT_OF_ORDER);
}

static void panel(const struct cabinet *cabinet, struct panel *panel)
{
	panel_set_digits(panel, "----");
	panel_set_lcd(panel, cabinet_out_of_order_text(cabinet));
	panel->lcd_english = cabinet_message(CABINET_OUT_OF_ORDER)->english;
}

static void draw(const struct cabinet *cabinet, struct scene *scene)
{
	struct box card;

	draw_page(scene, cabinet_text(cabinet, CABINET_TITLE), COLOUR_MUTED);
	card = box_centred(page_body(scene), scene_scaled(scene, 540), scene_scaled(scene, 260));
	draw_card(scene, card, COLOUR_WARNING);
	draw_text(scene, box_inset(card, 24, 20), 48, COLOUR_TEXT,
		  cabinet_out_of_order_text(cabinet));
}

const struct view out_of_order_view = { .panel = panel, .draw = draw };
