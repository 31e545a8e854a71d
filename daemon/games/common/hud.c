// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/hud.h"

#include "core/area.h"
#include "games/common/effects.h"

#define MARGIN 14
#define MIDDLE (HUD_HEIGHT / 2 - 1)
#define BANNER_RISE_US (300 * US_PER_MS)

static struct box in_bar(const struct scene *scene, int x, int width, int height)
{
	return box_at(x, scene_bounds(scene).y + MIDDLE - height / 2, width, height);
}

void hud_bar(struct scene *scene, uint32_t colour, const char *title, const char *score_label,
	     int score)
{
	struct box bar = scene_bounds(scene);

	scene_rect(scene, box_cut_top(&bar, HUD_HEIGHT - 2), COLOUR_CARD);
	scene_rect(scene, box_cut_top(&bar, 2), COLOUR_LINE);
	scene_text(scene, in_bar(scene, bar.x + MARGIN, 170, 20), ALIGN_LEFT, colour, title);
	hud_figure(scene, bar.x + bar.w - MARGIN - 56, score_label, score);
}

void hud_label(struct scene *scene, int x, const char *label)
{
	scene_text(scene, in_bar(scene, x - 88, 80, 14), ALIGN_RIGHT, COLOUR_MUTED, label);
}

void hud_figure(struct scene *scene, int x, const char *label, int number)
{
	hud_label(scene, x, label);
	scene_textf(scene, in_bar(scene, x, 56, 24), ALIGN_LEFT, COLOUR_TEXT, "%d", number);
}

void hud_lives(struct scene *scene, int x, int icon, uint32_t colour, int lives, int slots)
{
	for (int i = 0; i < max(lives, slots); i++)
		scene_sprite(scene, in_bar(scene, x + i * 23, 20, 20), icon,
			     i < lives ? colour : WITH_ALPHA(colour, 0x30));
}

void hud_hint(struct scene *scene, int y, unsigned int buttons, const char *text)
{
	int icons = 26 * __builtin_popcount(buttons);
	struct box card = box_around(FIELD_WIDTH / 2, y, buttons ? 220 + icons : 400, 36);
	int x = card.x + 16;

	scene_round_rect(scene, box_around(FIELD_WIDTH / 2, y, card.w + 4, card.h + 4), 20,
			 COLOUR_LINE);
	scene_round_rect(scene, card, 18, COLOUR_BACKGROUND);
	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (!(buttons & BIT(button)))
			continue;
		scene_sprite(scene, box_at(x, y - 11, 22, 22), button_icon(button),
			     button_colour(button));
		x += 26;
	}
	scene_paragraph(scene, box_at(x, y - 16, card.w - 32 - icons, 32),
			(struct text_style){ 20, ALIGN_CENTRE }, COLOUR_TEXT, text);
}

void hud_banner(struct scene *scene, int64_t age_us, uint32_t colour, const char *text)
{
	int y = FIELD_HEIGHT / 2 + 24 - 24 * ease_out(animate(scene, age_us, BANNER_RISE_US)) / 100;

	scene_round_rect(scene, box_around(FIELD_WIDTH / 2, y, 406, 102), 23, colour);
	scene_round_rect(scene, box_around(FIELD_WIDTH / 2, y, 400, 96), 20, COLOUR_BACKGROUND);
	scene_paragraph(scene, box_around(FIELD_WIDTH / 2, y, 360, 84),
			(struct text_style){ 56, ALIGN_CENTRE }, colour, text);
}
