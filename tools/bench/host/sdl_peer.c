// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/host/sdl_peer.h"

#include <SDL.h>
#include <err.h>

#include "render/draw_op.h"
#include "render/palette.h"

/* A rounded rectangle is three fills and four corners, and the background is five fills. */
#define CALLS_MAX (7 * SCENE_ITEMS_MAX + 5)

struct call {
	SDL_Texture *texture; /* or NULL, to fill */
	SDL_Rect from, to;
	uint32_t colour; /* not premultiplied */
};

struct sdl_peer {
	SDL_Surface *screen, *small;
	SDL_Renderer *renderer;
	SDL_Rect stretched;
	struct layout layout;
	struct image_cache *cache;
	size_t call_count, texture_count;
	struct call calls[CALLS_MAX];
	const struct span_image *images[SCENE_ITEMS_MAX];
	SDL_Texture *textures[SCENE_ITEMS_MAX];
};

static void *made(void *thing)
{
	if (!thing)
		errx(EXIT_FAILURE, "SDL: %s", SDL_GetError());
	return thing;
}

static SDL_Rect sdl_rect(struct rect rect)
{
	return (SDL_Rect){ rect.left, rect.top, rect_width(rect), rect_height(rect) };
}

struct sdl_peer *sdl_peer_new(const struct framebuffer *buffer, struct point size, bool scaled_up)
{
	struct render_options options = { .width = size.x, .height = size.y };
	struct sdl_peer *peer = made(SDL_calloc(1, sizeof(*peer)));
	struct error err;

	peer->screen = made(SDL_CreateRGBSurfaceWithFormatFrom(
		buffer->pixels, size.x, size.y, 32, buffer->pitch, SDL_PIXELFORMAT_XRGB8888));
	peer->stretched = sdl_rect(layout_of(&options).field);
	if (scaled_up) {
		options = (struct render_options){ .width = FIELD_WIDTH, .height = FIELD_HEIGHT };
		peer->small = made(SDL_CreateRGBSurfaceWithFormat(0, FIELD_WIDTH, FIELD_HEIGHT, 32,
								  SDL_PIXELFORMAT_XRGB8888));
	}
	peer->renderer = made(SDL_CreateSoftwareRenderer(scaled_up ? peer->small : peer->screen));
	peer->layout = layout_of(&options);
	if (image_cache_new(peer->layout.screen, NULL, &peer->cache, &err))
		errx(EXIT_FAILURE, "%s", err.text);
	return peer;
}

void sdl_peer_free(struct sdl_peer *peer)
{
	SDL_DestroyRenderer(peer->renderer);
	SDL_FreeSurface(peer->small);
	SDL_FreeSurface(peer->screen);
	image_cache_free(peer->cache);
	SDL_free(peer);
}

static uint32_t unmultiplied(uint32_t pixel)
{
	unsigned int alpha = alpha_of(pixel);
	uint32_t colour = alpha << 24;

	for (int shift = 0; alpha && shift < 24; shift += 8)
		colour |= min(((pixel >> shift & 0xff) * OPAQUE + alpha / 2) / alpha, 0xffU)
			  << shift;
	return colour;
}

static SDL_Texture *make_texture(struct sdl_peer *peer, const struct span_image *image)
{
	int width = rect_width(image->area), height = rect_height(image->area);
	struct canvas canvas = { made(SDL_calloc(width * height + QUAD, sizeof(uint32_t))), width,
				 image->area };
	SDL_Texture *texture = made(SDL_CreateTexture(peer->renderer, SDL_PIXELFORMAT_ARGB8888,
						      SDL_TEXTUREACCESS_STATIC, width, height));

	span_image_draw(image, (struct point){ 0, 0 }, OPAQUE, &canvas.area, &canvas);
	for (int i = 0; i < width * height; i++)
		canvas.pixels[i] = unmultiplied(canvas.pixels[i]);
	SDL_UpdateTexture(texture, NULL, canvas.pixels, width * sizeof(uint32_t));
	SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
	SDL_free(canvas.pixels);
	return texture;
}

static SDL_Texture *texture_of(struct sdl_peer *peer, const struct span_image *image)
{
	for (size_t i = 0; i < peer->texture_count; i++)
		if (peer->images[i] == image)
			return peer->textures[i];
	peer->images[peer->texture_count] = image;
	return peer->textures[peer->texture_count++] = make_texture(peer, image);
}

