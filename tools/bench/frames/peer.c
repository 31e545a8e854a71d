// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/peer.h"

#include "render/theme.h"

void peer_open(struct peer *peer, const struct render_options *options)
{
	for (int i = 0; i < RENDER_BUFFERS; i++)
		peer->held[i] = &peer->snapshots[i];
	peer->spare = &peer->snapshots[RENDER_BUFFERS];
	display_list_open(&peer->list, options);
}

void peer_close(struct peer *peer)
{
	display_list_close(&peer->list);
	if (peer->shadow.pixels)
		framebuffer_free(&peer->shadow, peer->base.size);
}

static const struct scene *with_theme(struct peer *peer, const struct scene *scene)
{
	if (!peer->list.layout.theme)
		return scene;
	theme_apply(peer->list.layout.theme, scene, false, &peer->themed);
	return &peer->themed;
}

void peer_prepare(struct painter *painter, const struct scene *scene)
{
	struct peer *peer = container_of(painter, struct peer, base);

	display_list_build(&peer->list, with_theme(peer, scene));
}

static int area_of(struct rect rect)
{
	return rect_width(rect) * rect_height(rect);
}

/* Two rectangles become the one around them, wherever that has no more pixels than they do. */
static void merge(struct rect_list *dirty)
{
	size_t count = 0;

	for (size_t i = 0; i < dirty->count; i++) {
		struct rect rect = dirty->rects[i];

		if (rect_empty(rect))
			continue;
		for (size_t j = count; j--;) {
			struct rect both = rect_around(rect, dirty->rects[j]);

			if (area_of(both) <= area_of(rect) + area_of(dirty->rects[j])) {
				rect = both;
				dirty->rects[j] = dirty->rects[--count];
				j = count;
			}
		}
		dirty->rects[count++] = rect;
	}
	dirty->count = count;
}

static void redraw(struct peer *peer, const struct framebuffer *target, struct rect dirty)
{
	const struct call *first = peer->list.calls, *end = first + peer->list.count,
			  *call = end - 1;

	while (call > first && !(call->opaque && rect_holds(call->to, dirty)))
		call--;
	for (; call < end; call++) {
		struct rect area = rect_overlap(call->to, dirty);

		if (!rect_empty(area))
			peer->draw(peer, target, call, area);
	}
}

static void copy_out(const struct peer *peer, const struct rect_list *dirty)
{
	const struct framebuffer *to = &peer->base.buffers[peer->base.front];
	size_t stride = to->pitch / sizeof(uint32_t);

	for (const struct rect *rect = dirty->rects; rect < dirty->rects + dirty->count; rect++)
		for (int y = rect->top; y < rect->bottom; y++)
			memcpy(to->pixels + y * stride + rect->left,
			       peer->shadow.pixels + y * stride + rect->left,
			       rect_width(*rect) * sizeof(uint32_t));
}

/* The hidden buffer lacks what changed in the shadow this time, and the time before. */
static void flush_shadow(struct peer *peer)
{
	struct rect_list *both = &peer->dirty_before, *now = &peer->dirty;

	memcpy(both->rects + both->count, now->rects, now->count * sizeof(*now->rects));
	both->count += now->count;
	merge(both);
	copy_out(peer, both);
	memcpy(both->rects, now->rects, now->count * sizeof(*now->rects));
	both->count = now->count;
}

void peer_paint(struct painter *painter, const struct scene *scene)
{
	struct peer *peer = container_of(painter, struct peer, base);
	struct snapshot *shown = peer->held[painter->front], *next = peer->spare;
	bool shadowed = peer->shadow.pixels;

	scene = with_theme(peer, scene);
	if (snapshot_matches(shown, scene))
		return;
	painter->front = !painter->front;
	peer->spare = peer->held[painter->front];
	peer->held[painter->front] = next;
	damage_find(shadowed ? shown : peer->spare, scene, &peer->list.layout, peer->list.cache,
		    next, &peer->damage);
	peer->dirty.count = peer->damage.count;
	for (size_t i = 0; i < peer->damage.count; i++)
		peer->dirty.rects[i] = peer->damage.parts[i].footprint->bounds;
	merge(&peer->dirty);
	for (size_t i = 0; i < peer->dirty.count; i++)
		redraw(peer, shadowed ? &peer->shadow : &painter->buffers[painter->front],
		       peer->dirty.rects[i]);
	if (shadowed)
		flush_shadow(peer);
}
