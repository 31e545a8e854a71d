// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/panel.h"

#include <stdio.h>

#include "util/util.h"

void panel_clear(struct panel *panel)
{
	*panel = (struct panel){ .digits = "    " };
}

void panel_set_number(struct panel *panel, int number)
{
	snprintf(panel->digits, sizeof(panel->digits), "%4d", clamp(number, 0, 9999));
}

void panel_set_digits(struct panel *panel, const char *text)
{
	snprintf(panel->digits, sizeof(panel->digits), "%-4.4s", text);
}

void panel_set_lcd(struct panel *panel, const char *text)
{
	utf8_copy(panel->lcd, sizeof(panel->lcd), text, SIZE_MAX);
	panel->lcd_english = NULL;
}

void panel_set_lcd_message(struct panel *panel, const struct language *language,
			   const struct message *message)
{
	panel_set_lcd(panel, translate(language, message));
	panel->lcd_english = message->english;
}
