// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/host/sdl_peer.h"

#include <SDL.h>

#include "tools/bench/frames/peer.h"

/* A change of alpha would have SDL encode a surface again, so fades use a plain copy. */
struct sdl_bitmap {
	SDL_Surface *encoded, *plain;
};

struct sdl_peer {
	struct peer base;
	SDL_Surface *screen;
	SDL_Renderer *renderer; /* surfaces alone have no translucent fill */
};

static void *new_bitmap(const struct canvas *pixels, bool is_opaque)
{
	int width = rect_width(pixels->area), height = rect_height(pixels->area);
	struct sdl_bitmap *bitmap = g_new(struct sdl_bitmap, 1);

	bitmap->plain = must(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32,
							    is_opaque ? SDL_PIXELFORMAT_XRGB8888 :
									SDL_PIXELFORMAT_ARGB8888));
	for (int i = 0; i < width * height; i++)
		((uint32_t *)bitmap->plain->pixels)[i] = unmultiplied(pixels->pixels[i]);
	bitmap->encoded = must(SDL_DuplicateSurface(bitmap->plain));
	SDL_SetSurfaceRLE(bitmap->encoded, !is_opaque);
	return bitmap;
}

static void free_bitmap(void *context)
{
	struct sdl_bitmap *bitmap = context;

	SDL_FreeSurface(bitmap->encoded);
	SDL_FreeSurface(bitmap->plain);
	g_free(bitmap);
}

/* SDL also encodes again for each new destination, so one surface stands for both buffers. */
static void draw(struct peer *base, const struct framebuffer *target, const struct call *call,
		 struct rect area)
{
	struct sdl_peer *peer = container_of(base, struct sdl_peer, base);
	SDL_Rect to = { area.left, area.top, rect_width(area), rect_height(area) };
	SDL_Rect from = { call->from.x + to.x - call->to.left, call->from.y + to.y - call->to.top,
			  to.w, to.h };
	const struct sdl_bitmap *bitmap = call->bitmap;
	unsigned int alpha = alpha_of(call->colour);

	peer->screen->pixels = target->pixels;
	if (bitmap && alpha == OPAQUE) {
		SDL_LowerBlit(bitmap->encoded, &from, peer->screen, &to);
	} else if (bitmap) {
		SDL_SetSurfaceAlphaMod(bitmap->plain, alpha);
		SDL_LowerBlit(bitmap->plain, &from, peer->screen, &to);
	} else if (call->opaque) {
		SDL_FillRect(peer->screen, &to, call->colour);
	} else {
		uint32_t colour = unmultiplied(call->colour);

		SDL_SetRenderDrawColor(peer->renderer, colour >> 16, colour >> 8, colour, alpha);
		SDL_RenderFillRect(peer->renderer, &to);
		SDL_RenderFlush(peer->renderer);
	}
}

static struct painter *create(const struct render_options *options)
{
	struct sdl_peer *peer = g_new0(struct sdl_peer, 1);

	peer->screen = must(SDL_CreateRGBSurfaceWithFormatFrom(
		NULL, options->width, options->height, 32, options->width * (int)sizeof(uint32_t),
		SDL_PIXELFORMAT_XRGB8888));
	peer->renderer = must(SDL_CreateSoftwareRenderer(peer->screen));
	SDL_SetRenderDrawBlendMode(peer->renderer, SDL_BLENDMODE_BLEND);
	peer->base.draw = draw;
	peer->base.list.new_bitmap = new_bitmap;
	peer->base.list.free_bitmap = free_bitmap;
	peer_open(&peer->base, options);
	return &peer->base.base;
}

static void destroy(struct painter *painter)
{
	struct sdl_peer *peer = container_of(painter, struct sdl_peer, base.base);

	peer_close(&peer->base);
	SDL_DestroyRenderer(peer->renderer);
	SDL_FreeSurface(peer->screen);
	g_free(peer);
}

const struct painter_kind sdl_painter = { "sdl", create, destroy, peer_prepare, peer_paint };
