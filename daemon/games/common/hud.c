// SPDX-License-Identifier: GPL-2.0-or-later
#include "games/common/hud.h"

#include "core/area.h"
#include "games/common/easing.h"

#define MARGIN 14
#define MIDDLE (HUD_HEIGHT / 2 - 1)
#define BANNER_RISE_US (300 * US_PER_MS)
#define TITLE_SLIDE_US (400 * US_PER_MS)

static struct box in_bar(const struct scene *scene, int x, int width, int height)
{
	return box_at(x, scene_bounds(scene).y + MIDDLE - height / 2, width, height);
}

void hud_empty_bar(struct scene *scene)
{
	struct box bar = scene_bounds(scene);

	scene_rect(scene, box_cut_top(&bar, HUD_HEIGHT - 2), COLOUR_CARD);
	scene_rect(scene, box_cut_top(&bar, 2), COLOUR_LINE);
}

void hud_bar(struct scene *scene, uint32_t colour, const char *title, const char *score_label,
	     int score)
{
	struct box bar = scene_bounds(scene);

	hud_empty_bar(scene);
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

	/* With one button, the cabinet says what a press does. */
	if (buttons && scene->one_button)
		return;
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

static void draw_frame(struct scene *scene, struct box card, uint32_t colour)
{
	scene_round_rect(scene, box_inset(card, -3, -3), 23, colour);
	scene_round_rect(scene, card, 20, COLOUR_BACKGROUND);
}

struct box hud_card(struct scene *scene, int64_t age_us, struct point size, uint32_t colour)
{
	int y = FIELD_HEIGHT / 2 + 24 - 24 * ease_out(animate(scene, age_us, BANNER_RISE_US)) / 100;
	struct box card = box_around(FIELD_WIDTH / 2, y, size.x, size.y);

	draw_frame(scene, card, colour);
	return card;
}

void hud_banner(struct scene *scene, int64_t age_us, uint32_t colour, const char *text)
{
	struct box card = hud_card(scene, age_us, (struct point){ 400, 96 }, colour);

	scene_paragraph(scene, box_inset(card, 20, 6), (struct text_style){ 56, ALIGN_CENTRE },
			colour, text);
}

/* It fades while it slides a short way, because letters that sweep across the field flash. */
void hud_title(struct scene *scene, int64_t age_us, int y, uint32_t colour, const char *label,
	       int number, const char *name)
{
	int in = animate(scene, age_us, TITLE_SLIDE_US);
	int out = animate(scene, age_us - HUD_TITLE_US + TITLE_SLIDE_US, TITLE_SLIDE_US);
	int alpha = (in - out) * 0xff / 100;
	struct box card = box_around(
		FIELD_WIDTH / 2, y + lerp(-24, 0, ease_overshoot(in)) - ease_in(out) / 6, 360, 84);
	struct box line = box_at(card.x + 20, card.y + 11, card.w - 40, 18);

	if (out == 100)
		return;
	scene_round_rect(scene, card, 20, WITH_ALPHA(COLOUR_BACKGROUND, alpha));
	scene_round_rect(scene, box_at(card.x + 130, card.y + card.h - 4, card.w - 260, 4), 2,
			 WITH_ALPHA(colour, alpha));
	if (number)
		scene_textf(scene, line, ALIGN_CENTRE, WITH_ALPHA(COLOUR_MUTED, alpha), "%s %d",
			    label, number);
	else
		scene_text(scene, line, ALIGN_CENTRE, WITH_ALPHA(COLOUR_MUTED, alpha), label);
	scene_text(scene, box_at(line.x, card.y + 35, line.w, 36), ALIGN_CENTRE,
		   WITH_ALPHA(colour, alpha), name);
}

void hud_health(struct scene *scene, int64_t age_us, int health, int full)
{
	struct box bar = box_around(FIELD_WIDTH / 2, HUD_HEIGHT + 12, 320, 8);
	int filled = lerp(0, bar.w, ease_out(animate(scene, age_us, US_PER_S)));

	scene_round_rect(scene, box_inset(bar, -4, -4), 8, COLOUR_MUTED);
	scene_round_rect(scene, box_inset(bar, -3, -3), 7, COLOUR_BACKGROUND);
	bar.w = min(filled, (bar.w * health + full - 1) / full);
	scene_round_rect(scene, bar, 4, COLOUR_WARNING);
}
