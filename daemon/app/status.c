// SPDX-License-Identifier: GPL-2.0-or-later
#include "app/status.h"

#include <string.h>
#include <systemd/sd-daemon.h>

#include "app/fault_log.h"

static int priority_of(enum component component, enum health_state now, enum health_state before)
{
	if (now == HEALTH_FAULTY)
		return LOG_ERR;
	if (now == HEALTH_MISSING && (before == HEALTH_OK || component == COMPONENT_BUTTONS))
		return LOG_WARNING;
	return LOG_INFO;
}

bool status_health(struct service *service, enum component component, const struct health *health)
{
	struct health *known = &service->status.health[component];
	struct entry entry = { .priority = priority_of(component, health->state, known->state) };
	const char *state = health_state_names[health->state];
	bool is_fault = health->state == HEALTH_FAULTY ||
			(health->state == HEALTH_MISSING && known->state == HEALTH_OK);
	char detail[sizeof(health->detail)];

	copy_printable(detail, sizeof(detail), health->detail);
	if (health->state == known->state && strcmp(detail, known->detail) == 0 &&
	    strcmp(health->hint, known->hint) == 0)
		return false;
	service->line_stale = true;
	*known = *health;
	memcpy(known->detail, detail, sizeof(detail));
	if (health->state == HEALTH_UNUSED)
		return true;

	entry_message(&entry, known->hint, "%s %s: %s", component_names[component], state, detail);
	entry_add(&entry, "GAMEBOARD_PART=%s", component_names[component]);
	entry_add(&entry, "GAMEBOARD_HEALTH=%s", state);
	if (journal_write(&service->journal, component, &entry) && is_fault)
		fault_log_add(service, entry.message);

	if (entry.priority <= LOG_WARNING)
		bus_emit(service->bus, "Fault", "ssss", component_names[component], state, detail,
			 known->hint);
	return true;
}

void status_catch_up(struct service *service)
{
	for (int component = 0; component < COMPONENT_COUNT; component++) {
		const struct rate_limit *limit = &service->journal.topics[component];

		if (limit->held_back && service->status.health[component].state == HEALTH_FAULTY)
			fault_log_add(service, limit->latest.message);
	}
	journal_catch_up(&service->journal);
}

static void log_result(struct service *service, const struct cabinet_event *event, const char *game,
		       const char *mode)
{
	const char *outcome = outcome_names[event->outcome];
	struct entry entry = { .priority = LOG_INFO };

	entry_message(&entry, "", "%s %s: %s, score %d", game, mode, outcome, event->score.points);
	entry_add(&entry, "GAMEBOARD_GAME=%s", game);
	entry_add(&entry, "GAMEBOARD_MODE=%s", mode);
	entry_add(&entry, "GAMEBOARD_OUTCOME=%s", outcome);
	entry_add(&entry, "GAMEBOARD_SCORE=%d", event->score.points);
	if (event->scripted)
		entry_add(&entry, "GAMEBOARD_SCRIPTED=1");
	journal_write(&service->journal, TOPIC_GAME, &entry);
}

void status_event(struct service *service, const struct cabinet_event *event)
{
	const char *game, *mode;

	if (event->kind != EVENT_GAME_STARTED && event->kind != EVENT_GAME_FINISHED &&
	    event->kind != EVENT_HIGH_SCORE)
		return;

	game = event->leaderboard.game;
	mode = event->leaderboard.mode;
	if (event->kind == EVENT_GAME_STARTED) {
		bus_emit(service->bus, "GameStarted", "ss", game, mode);
	} else if (event->kind == EVENT_HIGH_SCORE) {
		if (!event->scripted && event->rank != RANK_TODAY_ONLY)
			bus_emit(service->bus, "HighScore", "ssuis", game, mode, event->rank + 1,
				 event->score.points, event->score.initials);
	} else {
		if (event->scripted)
			bus_emit(service->bus, "GameScripted", "ss", game, mode);
		bus_emit(service->bus, "GameEnded", "sssi", game, mode,
			 outcome_names[event->outcome], event->score.points);
		log_result(service, event, game, mode);
	}
}

