// SPDX-License-Identifier: GPL-2.0-or-later
#include "display/probe.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "display/modes.h"
#include "display/property.h"

struct search {
	const struct display_options *options;
	const struct screen *present;
	struct probe *probe;
	int best_priority;
	char connectors[160]; /* every name seen, for someone who has mistyped one */
};

bool screen_equal(const struct screen *a, const struct screen *b)
{
	if (a->card.fd != b->card.fd || a->connector->connector_id != b->connector->connector_id)
		return false;
	if (!a->edid || !b->edid)
		return a->edid == b->edid;
	return a->edid->length == b->edid->length &&
	       !memcmp(a->edid->data, b->edid->data, a->edid->length);
}

void screen_release(struct screen *screen, int kept_fd)
{
	drmModeFreeConnector(screen->connector);
	drmModeFreePropertyBlob(screen->edid);
	if (screen->card.fd >= 0 && screen->card.fd != kept_fd)
		close(screen->card.fd);
	*screen = NO_SCREEN;
}

static int priority(const struct search *search, const struct screen *screen)
{
	const struct screen *present = search->present;
	bool in_use = screen->card.fd == present->card.fd && !strcmp(screen->name, present->name);

	return connector_priority(screen->connector, search->options->connector, in_use);
}

static void name_screen(struct search *search, struct screen *screen)
{
	size_t used = strlen(search->connectors);

	connector_name(screen->connector, screen->name);
	snprintf(search->connectors + used, sizeof(search->connectors) - used, "%s%s",
		 used ? ", " : "", screen->name);
}

static void consider(struct search *search, const struct card *card, uint32_t connector_id)
{
	struct screen screen = { *card, drmModeGetConnector(card->fd, connector_id), "" };
	struct screen *found = &search->probe->found;

	if (!screen.connector)
		return;
	name_screen(search, &screen);
	if (priority(search, &screen) <= search->best_priority) {
		screen_release(&screen, card->fd);
		return;
	}
	screen_release(found, found->card.fd == card->fd ? card->fd : search->present->card.fd);
	*found = screen;
	search->best_priority = priority(search, &screen);
	search->probe->outcome = PROBE_FOUND;
}

/* Of several reasons for having no screen, the last in enum probe_outcome is reported. */
static bool outranks(struct probe *probe, enum probe_outcome outcome)
{
	if (outcome <= probe->outcome)
		return false;
	probe->outcome = outcome;
	return true;
}

static bool is_usable_card(int fd)
{
	uint64_t has_dumb_buffers = 0;

	return !drmGetCap(fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers) && has_dumb_buffers &&
	       !drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1);
}

/* Returns whether the card is ours to use. */
static bool search_card(struct search *search, const struct card *card)
{
	drmModeRes *resources = is_usable_card(card->fd) ? drmModeGetResources(card->fd) : NULL;
	bool ours = resources && drmIsMaster(card->fd);

	for (int i = 0; ours && i < resources->count_connectors; i++)
		consider(search, card, resources->connectors[i]);
	if (resources && !ours && outranks(search->probe, PROBE_HELD))
		error_set(&search->probe->err, -EACCES, "another program holds %s", card->path);
	drmModeFreeResources(resources);
	return ours;
}

/* Opening a card that has no master is the only way to become one without privilege. */
static void search_path(struct search *search, const char *path)
{
	struct card card = { .fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK) };

	if (card.fd < 0) {
		if (errno != ENOENT && errno != ENODEV &&
		    outranks(search->probe, errno == EACCES ? PROBE_DENIED : PROBE_FAILED))
			error_set(&search->probe->err, -errno, "cannot open %s: %m", path);
		return;
	}
	snprintf(card.path, sizeof(card.path), "%s", path);
	search_card(search, &card);
	if (card.fd != search->probe->found.card.fd)
		close(card.fd);
}

static void explain_nothing(const struct search *search, struct error *err)
{
	if (!*search->connectors)
		error_set(err, -ENODEV, "there is no display card");
	else if (*search->options->connector)
		error_set(err, -ENODEV, "no screen is plugged into %s; the connectors are %s",
			  search->options->connector, search->connectors);
	else
		error_set(err, -ENODEV, "no screen is plugged into %s", search->connectors);
}

static void read_properties(struct screen *screen)
{
	uint32_t id = screen->connector->connector_id;
	int fd = screen->card.fd;

	screen->edid = drmModeGetPropertyBlob(fd, property_find(fd, id, "EDID").value);
	screen->link_failed =
		property_find(fd, id, "link-status").value == DRM_MODE_LINK_STATUS_BAD;
}

void probe_cards(const struct display_options *options, const struct screen *present,
		 struct probe *probe)
{
	struct search search = { .options = options, .present = present, .probe = probe };
	const struct card *held = &present->card;
	glob_t paths = { 0 };

	*probe = (struct probe){ .found = NO_SCREEN };
	probe->present_card_lost = held->fd >= 0 && !search_card(&search, held);

	glob(DRM_DIR_NAME "/" DRM_PRIMARY_MINOR_NAME "[0-9]*", 0, NULL, &paths);
	for (size_t i = 0; i < paths.gl_pathc; i++)
		if (probe->present_card_lost || strcmp(paths.gl_pathv[i], held->path) != 0)
			search_path(&search, paths.gl_pathv[i]);
	globfree(&paths);

	if (probe->found.connector) {
		read_properties(&probe->found);
		modes_rank(probe->found.connector, options);
	} else if (probe->outcome == PROBE_NOTHING) {
		explain_nothing(&search, &probe->err);
	}
}