static void add_fill(struct sdl_peer *peer, struct rect rect, struct rect clip, uint32_t colour)
{
	rect = rect_overlap(rect, clip);
	if (!rect_empty(rect))
		peer->calls[peer->call_count++] =
			(struct call){ .to = sdl_rect(rect), .colour = colour };
}

/* What falls in @part of an image whose item has its corner at @x and @y. */
static void add_copy(struct sdl_peer *peer, const struct draw_op *op, struct rect part, int x,
		     int y)
{
	const struct rect *area = &op->image->area;

	part = rect_overlap(part, op->bounds);
	if (!rect_empty(part))
		peer->calls[peer->call_count++] = (struct call){
			texture_of(peer, op->image),
			sdl_rect(rect_moved(part, -x - area->left, -y - area->top)),
			sdl_rect(part),
			op->colour,
		};
}

static void add_rounded(struct sdl_peer *peer, const struct draw_op *op, uint32_t colour)
{
	int radius = rect_width(op->image->area) / 2;
	struct rect out = op->frame;
	struct rect in = { out.left + radius, out.top + radius, out.right - radius,
			   out.bottom - radius };

	add_fill(peer, (struct rect){ in.left, out.top, in.right, in.top }, op->bounds, colour);
	add_fill(peer, (struct rect){ out.left, in.top, out.right, in.bottom }, op->bounds, colour);
	add_fill(peer, (struct rect){ in.left, in.bottom, in.right, out.bottom }, op->bounds,
		 colour);
	for (int corner = 0; corner < 4; corner++) {
		int right = corner & 1, low = corner >> 1;
		int x = right ? in.right : out.left, y = low ? in.bottom : out.top;

		add_copy(peer, op, (struct rect){ x, y, x + radius, y + radius },
			 x - right * radius, y - low * radius);
	}
}

/* No pixel is cleared twice. */
static void add_background(struct sdl_peer *peer, const struct scene *scene)
{
	struct rect screen = peer->layout.screen, field = peer->layout.field;
	const struct rect around[] = {
		{ 0, 0, screen.right, field.top },
		{ 0, field.top, field.left, field.bottom },
		{ field.right, field.top, screen.right, field.bottom },
		{ 0, field.bottom, screen.right, screen.bottom },
	};

	for (size_t i = 0; i < ARRAY_SIZE(around); i++)
		add_fill(peer, around[i], screen, opaque(palette_colour(scene->backdrop)));
	add_fill(peer, field, screen, opaque(palette_colour(scene->background)));
}

void sdl_peer_prepare(struct sdl_peer *peer, const struct scene *scene)
{
	while (peer->texture_count)
		SDL_DestroyTexture(peer->textures[--peer->texture_count]);
	peer->call_count = 0;
	image_cache_evict(peer->cache);

	add_background(peer, scene);
	for (size_t i = 0; i < scene->count; i++) {
		const struct scene_item *item = &scene->items[i];
		struct draw_op op = draw_op_of(scene, item, &peer->layout, peer->cache);

		if (rect_empty(op.bounds))
			continue;
		if (!op.is_rect)
			add_copy(peer, &op, op.bounds, op.frame.left, op.frame.top);
		else if (op.image)
			add_rounded(peer, &op, palette_colour(item->colour));
		else
			add_fill(peer, op.frame, op.bounds, palette_colour(item->colour));
	}
}

static void make_call(SDL_Renderer *renderer, const struct call *call)
{
	uint32_t colour = call->colour;

	if (call->texture) {
		SDL_SetTextureAlphaMod(call->texture, alpha_of(colour));
		SDL_RenderCopy(renderer, call->texture, &call->from, &call->to);
		return;
	}
	SDL_SetRenderDrawBlendMode(renderer, alpha_of(colour) == OPAQUE ? SDL_BLENDMODE_NONE :
									  SDL_BLENDMODE_BLEND);
	SDL_SetRenderDrawColor(renderer, colour >> 16, colour >> 8, colour, alpha_of(colour));
	SDL_RenderFillRect(renderer, &call->to);
}

void sdl_peer_draw(struct sdl_peer *peer)
{
	for (size_t i = 0; i < peer->call_count; i++)
		make_call(peer->renderer, &peer->calls[i]);
	SDL_RenderFlush(peer->renderer);
	if (peer->small)
		SDL_BlitScaled(peer->small, NULL, peer->screen, &peer->stretched);
}
