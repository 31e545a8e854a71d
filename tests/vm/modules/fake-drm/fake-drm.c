// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A fake DRM card with a Raspberry Pi's connectors, and faults on demand. Its pitch is padded, its
 * one plane cannot rotate, and its VGA port cannot tell whether a screen is there.
 * docs/testing.md lists its files.
 */
#include <linux/delay.h>
#include <linux/hrtimer.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include <drm/drm_atomic.h>
#include <drm/drm_atomic_helper.h>
#include <drm/drm_drv.h>
#include <drm/drm_edid.h>
#include <drm/drm_fbdev_shmem.h>
#include <drm/drm_fourcc.h>
#include <drm/drm_gem_framebuffer_helper.h>
#include <drm/drm_gem_shmem_helper.h>
#include <drm/drm_probe_helper.h>
#include <drm/drm_simple_kms_helper.h>
#include <drm/drm_vblank.h>

#include "fake-drm.h"

#define CARD_NAME "fake-drm"
#define SIDE_MAX 4096
#define PITCH_PADDING 256

/* A faster mode is listed, and refused only when it is tried. */
#define CLOCK_MAX_KHZ 200000

enum stall { STALL_NONE, STALL_UNTIL_MODESET, STALL_FOR_GOOD };

static const int connector_types[] = {
	DRM_MODE_CONNECTOR_Composite, DRM_MODE_CONNECTOR_VGA,	DRM_MODE_CONNECTOR_DPI,
	DRM_MODE_CONNECTOR_HDMIA,     DRM_MODE_CONNECTOR_HDMIA,
};

#define FIRST_HDMI (ARRAY_SIZE(connector_types) - FAKE_HDMI_PORTS)

static const char *const screen_names[] = {
	[FAKE_TV] = "tv",
	[FAKE_MONITOR] = "monitor",
	[FAKE_DVI] = "dvi",
};

struct port {
	struct drm_connector connector;
	int width, height, hz; /* under mode_config.mutex; 0 with no screen */
	enum fake_screen screen;
	int modeset; /* as in struct fake_hdmi */
};

struct card {
	struct drm_device drm;
	struct drm_simple_display_pipe pipe;
	struct port ports[ARRAY_SIZE(connector_types)];
	struct hrtimer timer;
	ktime_t period;
	unsigned int stall, delay_ms;
	atomic_t flips, modesets;
};

static struct card *bound_card;
static DEFINE_MUTEX(bound_card_lock);

#define card_of(pointer, member) container_of(pointer, struct card, member)
#define port_of(pointer) container_of(pointer, struct port, connector)

struct fake_hdmi fake_drm_hdmi(int index)
{
	const struct port *port;

	guard(mutex)(&bound_card_lock);
	if (!bound_card)
		return (struct fake_hdmi){};
	port = &bound_card->ports[FIRST_HDMI + index];
	return (struct fake_hdmi){ port->width, port->screen, READ_ONCE(port->modeset) };
}
EXPORT_SYMBOL_GPL(fake_drm_hdmi);

static enum drm_connector_status detect(struct drm_connector *connector, bool force)
{
	if (!port_of(connector)->width)
		return connector_status_disconnected;
	if (connector->connector_type == DRM_MODE_CONNECTOR_VGA)
		return connector_status_unknown;
	return connector_status_connected;
}

/* The kinds of screen differ only in their product code. */
static void update_edid(struct drm_connector *connector)
{
	struct edid raw = { .prod_code = { port_of(connector)->screen } };
	const struct drm_edid *edid = drm_edid_alloc(&raw, sizeof(raw));

	drm_edid_connector_update(connector, edid);
	drm_edid_free(edid);
}

/* The screen's own mode, and 640x480. */
static int get_modes(struct drm_connector *connector)
{
	const struct port *port = port_of(connector);
	struct drm_display_mode *mode = drm_cvt_mode(connector->dev, port->width, port->height,
						     port->hz, false, false, false);

	if (!mode)
		return 0;
	update_edid(connector);
	/* CVT has no room for 1366. */
	mode->hdisplay = port->width;
	mode->type |= DRM_MODE_TYPE_PREFERRED;
	drm_mode_set_name(mode);
	drm_mode_probed_add(connector, mode);
	return 1 + drm_add_modes_noedid(connector, 640, 480);
}