static void describe_activity(const struct service *service, FILE *line)
{
	static const char *const activities[VIEW_COUNT] = {
		[VIEW_ATTRACT] = "Waiting for a visitor",
		[VIEW_MENU] = "In the menu",
		[VIEW_HOWTO] = "Showing how to play",
		[VIEW_GAME] = "Playing",
		[VIEW_RESULT] = "Showing the result of",
		[VIEW_INITIALS] = "Taking initials for",
		[VIEW_SERVICE] = "In the service menu",
		[VIEW_ASLEEP] = "Asleep",
		[VIEW_LANGUAGE] = "Offering the languages",
		[VIEW_OUT_OF_ORDER] = "Out of order",
		[VIEW_ACCESSIBILITY] = "Offering easier play",
	};
	const struct bus_state *status = &service->status;

	fputs(activities[cabinet_status(service->cabinet).view], line);
	if (*status->game)
		fprintf(line, " %s (%s)", status->game, status->mode);
	if (!status->open)
		fputs(", outside opening hours", line);
	if (service->schedule.override.kind)
		fprintf(line, ", told to %s", status->override);
	if (*status->message)
		fputs("; a message stands", line);
	if (status->time_unknown)
		fputs("; the time is unknown, so the hours are ignored", line);
	for (int i = 0; i < SWITCH_COUNT; i++)
		if (status->blocking_switches & BIT(i))
			fprintf(line, "; the %s switch is %s", switch_names[i],
				SWITCHES_PLAYING & BIT(i) ? "off" : "on");
}

static void describe_components(const struct service *service, FILE *line)
{
	const struct health *health = service->status.health;
	int missing = 0;

	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (health[component].state == HEALTH_FAULTY)
			fprintf(line, "; FAULT in %s: %s", component_names[component],
				health[component].detail);
	fprintf(line, "; board: %s", service->status.board);
	for (int component = 0; component < COMPONENT_COUNT; component++)
		if (health[component].state == HEALTH_MISSING)
			fprintf(line, "%s%s",
				missing++ ? ", " : "; missing: ", component_names[component]);
}

static void update_line(struct service *service)
{
	char text[STATUS_LINE_SIZE] = "", printable[STATUS_LINE_SIZE] = "";
	FILE *line = fmemopen(text, sizeof(text) - 1, "w");

	if (!line)
		return;
	setbuf(line, NULL);
	describe_activity(service, line);
	describe_components(service, line);
	fclose(line);

	copy_printable(printable, sizeof(printable), text);
	if (strcmp(printable, service->status.line) == 0)
		return;
	memcpy(service->status.line, printable, sizeof(printable));
	sd_notifyf(false, "STATUS=%s", printable);
}

void status_publish(struct service *service)
{
	struct cabinet_status now = cabinet_status(service->cabinet);
	bool visitor = now.game && (now.view == VIEW_GAME || now.view == VIEW_RESULT ||
				    now.view == VIEW_INITIALS);
	struct bus_state *status = &service->status, before = *status;

	status->view = view_names[now.view];
	status->board = service->hardware->ops->backend_name(service->hardware);
	copy_printable(status->currency, sizeof(status->currency),
		       service->settings->coins.tariff.currency);
	strncpy(status->game, visitor ? now.game->name : "", sizeof(status->game) - 1);
	strncpy(status->mode, visitor ? now.game->modes[now.instance.mode].name : "",
		sizeof(status->mode) - 1);
	strncpy(status->out_of_order, cabinet_out_of_order_text(service->cabinet),
		sizeof(status->out_of_order) - 1);
	status->quizzes = service->settings->quiz_set;
	status->override = override_names[service->schedule.override.kind];
	status->blocking_switches = now.blocking_switches;
	status->open = !service->schedule.closed;
	status->time_unknown = service->schedule.time_unknown;
	if (service->line_stale || memcmp(&before, status, offsetof(struct bus_state, line)) != 0)
		update_line(service);
	service->line_stale = false;

	status->game_state = visitor ? game_state_names[now.instance.state] : "";
	status->score = visitor ? now.instance.score : 0;
	status->volume = service->volume.chosen;
	strncpy(status->language, now.language, sizeof(status->language) - 1);
	status->languages = service->settings->language_codes;
	bus_announce(service->bus);
}
