// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/gpiod_input.h"

#include <errno.h>
#include <stdlib.h>

#include "board/line.h"
#include "input/buttons.h"
#include "kmod/debounce.h"
#include "loop/timer.h"

#define NS_PER_US 1000
#define NS_PER_MS INT64_C(1000000)

/* Several times the edges of the worst bounce. A line that has more is polled until it calms. */
#define STORM_EDGES 256
#define STORM_WINDOW_NS (20 * NS_PER_MS)
#define STORM_CALM_NS (1000 * NS_PER_MS)

struct gpiod_contact {
	const struct way_host *host;
	const struct wire *wire;
	struct line *line; /* NULL once it is lost */
	sd_event_source *edge_source, *timer;
	struct debounce filter;
	int64_t filter_ns; /* the latest time that the filter has seen */

	bool storming;
	int64_t window_began_ns;
	int window_edges;

	struct worker *worker;
	struct job sample_job;
	int sample;
};

static int64_t now_ns(void)
{
	return clock_now_us() * NS_PER_US;
}

static void advance(struct gpiod_contact *contact, int64_t time_ns)
{
	struct debounce *filter = &contact->filter;

	contact->filter_ns = max(contact->filter_ns, time_ns);
	if (debounce_advance(filter, contact->filter_ns))
		buttons_changed(contact->host->buttons, contact->wire->index, filter->pressed,
				filter->stamp_ns / NS_PER_US);
}

static void close_line(struct gpiod_contact *contact)
{
	contact->edge_source = sd_event_source_disable_unref(contact->edge_source);
	line_release(contact->line);
	contact->line = NULL;
}

static void lose_line(struct gpiod_contact *contact)
{
	int index = contact->wire->index;

	close_line(contact);
	buttons_found(contact->host->buttons, index, SWITCHES_PLAYING << BUTTON_COUNT & BIT(index));
	way_scan_within(contact->host, US_PER_S);
}

static int on_edges(sd_event_source *source, int fd, uint32_t events, void *data);

static int open_line(struct gpiod_contact *contact, enum line_use use)
{
	int ret;

	close_line(contact);
	ret = line_request(&contact->wire->pin, use, &contact->line);
	if (ret >= 0 && use == LINE_EDGES)
		ret = sd_event_add_io(contact->host->loop, &contact->edge_source,
				      line_fd(contact->line), EPOLLIN, on_edges, contact);
	if (ret >= 0 && use == LINE_EDGES)
		sd_event_source_set_priority(contact->edge_source, SD_EVENT_PRIORITY_IMPORTANT);
	return ret;
}

static void set_timer(struct gpiod_contact *contact)
{
	int64_t deadline_ns = debounce_deadline(&contact->filter);
	int poll_ms = contact->host->wiring->contacts[contact->wire->index].poll_ms;
	int64_t due_us = TIME_NEVER;

	if (contact->filter.polled)
		due_us = clock_now_us() + (deadline_ns == DEBOUNCE_NEVER ? poll_ms : 1) * US_PER_MS;
	else if (deadline_ns != DEBOUNCE_NEVER)
		due_us = (deadline_ns + NS_PER_US - 1) / NS_PER_US;
	timer_set(contact->timer, contact->line ? due_us : TIME_NEVER);
}

/* For when edges may have been missed. Time stands still, so that no half-seen level is believed. */
static int resynchronise(struct gpiod_contact *contact)
{
	int level = line_get(contact->line);

	if (level >= 0)
		debounce_sample(&contact->filter, level, contact->filter_ns);
	return level;
}

static int set_storming(struct gpiod_contact *contact, bool storming)
{
	int ret = open_line(contact, storming ? LINE_INPUT : LINE_EDGES);

	contact->storming = storming;
	contact->filter.polled = storming;
	contact->window_edges = 0;
	return ret < 0 ? ret : resynchronise(contact);
}

static void take_edge(struct gpiod_contact *contact, const struct line_edge *edge)
{
	if (edge->time_ns - contact->window_began_ns > STORM_WINDOW_NS) {
		contact->window_began_ns = edge->time_ns;
		contact->window_edges = 0;
	}
	contact->window_edges++;
	advance(contact, edge->time_ns);
	debounce_edge(&contact->filter, edge->active, contact->filter_ns);
}

static int take_edges(struct gpiod_contact *contact)
{
	struct line_edge edges[LINE_EDGES_MAX];
	bool was_full = false;
	int count;

	do {
		count = line_read_edges(contact->line, edges);
		for (int i = 0; i < count; i++)
			take_edge(contact, &edges[i]);
		if (contact->window_edges > STORM_EDGES)
			return set_storming(contact, true);
		was_full |= count == LINE_EDGES_MAX;
	} while (count == LINE_EDGES_MAX);
	return was_full && count >= 0 ? resynchronise(contact) : count;
}