static const struct drm_connector_funcs connector_funcs = {
	.detect = detect,
	.fill_modes = drm_helper_probe_single_connector_modes,
	.destroy = drm_connector_cleanup,
	.reset = drm_atomic_helper_connector_reset,
	.atomic_duplicate_state = drm_atomic_helper_connector_duplicate_state,
	.atomic_destroy_state = drm_atomic_helper_connector_destroy_state,
};

static const struct drm_connector_helper_funcs connector_helpers = { .get_modes = get_modes };

static enum hrtimer_restart on_vblank(struct hrtimer *timer)
{
	struct card *card = card_of(timer, timer);

	if (!READ_ONCE(card->stall))
		drm_crtc_handle_vblank(&card->pipe.crtc);
	hrtimer_forward_now(timer, card->period);
	return HRTIMER_RESTART;
}

static int pipe_check(struct drm_simple_display_pipe *pipe, struct drm_plane_state *plane,
		      struct drm_crtc_state *crtc)
{
	unsigned int delay_ms = READ_ONCE(card_of(pipe, pipe)->delay_ms);

	/* This runs in the caller's thread, even for a non-blocking flip. */
	if (delay_ms)
		msleep(delay_ms);
	return crtc->mode.clock > CLOCK_MAX_KHZ ? -EINVAL : 0;
}

static void pipe_enable(struct drm_simple_display_pipe *pipe, struct drm_crtc_state *crtc,
			struct drm_plane_state *plane)
{
	struct card *card = card_of(pipe, pipe);
	const struct drm_display_mode *mode = &crtc->mode;
	int modeset = atomic_inc_return(&card->modesets);

	for (int i = 0; i < ARRAY_SIZE(card->ports); i++)
		if (crtc->connector_mask & drm_connector_mask(&card->ports[i].connector))
			WRITE_ONCE(card->ports[i].modeset, modeset);
	card->period = div_u64((u64)mode->htotal * mode->vtotal * USEC_PER_SEC, mode->clock);
	hrtimer_start(&card->timer, card->period, HRTIMER_MODE_REL);
	drm_crtc_vblank_on(&pipe->crtc);
}

static void pipe_disable(struct drm_simple_display_pipe *pipe)
{
	struct card *card = card_of(pipe, pipe);

	for (int i = 0; i < ARRAY_SIZE(card->ports); i++)
		WRITE_ONCE(card->ports[i].modeset, 0);
	drm_crtc_vblank_off(&pipe->crtc);
	hrtimer_cancel(&card->timer);
	cmpxchg(&card->stall, STALL_UNTIL_MODESET, STALL_NONE);
}

static void pipe_update(struct drm_simple_display_pipe *pipe, struct drm_plane_state *old)
{
	atomic_inc(&card_of(pipe, pipe)->flips);
}

static int pipe_enable_vblank(struct drm_simple_display_pipe *pipe)
{
	return 0;
}

static const struct drm_simple_display_pipe_funcs pipe_funcs = {
	.check = pipe_check,
	.enable = pipe_enable,
	.disable = pipe_disable,
	.update = pipe_update,
	.enable_vblank = pipe_enable_vblank,
};

static void arm_event(struct drm_crtc *crtc)
{
	struct drm_pending_vblank_event *event = crtc->state->event;

	if (!event)
		return;
	crtc->state->event = NULL;
	spin_lock_irq(&crtc->dev->event_lock);
	if (crtc->state->active && !drm_crtc_vblank_get(crtc))
		drm_crtc_arm_vblank_event(crtc, event);
	else
		drm_crtc_send_vblank_event(crtc, event);
	spin_unlock_irq(&crtc->dev->event_lock);
}

