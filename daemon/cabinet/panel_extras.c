// SPDX-License-Identifier: GPL-2.0-or-later
/* What larger LCDs and the light strip show: further lines of text, and the cabinet's mood. */
#include <stdio.h>
#include <string.h>

#include "cabinet/internal.h"

struct notes {
	const struct language *language;
	struct panel_note *next, *end;
};

/* Adds to the present note, in the visitor's language and in English. */
static void append(struct notes *notes, const char *before, const struct message *message,
		   const char *after)
{
	struct panel_note *note = notes->next;
	size_t text, english;

	if (note == notes->end)
		return;
	text = strlen(note->text);
	english = strlen(note->english);
	snprintf(note->text + text, sizeof(note->text) - text, "%s%s%s%s", text ? " " : "", before,
		 translate(notes->language, message), after);
	snprintf(note->english + english, sizeof(note->english) - english, "%s%s%s%s",
		 english ? " " : "", before, message->english, after);
}

static void end_note(struct notes *notes)
{
	if (notes->next < notes->end && *notes->next->text)
		notes->next++;
}

static void note_message(struct notes *notes, const struct message *message)
{
	append(notes, "", message, "");
	end_note(notes);
}

static void note_score(struct notes *notes, enum cabinet_message label, const struct score *score)
{
	char figure[32];

	snprintf(figure, sizeof(figure), " %d%s%s", score->points, *score->initials ? " " : "",
		 score->initials);
	append(notes, "", cabinet_message(label), figure);
	end_note(notes);
}

static void note_best(struct notes *notes, const struct cabinet *cabinet,
		      const struct catalogue_entry *entry)
{
	const struct score_list *list = cabinet_score_list(cabinet, entry);

	if (list->all_time.count)
		note_score(notes, CABINET_BEST, &list->all_time.best[0]);
}

/* Two to a line, each after its place from the left. */
static void note_buttons(struct notes *notes, const struct message *const labels[BUTTON_COUNT])
{
	int count = 0;

	for (int button = 0; button < BUTTON_COUNT; button++) {
		if (!labels[button])
			continue;
		append(notes, (char[]){ '1' + button, ':', '\0' }, labels[button], "");
		if (++count % 2 == 0)
			end_note(notes);
	}
	end_note(notes);
}

static void note_menu_buttons(struct notes *notes, enum cabinet_message confirm, bool steps)
{
	append(notes, steps ? "1:← 3:→ 4:" : "4:", cabinet_message(confirm), "");
	end_note(notes);
}

static void note_game(struct notes *notes, const struct cabinet *cabinet)
{
	const struct game_mode *mode = cabinet->playing->mode;
	struct game_status status = instance_status(&cabinet->instance);

	notes->language = instance_language(cabinet);
	if (cabinet->playing->game->modes[status.mode].unscored)
		return;
	if (mode->two_players)
		note_message(notes, mode->title);
	else
		note_score(notes, CABINET_SCORE, &(struct score){ status.score });
	if (cabinet->view == VIEW_GAME)
		note_buttons(notes, mode->instructions->buttons);
	else if (cabinet->view == VIEW_INITIALS)
		note_menu_buttons(notes, CABINET_CONFIRM, true);
	else
		note_message(notes, cabinet_message(cabinet->session.won ? CABINET_YOU_WIN :
									   CABINET_GAME_OVER));
	note_best(notes, cabinet, cabinet->playing);
}

static void add_notes(const struct cabinet *cabinet, struct panel *panel)
{
	struct notes notes = { cabinet->language, panel->notes, panel->notes + PANEL_NOTES };
	const struct catalogue_entry *chosen = cabinet->menu.chosen;
	enum view_id view = cabinet->view;

	if (view == VIEW_ATTRACT) {
		note_message(&notes, cabinet->attract.featured->game->title);
		note_best(&notes, cabinet, cabinet->attract.featured);
	} else if (view == VIEW_LANGUAGE) {
		note_menu_buttons(&notes, CABINET_CONFIRM, true);
	} else if (view == VIEW_MENU) {
		note_menu_buttons(&notes, CABINET_CONFIRM, true);
		note_best(&notes, cabinet, chosen);
	} else if (view == VIEW_HOWTO) {
		note_menu_buttons(&notes, CABINET_PLAY, false);
		note_message(&notes, chosen->mode->instructions->goal);
	} else if (view == VIEW_GAME || view == VIEW_RESULT || view == VIEW_INITIALS) {
		note_game(&notes, cabinet);
	}
}

static struct panel_mood mood_of(const struct cabinet *cabinet)
{
	enum view_id view = cabinet->view;

	if (view == VIEW_ASLEEP)
		return (struct panel_mood){ MOOD_ASLEEP };
	if (view == VIEW_ATTRACT)
		return (struct panel_mood){ MOOD_ATTRACT };
	if (view == VIEW_MENU || view == VIEW_HOWTO)
		return (struct panel_mood){ MOOD_STEADY, cabinet->menu.chosen->game->colour };
	if (view == VIEW_GAME)
		return (struct panel_mood){ MOOD_PLAY, cabinet->playing->game->colour };
	if (view == VIEW_RESULT || view == VIEW_INITIALS)
		return (struct panel_mood){ cabinet->session.won || result_praise(cabinet) ?
						    MOOD_WIN :
						    MOOD_LOSS,
					    cabinet->playing->game->colour };
	return (struct panel_mood){ MOOD_STEADY,
				    view == VIEW_LANGUAGE ? COLOUR_ACCENT : COLOUR_BLACK };
}

/* A page of the service menu may have set the mood already. */
void cabinet_panel_extras(const struct cabinet *cabinet, struct panel *panel)
{
	if (panel->mood.kind == MOOD_NONE)
		panel->mood = mood_of(cabinet);
	if (!*cabinet->banners.message)
		add_notes(cabinet, panel);
}
