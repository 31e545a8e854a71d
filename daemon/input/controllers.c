// SPDX-License-Identifier: GPL-2.0-or-later
#include "input/controllers.h"

#include <glib.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "input/evdev_reader.h"
#include "input/input_device.h"
#include "input/players.h"
#include "input/power_key.h"
#include "loop/clock.h"

struct controller {
	struct evdev_reader reader;
	struct controllers *all;
	/* "input7", which no other device ever gets; also its name in systemd's fd store. */
	struct path name;
	struct event_decoder decoder;
	struct power_key power_key;
	LIST_ENTRY(controller) link;
};

static void on_event(struct evdev_reader *reader, const struct input_event *event, int64_t time_us)
{
	struct controller *controller = container_of(reader, struct controller, reader);

	event_decoder_feed(&controller->decoder, event, time_us);
	if (!keymap_has_key(&controller->decoder.map, KEY_POWER))
		power_key_follow(&controller->power_key, reader->device, event);
}

static int by_name(const void *a, const void *b)
{
	struct event_decoder *const *first = a, *const *second = b;

	return strverscmp(container_of(*first, struct controller, decoder)->name.text,
			  container_of(*second, struct controller, decoder)->name.text);
}

static void list_changed(struct controllers *all)
{
	g_autoptr(GPtrArray) decoders = g_ptr_array_new();

	for (struct controller *each = LIST_FIRST(&all->list); each; each = LIST_NEXT(each, link))
		g_ptr_array_add(decoders, &each->decoder);
	g_ptr_array_sort(decoders, by_name);
	players_assign((struct event_decoder **)decoders->pdata, decoders->len, all->keys.player2);
	if (all->changed)
		all->changed(all);
}

static void drop(struct evdev_reader *reader)
{
	struct controller *controller = container_of(reader, struct controller, reader);

	input_mux_release_all(controller->all->mux, &controller->decoder, clock_now_us());
	evdev_reader_close(reader);
	LIST_REMOVE(controller, link);
	free(controller);
}

static void on_gone(struct evdev_reader *reader)
{
	struct controllers *all = container_of(reader, struct controller, reader)->all;

	drop(reader);
	list_changed(all);
}

/* Returns whether the device is one to play with. */
static bool map_keys(struct controller *controller)
{
	struct controllers *all = controller->all;

	controller->decoder.device = controller->reader.device;
	event_decoder_configure(&controller->decoder,
				input_device_driver(controller->name.text).text, &all->keys,
				all->pointer_percent, clock_now_us());
	return all->enabled && keymap_wants_device(&controller->decoder.map);
}

static bool is_taken(struct controllers *all, const struct evdev_node *node)
{
	for (struct controller *each = LIST_FIRST(&all->list); each; each = LIST_NEXT(each, link))
		if (strcmp(each->name.text, basename(node->folder.text)) == 0)
			return true;
	return input_device_is_board(node);
}

static struct controller *controller_new(struct controllers *all, const char *name)
{
	struct controller *controller = malloc(sizeof(*controller));

	if (!controller)
		return NULL;
	*controller = (struct controller){
		.reader = { .event = on_event, .gone = on_gone },
		.all = all,
		.name = path_of("%s", name),
		.decoder.mux = all->mux,
	};
	LIST_INSERT_HEAD(&all->list, controller, link);
	return controller;
}

static bool grab(struct controller *controller)
{
	struct path message = path_of("FDSTORE=1\nFDNAME=%s", controller->name.text);
	int fd = libevdev_get_fd(controller->reader.device);

	if (ioctl(fd, EVIOCGRAB, 1) < 0)
		return false;
	sd_pid_notify_with_fds(0, false, message.text, &fd, 1);
	return true;
}

/* systemd drops its copy before the grab ends, so that after a crash it has only grabbed ones. */
static void give_back(struct evdev_reader *reader)
{
	struct controller *controller = container_of(reader, struct controller, reader);

	sd_notifyf(false, "FDSTOREREMOVE=1\nFDNAME=%s", controller->name.text);
	if (reader->device)
		ioctl(libevdev_get_fd(reader->device), EVIOCGRAB, 0);
	drop(reader);
}