/* The clock is read first, so that every edge before that time is in the queue. */
static void follow_edges(struct gpiod_contact *contact)
{
	int64_t time_ns = now_ns();

	if (take_edges(contact) < 0)
		lose_line(contact);
	else if (!contact->storming)
		advance(contact, time_ns);
	set_timer(contact);
}

static int on_edges(sd_event_source *source, int fd, uint32_t events, void *data)
{
	follow_edges(data);
	return 0;
}

static void read_sample(struct job *job)
{
	struct gpiod_contact *contact = container_of(job, struct gpiod_contact, sample_job);

	contact->sample = line_get(contact->line);
}

/* The sample comes first: a level is believed only if it is still there. */
static void take_sample(struct job *job)
{
	struct gpiod_contact *contact = container_of(job, struct gpiod_contact, sample_job);
	int ret = contact->sample;

	if (ret >= 0) {
		contact->filter_ns = max(contact->filter_ns, now_ns());
		debounce_sample(&contact->filter, contact->sample, contact->filter_ns);
		advance(contact, contact->filter_ns);
		if (contact->storming &&
		    contact->filter_ns - contact->filter.last_edge_ns > STORM_CALM_NS)
			ret = set_storming(contact, false);
	}
	if (ret < 0)
		lose_line(contact);
	set_timer(contact);
}

static int on_timer(sd_event_source *source, uint64_t time_us, void *data)
{
	struct gpiod_contact *contact = data;

	if (!contact->filter.polled) {
		follow_edges(contact);
	} else if (!contact->wire->pin.chip.slow) {
		read_sample(&contact->sample_job);
		take_sample(&contact->sample_job);
	} else if (!contact->sample_job.busy) {
		worker_submit(contact->worker, &contact->sample_job);
	}
	return 0;
}

/* Returns the level. The kernel has no one error for a line that cannot interrupt. */
static int start(struct gpiod_contact *contact)
{
	int ret = timer_new(contact->host->loop, SD_EVENT_PRIORITY_IMPORTANT, on_timer, contact,
			    &contact->timer);

	if (ret < 0)
		return ret;
	if (open_line(contact, LINE_EDGES) < 0)
		ret = open_line(contact, LINE_INPUT);
	return ret < 0 ? ret : line_get(contact->line);
}

int gpiod_contact_new(const struct way_host *host, const struct wire *wire, struct worker *worker,
		      struct gpiod_contact **result)
{
	struct gpiod_contact *contact = malloc(sizeof(*contact));
	int level;

	if (!contact)
		return -ENOMEM;
	*contact = (struct gpiod_contact){
		.host = host,
		.wire = wire,
		.worker = worker,
		.sample_job = { .run = read_sample, .done = take_sample },
	};
	level = start(contact);
	if (level < 0) {
		gpiod_contact_free(contact);
		return level;
	}
	contact->filter_ns = now_ns();
	debounce_init(&contact->filter, level, contact->filter_ns);
	contact->filter.polled = !contact->edge_source;
	gpiod_contact_configure(contact);
	buttons_found(host->buttons, wire->index, level);
	*result = contact;
	return 0;
}

void gpiod_contact_free(struct gpiod_contact *contact)
{
	if (!contact)
		return;
	close_line(contact);
	sd_event_source_disable_unref(contact->timer);
	free(contact);
}

bool gpiod_contact_is_lost(const struct gpiod_contact *contact)
{
	return !contact->line;
}

void gpiod_contact_configure(struct gpiod_contact *contact)
{
	struct contact_settings settings =
		way_contact_settings(contact->host, contact->wire->index);

	contact->filter.press_us = settings.press_us;
	contact->filter.release_us = settings.release_us;
	set_timer(contact);
}

void gpiod_contact_read_wear(const struct gpiod_contact *contact, struct button_wear *wear)
{
	struct debounce filter = contact->filter;
	int64_t time_ns = max(now_ns(), contact->filter_ns);

	/* On a copy, because a report must not be lost. It brings the figures up to date. */
	debounce_advance(&filter, time_ns);
	wear->measured = true;
	wear->presses = filter.wear.presses;
	wear->glitches = filter.wear.glitches;
	wear->dropouts = filter.wear.dropouts;
	wear->last_bounce_us = filter.wear.last_bounce_ns / NS_PER_US;
	wear->worst_bounce_us = filter.wear.worst_bounce_ns / NS_PER_US;
	wear->held_ms =
		(filter.wear.total_held_ns + debounce_held_ns(&filter, time_ns)) / NS_PER_MS;
	wear->press_us = filter.press_us;
	wear->release_us = filter.release_us;
}