/* As vc4 does, it waits for the flip: the usual wait for a vblank would warn of a stall. */
static void commit_tail(struct drm_atomic_state *state)
{
	drm_atomic_helper_commit_modeset_disables(state->dev, state);
	drm_atomic_helper_commit_modeset_enables(state->dev, state);
	drm_atomic_helper_commit_planes(state->dev, state, 0);
	if (drm_atomic_get_new_crtc_state(state, &card_of(state->dev, drm)->pipe.crtc))
		arm_event(&card_of(state->dev, drm)->pipe.crtc);
	drm_atomic_helper_commit_hw_done(state);
	drm_atomic_helper_wait_for_flip_done(state->dev, state);
	drm_atomic_helper_cleanup_planes(state->dev, state);
}

static const struct drm_mode_config_funcs config_funcs = {
	.fb_create = drm_gem_fb_create,
	.atomic_check = drm_atomic_helper_check,
	.atomic_commit = drm_atomic_helper_commit,
};

static const struct drm_mode_config_helper_funcs config_helpers = {
	.atomic_commit_tail = commit_tail,
};

static int dumb_create(struct drm_file *file, struct drm_device *drm,
		       struct drm_mode_create_dumb *args)
{
	args->pitch = round_up(args->width * DIV_ROUND_UP(args->bpp, 8) + 1, PITCH_PADDING);
	args->size = PAGE_ALIGN((u64)args->pitch * args->height);
	return drm_gem_shmem_dumb_create(file, drm, args);
}

DEFINE_DRM_GEM_FOPS(card_fops);

static const struct drm_driver card_driver = {
	.driver_features = DRIVER_MODESET | DRIVER_ATOMIC | DRIVER_GEM,
	.fops = &card_fops,
	.dumb_create = dumb_create,
	.name = CARD_NAME,
	.desc = "A fake card for tests",
};

static ssize_t plug_store(struct device *dev, struct device_attribute *attr, const char *text,
			  size_t size)
{
	struct card *card = dev_get_drvdata(dev);
	int width = 0, height = 0, hz = 0;
	char name[32], kind[16] = "tv";
	int fields = sscanf(text, "%31s %d %d %d %15s", name, &width, &height, &hz, kind);
	int screen = sysfs_match_string(screen_names, kind);

	if ((fields != 1 && fields < 4) || screen < 0)
		return -EINVAL;
	for (int i = 0; i < ARRAY_SIZE(card->ports); i++) {
		struct port *port = &card->ports[i];

		if (strcmp(name, port->connector.name))
			continue;
		mutex_lock(&card->drm.mode_config.mutex);
		port->width = width;
		port->height = height;
		port->hz = hz;
		port->screen = screen;
		mutex_unlock(&card->drm.mode_config.mutex);
		drm_kms_helper_hotplug_event(&card->drm);
		return size;
	}
	return -EINVAL;
}
static DEVICE_ATTR_WO(plug);

static ssize_t stall_store(struct device *dev, struct device_attribute *attr, const char *text,
			   size_t size)
{
	struct card *card = dev_get_drvdata(dev);

	return kstrtouint(text, 10, &card->stall) ?: size;
}
static DEVICE_ATTR_WO(stall);

static ssize_t flips_show(struct device *dev, struct device_attribute *attr, char *text)
{
	struct card *card = dev_get_drvdata(dev);

	return sysfs_emit(text, "%d\n", atomic_read(&card->flips));
}
static DEVICE_ATTR_RO(flips);

static ssize_t modesets_show(struct device *dev, struct device_attribute *attr, char *text)
{
	struct card *card = dev_get_drvdata(dev);

	return sysfs_emit(text, "%d\n", atomic_read(&card->modesets));
}
static DEVICE_ATTR_RO(modesets);

static ssize_t delay_ms_store(struct device *dev, struct device_attribute *attr, const char *text,
			      size_t size)
{
	struct card *card = dev_get_drvdata(dev);

	return kstrtouint(text, 10, &card->delay_ms) ?: size;
}
static DEVICE_ATTR_WO(delay_ms);

