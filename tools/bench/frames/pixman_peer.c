// SPDX-License-Identifier: GPL-2.0-or-later
/* pixman, straight into the buffers, or through a shadow buffer as uncached memory needs. */
#include <pixman.h>

#include "tools/bench/frames/peer.h"

struct pixman_peer {
	struct peer base;
	const struct framebuffer *target;
	GHashTable *targets; /* an image around each framebuffer */
	GHashTable *solids; /* by premultiplied colour, for fades and translucent fills */
	pixman_image_t *image; /* of @target */
};

static void unref(void *image)
{
	pixman_image_unref(image);
}

static void *new_bitmap(const struct canvas *pixels, bool is_opaque)
{
	int width = rect_width(pixels->area), height = rect_height(pixels->area);
	pixman_image_t *image = must(pixman_image_create_bits(
		is_opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8, width, height, NULL, 0));

	memcpy(pixman_image_get_data(image), pixels->pixels, sizeof(uint32_t) * width * height);
	return image;
}

static pixman_image_t *solid(struct pixman_peer *peer, uint32_t argb)
{
	pixman_image_t *image = g_hash_table_lookup(peer->solids, GUINT_TO_POINTER(argb));

	if (!image) {
		image = must(pixman_image_create_solid_fill(
			&(pixman_color_t){ (argb >> 16 & 0xff) * 0x101, (argb >> 8 & 0xff) * 0x101,
					   (argb & 0xff) * 0x101, alpha_of(argb) * 0x101 }));
		g_hash_table_insert(peer->solids, GUINT_TO_POINTER(argb), image);
	}
	return image;
}

static pixman_image_t *image_of(struct pixman_peer *peer, const struct framebuffer *target)
{
	struct point size = peer->base.base.size;

	if (target == peer->target)
		return peer->image;
	peer->target = target;
	peer->image = g_hash_table_lookup(peer->targets, target);
	if (!peer->image) {
		peer->image = must(pixman_image_create_bits(PIXMAN_x8r8g8b8, size.x, size.y,
							    target->pixels, (int)target->pitch));
		g_hash_table_insert(peer->targets, (void *)target, peer->image);
	}
	return peer->image;
}

static void draw(struct peer *base, const struct framebuffer *target, const struct call *call,
		 struct rect area)
{
	struct pixman_peer *peer = container_of(base, struct pixman_peer, base);
	unsigned int alpha = alpha_of(call->colour);

	if (!call->bitmap && call->opaque) {
		pixman_fill(target->pixels, (int)(target->pitch / sizeof(uint32_t)), 32, area.left,
			    area.top, rect_width(area), rect_height(area), call->colour);
		return;
	}
	pixman_image_composite32(call->opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
				 call->bitmap ?: solid(peer, call->colour),
				 call->bitmap && alpha != OPAQUE ? solid(peer, alpha << 24) : NULL,
				 image_of(peer, target), call->from.x + area.left - call->to.left,
				 call->from.y + area.top - call->to.top, 0, 0, area.left, area.top,
				 rect_width(area), rect_height(area));
}

static struct painter *create_direct(const struct render_options *options)
{
	struct pixman_peer *peer = g_new0(struct pixman_peer, 1);

	peer->targets = g_hash_table_new_full(NULL, NULL, NULL, unref);
	peer->solids = g_hash_table_new_full(NULL, NULL, NULL, unref);
	peer->base.draw = draw;
	peer->base.list.new_bitmap = new_bitmap;
	peer->base.list.free_bitmap = unref;
	peer_open(&peer->base, options);
	return &peer->base.base;
}

static struct painter *create_shadowed(const struct render_options *options)
{
	struct painter *painter = create_direct(options);

	container_of(painter, struct peer, base)->shadow =
		framebuffer_new((struct point){ options->width, options->height });
	return painter;
}

static void destroy(struct painter *painter)
{
	struct pixman_peer *peer = container_of(painter, struct pixman_peer, base.base);

	peer_close(&peer->base);
	g_hash_table_unref(peer->targets);
	g_hash_table_unref(peer->solids);
	g_free(peer);
}

const struct painter_kind pixman_direct_painter = { "pixman_direct", create_direct, destroy,
						    peer_prepare, peer_paint };
const struct painter_kind pixman_shadowed_painter = { "pixman_shadowed", create_shadowed, destroy,
						      peer_prepare, peer_paint };