/* A device that cannot be opened yet comes again as a uevent, once udev has set its group. */
static void consider(struct controllers *all, const char *folder)
{
	struct controller *controller;
	struct evdev_node node;

	if (!evdev_describe(folder, &node) || is_taken(all, &node))
		return;
	controller = controller_new(all, basename(node.folder.text));
	if (controller && (evdev_reader_open(&controller->reader, all->loop, node.file.text) < 0 ||
			   !map_keys(controller) || !grab(controller)))
		drop(&controller->reader);
}

/* The descriptor has queued what happened while no daemon ran, and there may be coins in that. */
static void adopt(struct controller *controller, int fd)
{
	g_autoptr(GArray) missed = g_array_new(false, false, sizeof(struct input_event));
	struct input_event event;

	while (read(fd, &event, sizeof(event)) == sizeof(event))
		g_array_append_val(missed, event);
	if (evdev_reader_adopt(&controller->reader, controller->all->loop, fd) < 0 ||
	    !map_keys(controller)) {
		give_back(&controller->reader);
		return;
	}
	for (guint i = 0; i < missed->len; i++) {
		event = g_array_index(missed, struct input_event, i);
		event_decoder_feed_late(&controller->decoder, &event, evdev_time_us(&event));
	}
}

/* Take over the grabs of the previous run. systemd itself drops those of unplugged devices. */
static void adopt_stored(struct controllers *all)
{
	char **names = NULL;
	int count = sd_listen_fds_with_names(false, &names);

	for (int i = 0; i < count; i++) {
		bool ours = g_str_has_prefix(names[i], "input");
		struct controller *controller = ours ? controller_new(all, names[i]) : NULL;

		if (controller)
			adopt(controller, SD_LISTEN_FDS_START + i);
		free(names[i]);
	}
	free(names);
}

static int on_uevent(sd_device_monitor *monitor, sd_device *device, void *data)
{
	struct controllers *controllers = data;
	const char *folder;

	if (controllers->enabled && sd_device_get_syspath(device, &folder) >= 0) {
		consider(controllers, folder);
		list_changed(controllers);
	}
	return 0;
}

static void for_each(struct controllers *controllers, void (*visit)(struct evdev_reader *reader))
{
	struct controller *next;

	for (struct controller *each = LIST_FIRST(&controllers->list); each; each = next) {
		next = LIST_NEXT(each, link);
		visit(&each->reader);
	}
}

static void reconsider(struct evdev_reader *reader)
{
	if (!map_keys(container_of(reader, struct controller, reader)))
		give_back(reader);
}

void controllers_configure(struct controllers *controllers, const struct board_config *config)
{
	glob_t all = {};

	controllers->enabled = config->controllers;
	controllers->pointer_percent = config->pointer_percent;
	controllers->keys = config->keys ? *config->keys : (struct key_settings){};
	for_each(controllers, reconsider);
	if (!controllers->configured)
		adopt_stored(controllers);
	controllers->configured = true;
	if (controllers->enabled)
		glob(EVDEV_FOLDERS, 0, NULL, &all);
	for (size_t i = 0; i < all.gl_pathc; i++)
		consider(controllers, all.gl_pathv[i]);
	globfree(&all);
	list_changed(controllers);
}

bool controllers_have_coin_key(const struct controllers *controllers)
{
	const struct controller *each = LIST_FIRST(&controllers->list);

	while (each && !keymap_has_control(&each->decoder.map, CONTROL_COIN))
		each = LIST_NEXT(each, link);
	return each;
}

int controllers_start(struct controllers *controllers, sd_event *loop, struct input_mux *mux)
{
	static const char *const subsystems[] = { "input", NULL };

	*controllers = (struct controllers){ .loop = loop, .mux = mux };
	return udev_monitor_new(loop, subsystems, on_uevent, controllers, &controllers->monitor);
}

void controllers_stop(struct controllers *controllers)
{
	sd_device_monitor_unref(controllers->monitor);
	for_each(controllers, drop);
}
