// SPDX-License-Identifier: GPL-2.0-or-later
/* The price and the credit: a band along the foot of the screen, and a line on the LCD. */
#include <stdio.h>

#include "cabinet/widgets.h"

#define BAND_HEIGHT 36
#define BAND_WIDTH 600
#define TEXT_SIZE 20

static struct amount_text money(const struct cabinet *cabinet, int amount)
{
	return amount_text(cabinet->credits.tariff.currency, amount);
}

static bool is_highlighted(const struct cabinet *cabinet)
{
	return cabinet->credits.tariff.price && cabinet->credits.highlight_until_us &&
	       cabinet->view != VIEW_SERVICE;
}

/* Attract's game has no band, so that the band does not burn into the screen. */
static bool has_band(const struct cabinet *cabinet)
{
	enum view_id view = cabinet->view;

	return cabinet->credits.tariff.price && !attract_is_playing(cabinet) &&
	       (view == VIEW_ATTRACT || view == VIEW_LANGUAGE || view == VIEW_MENU ||
		view == VIEW_HOWTO);
}

static enum cabinet_message invitation(const struct cabinet *cabinet)
{
	return credits_suffice(cabinet) ? CABINET_PRESS_ANY_BUTTON : CABINET_INSERT_COIN;
}

const char *credits_invitation(const struct cabinet *cabinet)
{
	return cabinet_text(cabinet, invitation(cabinet));
}

void credits_panel(const struct cabinet *cabinet, struct panel *panel)
{
	const struct credits *credits = &cabinet->credits;
	struct amount_text credit = money(cabinet, credits->credit);
	bool waiting = cabinet->view == VIEW_ATTRACT ||
		       (cabinet->view == VIEW_HOWTO && !credits_suffice(cabinet));

	/* With no game to play, the LCD must not ask for money. */
	if (!cabinet->platform.has_screen && !mode_without_screen(cabinet))
		return;
	if (!credits->tariff.price || !(waiting || is_highlighted(cabinet)))
		return;
	if (!credits_suffice(cabinet))
		snprintf(panel->lcd, sizeof(panel->lcd), "%s %s/%s", credits_invitation(cabinet),
			 credit.text, money(cabinet, credits->tariff.price).text);
	else
		snprintf(panel->lcd, sizeof(panel->lcd), "%s %s%s%s",
			 cabinet_text(cabinet, CABINET_CREDIT), credit.text,
			 is_highlighted(cabinet) ? "" : " - ",
			 is_highlighted(cabinet) ? "" : credits_invitation(cabinet));
	panel->lcd_english = cabinet_message(invitation(cabinet))->english;
}

void credits_make_room(const struct cabinet *cabinet, struct scene *scene)
{
	if (has_band(cabinet))
		box_cut_bottom(&scene->area, scene_scaled(scene, BAND_HEIGHT));
}

static void draw_amount(const struct cabinet *cabinet, struct scene *scene, struct box box,
			enum cabinet_message label, int amount, uint32_t colour)
{
	scene_textf(scene, box_centred(box, box.w - 8, scene_scaled(scene, TEXT_SIZE)),
		    ALIGN_CENTRE, colour, "%s %s", cabinet_text(cabinet, label),
		    money(cabinet, amount).text);
}

/* The band fills as the credit nears the price. */
static void draw_progress(const struct cabinet *cabinet, struct scene *scene, struct box band)
{
	const struct credits *credits = &cabinet->credits;
	struct box line = box_cut_bottom(&band, 3);
	int64_t paid = min(credits->credit, credits->tariff.price);

	scene_rect(scene, line, COLOUR_LINE);
	scene_rect(scene, box_cut_start(scene, &line, (int)(line.w * paid / credits->tariff.price)),
		   credits_suffice(cabinet) ? COLOUR_SUCCESS : COLOUR_ACCENT);
}

static void draw_band(const struct cabinet *cabinet, struct scene *scene, struct box band)
{
	bool lit = is_highlighted(cabinet), enough = credits_suffice(cabinet);
	bool asks = !enough && cabinet->view != VIEW_ATTRACT; /* attract asks in its own way */
	struct box row = box_centred(band, scene_scaled(scene, BAND_WIDTH), band.h);
	int width = row.w / (asks ? 3 : 2);

	scene_rect(scene, band, lit ? COLOUR_LINE : COLOUR_BACKGROUND);
	draw_progress(cabinet, scene, band);
	draw_amount(cabinet, scene, box_cut_start(scene, &row, width), CABINET_PRICE,
		    cabinet->credits.tariff.price, COLOUR_TEXT);
	draw_amount(cabinet, scene, box_cut_end(scene, &row, width), CABINET_CREDIT,
		    cabinet->credits.credit, enough ? COLOUR_SUCCESS : COLOUR_TEXT);
	if (!asks)
		return;
	if (lit)
		scene_round_rect(scene, box_inset(row, 0, 4), 8, COLOUR_ACCENT);
	scene_text(scene, box_centred(row, row.w - 8, scene_scaled(scene, TEXT_SIZE)), ALIGN_CENTRE,
		   lit ? COLOUR_BACKGROUND : COLOUR_ACCENT, credits_invitation(cabinet));
}

/* Over a game, a coin shows only for a moment, and in a corner. */
static void draw_badge(const struct cabinet *cabinet, struct scene *scene, struct box band)
{
	struct box badge = box_inset(box_cut_end(scene, &band, scene_scaled(scene, 180)), 4, 3);

	scene_round_rect(scene, badge, badge.h / 2, COLOUR_LINE);
	draw_amount(cabinet, scene, box_inset(badge, 6, 0), CABINET_CREDIT, cabinet->credits.credit,
		    COLOUR_TEXT);
}

void credits_draw(const struct cabinet *cabinet, struct scene *scene, const struct box *area)
{
	struct box rest = *area, band = box_cut_bottom(&rest, scene_scaled(scene, BAND_HEIGHT));

	if (has_band(cabinet))
		draw_band(cabinet, scene, band);
	else if (is_highlighted(cabinet))
		draw_badge(cabinet, scene, band);
}
