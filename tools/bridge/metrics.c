// SPDX-License-Identifier: GPL-2.0-or-later
#include "metrics.h"

#include <string.h>

#include "tools/command/status_json.h"
#include "util/time.h"

#define LABELS(...) ((const char *const[]){ __VA_ARGS__, NULL })

struct family {
	const char *name, *help;
	int column;
	int64_t divisor; /* to a base unit, or 0 */
};

static const struct family play_families[] = {
	{ "plays_total", "Games that were played.", TOTAL_PLAYS },
	{ "plays_won_total", "Games that were won.", TOTAL_WON },
	{ "plays_abandoned_total", "Games that were left unfinished.", TOTAL_ABANDONED },
	{ "play_seconds_total", "Time spent in games.", TOTAL_SECONDS },
};

static const struct family wear_families[] = {
	{ "button_presses_total", "Presses of the button.", WEAR_PRESSES },
	{ "button_glitches_total", "Closings too short to be a press.", WEAR_GLITCHES },
	{ "button_dropouts_total", "Openings too short to be a release.", WEAR_DROPOUTS },
	{ "button_worst_bounce_seconds", "The longest bounce seen.", WEAR_WORST_BOUNCE_US,
	  US_PER_S },
};

static void write_heading(FILE *file, const char *name, const char *help)
{
	fprintf(file, "# HELP gameboard_%s %s\n# TYPE gameboard_%s %s\n", name, help, name,
		strstr(name, "_total") ? "counter" : "gauge");
}

static void write_label_value(FILE *file, const char *value)
{
	for (; *value; value++) {
		if (strchr("\\\"\n", *value))
			fputc('\\', file);
		fputc(*value == '\n' ? 'n' : *value, file);
	}
}

/* @labels is names and values in turn, and then NULL; or NULL. */
static void write_sample(FILE *file, const char *name, const char *const *labels, double value)
{
	fprintf(file, "gameboard_%s", name);
	for (const char *const *label = labels; label && *label; label += 2) {
		fprintf(file, "%c%s=\"", label == labels ? '{' : ',', label[0]);
		write_label_value(file, label[1]);
		fputc('"', file);
	}
	fprintf(file, "%s %.15g\n", labels ? "}" : "", value);
}

static void write_gauge(FILE *file, const char *name, const char *help, const char *const *labels,
			double value)
{
	write_heading(file, name, help);
	write_sample(file, name, labels, value);
}

static double number_at(json_object *row, size_t column)
{
	return column < json_count(row) ?
		       json_object_get_double(json_object_array_get_idx(row, column)) :
		       0;
}

static void write_state(FILE *file, json_object *properties)
{
	json_object *status = status_json(properties, STATUS_REQUIRED);
	const char *state = json_text_of(status, "state");

	write_gauge(file, "info", "The cabinet's name, version and back end.",
		    LABELS("name", json_text_of(status, "name"), "version",
			   json_text_of(status, "version"), "board", json_text_of(status, "board")),
		    1);
	write_gauge(file, "open", "Whether it is within its opening hours.", NULL,
		    json_flag_of(status, "open"));
	write_gauge(file, "asleep", "Whether it is dark and silent.", NULL,
		    strcmp(state, "asleep") == 0);
	write_gauge(file, "playing", "Whether a visitor is in a game.", NULL,
		    strcmp(state, "game") == 0);
	write_gauge(file, "out_of_order", "Whether it has been told that it is out of order.", NULL,
		    *json_text_of(status, "out_of_order") != '\0');
	write_gauge(file, "problems", "How many things need attention.", NULL,
		    (double)json_count(json_object_object_get(status, "problems")));
	write_gauge(file, "volume_ratio", "The volume, from 0 to 1.", NULL,
		    json_object_get_double(json_object_object_get(status, "volume")) / 100);
	json_object_put(status);
}

/* For each row, whether its second column is @state. The first column is the label's value. */
static void write_condition(FILE *file, const char *name, const char *help, json_object *rows,
			    const char *label, const char *state)
{
	write_heading(file, name, help);
	for (size_t i = 0; i < json_count(rows); i++) {
		json_object *row = json_object_array_get_idx(rows, i);

		write_sample(file, name, LABELS(label, json_text_at(row, 0)),
			     strcmp(json_text_at(row, 1), state) == 0);
	}
}

static void write_wear(FILE *file, const struct family *family, json_object *buttons)
{
	write_heading(file, family->name, family->help);
	for (size_t i = 0; i < json_count(buttons); i++) {
		json_object *row = json_object_array_get_idx(buttons, i);

		if (number_at(row, WEAR_MEASURED))
			write_sample(file, family->name,
				     LABELS("button", json_text_at(row, WEAR_COLOUR)),
				     number_at(row, family->column) /
					     (double)(family->divisor ?: 1));
	}
}

static double sum_totals(json_object *totals, const char *game, const char *mode, int column)
{
	double sum = 0;

	for (size_t i = 0; i < json_count(totals); i++) {
		json_object *row = json_object_array_get_idx(totals, i);

		if (strcmp(json_text_at(row, TOTAL_GAME), game) == 0 &&
		    strcmp(json_text_at(row, TOTAL_MODE), mode) == 0)
			sum += number_at(row, column);
	}
	return sum;
}

/* A mode that nobody has played has a 0, or increase() would miss its first play. */
static void write_plays(FILE *file, const struct family *family, json_object *games,
			json_object *totals, const char *scripted)
{
	for (size_t i = 0; totals && i < json_count(games); i++) {
		json_object *row = json_object_array_get_idx(games, i);
		const char *game = json_text_at(row, 0), *mode = json_text_at(row, 1);

		write_sample(file, family->name,
			     LABELS("game", game, "mode", mode, "scripted", scripted),
			     sum_totals(totals, game, mode, family->column));
	}
}

void metrics_write(const struct metrics *metrics, FILE *file)
{
	json_object *health = json_object_object_get(metrics->properties, "health");
	json_object *games = json_object_object_get(metrics->properties, "games");
	bool up = metrics->properties && metrics->buttons;

	write_gauge(file, "up", "Whether the cabinet answers.", NULL, up);
	if (metrics->has_mqtt)
		write_gauge(file, "mqtt_connected", "Whether the bridge has its broker.", NULL,
			    metrics->mqtt_connected);
	if (!up)
		return;

	write_state(file, metrics->properties);
	write_condition(file, "part_healthy", "Whether the part is there and works.", health,
			"part", health_state_names[HEALTH_OK]);
	write_condition(file, "part_faulty", "Whether the part is there but has failed.", health,
			"part", health_state_names[HEALTH_FAULTY]);
	write_condition(file, "button_stuck", "Whether the button is stuck.", metrics->buttons,
			"button", "stuck");
	write_condition(file, "button_chattering", "Whether the button chatters.", metrics->buttons,
			"button", "chattering");
	for (size_t i = 0; i < ARRAY_SIZE(wear_families); i++)
		write_wear(file, &wear_families[i], metrics->buttons);
	for (size_t i = 0; i < ARRAY_SIZE(play_families); i++) {
		write_heading(file, play_families[i].name, play_families[i].help);
		write_plays(file, &play_families[i], games, metrics->totals, "false");
		write_plays(file, &play_families[i], games, metrics->scripted_totals, "true");
	}
}