static ssize_t link_failed_show(struct device *dev, struct device_attribute *attr, char *text)
{
	struct card *card = dev_get_drvdata(dev);
	bool failed;

	drm_modeset_lock(&card->drm.mode_config.connection_mutex, NULL);
	failed = card->ports[FIRST_HDMI].connector.state->link_status == DRM_LINK_STATUS_BAD;
	drm_modeset_unlock(&card->drm.mode_config.connection_mutex);
	return sysfs_emit(text, "%d\n", failed);
}

static ssize_t link_failed_store(struct device *dev, struct device_attribute *attr,
				 const char *text, size_t size)
{
	struct card *card = dev_get_drvdata(dev);

	drm_connector_set_link_status_property(&card->ports[FIRST_HDMI].connector,
					       DRM_LINK_STATUS_BAD);
	drm_kms_helper_hotplug_event(&card->drm);
	return size;
}
static DEVICE_ATTR_RW(link_failed);

static struct attribute *card_attrs[] = {
	&dev_attr_plug.attr,
	&dev_attr_stall.attr,
	&dev_attr_flips.attr,
	&dev_attr_modesets.attr,
	&dev_attr_delay_ms.attr,
	&dev_attr_link_failed.attr,
	NULL,
};
ATTRIBUTE_GROUPS(card);

static int add_port(struct card *card, int index)
{
	struct drm_connector *connector = &card->ports[index].connector;

	drm_connector_helper_add(connector, &connector_helpers);
	return drm_connector_init(&card->drm, connector, &connector_funcs, connector_types[index]) ?:
		       drm_connector_attach_encoder(connector, &card->pipe.encoder);
}

static int add_parts(struct card *card)
{
	static const u32 format = DRM_FORMAT_XRGB8888;
	struct drm_mode_config *config = &card->drm.mode_config;
	int error = drmm_mode_config_init(&card->drm) ?: drm_vblank_init(&card->drm, 1);

	if (error)
		return error;
	config->funcs = &config_funcs;
	config->helper_private = &config_helpers;
	config->max_width = SIDE_MAX;
	config->max_height = SIDE_MAX;
	error = drm_simple_display_pipe_init(&card->drm, &card->pipe, &pipe_funcs, &format, 1, NULL,
					     NULL);
	for (int i = 0; i < ARRAY_SIZE(card->ports) && !error; i++)
		error = add_port(card, i);
	return error;
}

static int card_probe(struct platform_device *pdev)
{
	struct card *card = devm_drm_dev_alloc(&pdev->dev, &card_driver, struct card, drm);
	int error = PTR_ERR_OR_ZERO(card) ?: add_parts(card);

	if (error)
		return error;
	hrtimer_init(&card->timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL);
	card->timer.function = on_vblank;
	platform_set_drvdata(pdev, card);
	drm_mode_config_reset(&card->drm);
	error = drm_dev_register(&card->drm, 0);
	if (error)
		return error;
	drm_fbdev_shmem_setup(&card->drm, 32);
	guard(mutex)(&bound_card_lock);
	bound_card = card;
	return 0;
}

static void card_remove(struct platform_device *pdev)
{
	struct card *card = platform_get_drvdata(pdev);

	scoped_guard(mutex, &bound_card_lock)
		bound_card = NULL;
	drm_dev_unplug(&card->drm);
	drm_atomic_helper_shutdown(&card->drm);
}

static struct platform_driver driver = {
	.driver = { .name = CARD_NAME, .dev_groups = card_groups },
	.probe = card_probe,
	.remove = card_remove,
};

/* It stays until the guest is switched off. Unbind the driver to take the card away. */
static int __init fake_drm_init(void)
{
	return platform_driver_register(&driver) ?:
						   PTR_ERR_OR_ZERO(platform_device_register_simple(
							   CARD_NAME, PLATFORM_DEVID_NONE, NULL, 0));
}
module_init(fake_drm_init);

MODULE_DESCRIPTION("A display card for tests");
MODULE_LICENSE("GPL");
