// SPDX-License-Identifier: GPL-2.0-or-later
/* The screen above the drawn board, in an SDL window. */
#include <SDL.h>
#include <errno.h>

#include "drawn_board.h"
#include "front_end.h"
#include "render/renderer.h"

#define START_WIDTH 1040
#define STRIP_HEIGHT 14
#define START_HEIGHT (START_WIDTH * 9 / 16 + START_WIDTH / BOARD_ASPECT)

struct pane {
	struct renderer *renderer;
	int left, top;
};

struct window {
	struct simulator *sim;
	struct error *err;
	SDL_Window *window;
	SDL_Surface *canvas;
	struct pane screen, board;
	unsigned int reloads; /* the simulator's, when the panes were made */
	struct light_frame strip; /* as the canvas has it */
	bool stale; /* the window does not show the canvas */
	int clicked_button; /* or -1 */
	int pointer_x; /* in the field's units */
	bool quitting;
	struct scene scene;
};

bool window_is_possible(void)
{
	/* Left to itself SDL would settle for a driver that shows nothing, or take the console. */
	SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,wayland", SDL_HINT_DEFAULT);
	return (getenv("DISPLAY") || getenv("WAYLAND_DISPLAY")) &&
	       SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

static int sdl_failed(struct window *window)
{
	return error_set(window->err, -EIO, "the window failed: %s", SDL_GetError());
}

static void free_canvas(struct window *window)
{
	renderer_free(window->screen.renderer);
	renderer_free(window->board.renderer);
	SDL_FreeSurface(window->canvas);
	window->screen.renderer = NULL;
	window->board.renderer = NULL;
	window->canvas = NULL;
}

static int fit_canvas(struct window *window, int width, int height)
{
	int board_height = max(min(width / BOARD_ASPECT, height / 3), RENDER_SIDE_MIN);
	struct render_options board = { .width = width, .height = board_height };
	struct render_options screen = sim_screen(
		window->sim, (struct point){ width, height - board_height - STRIP_HEIGHT });

	if (window->canvas && window->canvas->w == width && window->canvas->h == height &&
	    window->reloads == window->sim->reloads)
		return 0;
	window->reloads = window->sim->reloads;
	free_canvas(window);
	window->canvas =
		SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
	if (!window->canvas)
		return sdl_failed(window);
	window->strip.count = 0;
	screen.never_wait = true;
	window->board.top = height - board_height;
	window->screen.left = (width - screen.width) / 2;
	window->screen.top = (window->board.top - STRIP_HEIGHT - screen.height) / 2;
	return renderer_new(&screen, &window->screen.renderer, window->err) ?:
		       renderer_new(&board, &window->board.renderer, window->err);
}

static void paint(struct window *window, const struct pane *pane)
{
	const SDL_Surface *canvas = window->canvas;
	struct framebuffer buffer = { (uint32_t *)canvas->pixels + pane->top * canvas->pitch / 4 +
					      pane->left,
				      canvas->pitch };

	if (renderer_paint(pane->renderer, &window->scene, 0, &buffer))
		window->stale = true;
}

/* A scene has only the colours of roles, so the strip is painted here, just above the board. */
static void paint_strip(struct window *window)
{
	const struct light_frame *strip = &window->sim->strip;
	int width = window->canvas->w;

	if (memcmp(strip, &window->strip, sizeof(*strip)) == 0)
		return;
	window->strip = *strip;
	window->stale = true;
	for (int led = 0; led < strip->count; led++)
		SDL_FillRect(window->canvas,
			     &(SDL_Rect){ led * width / strip->count + 3,
					  window->board.top - STRIP_HEIGHT + 3,
					  width / strip->count - 5, STRIP_HEIGHT - 6 },
			     strip->leds[led]);
}

static void set_title(struct window *window)
{
	const struct simulator *sim = window->sim;
	char title[sizeof(struct error)];

	snprintf(title, sizeof(title), "gameboard%s%s%s", sim->asleep ? " (asleep)" : "",
		 sim->mistake ? ": " : "", sim->mistake ?: "");
	SDL_SetWindowTitle(window->window, title);
}

static int show(struct window *window)
{
	SDL_Surface *surface = SDL_GetWindowSurface(window->window);
	int ret = surface ? fit_canvas(window, surface->w, surface->h) : sdl_failed(window);

	if (ret < 0)
		return ret;
	set_title(window);
	sim_draw(window->sim, renderer_margin(window->screen.renderer), &window->scene);
	paint(window, &window->screen);
	drawn_board_draw(window->sim, renderer_margin(window->board.renderer), &window->scene);
	paint(window, &window->board);
	paint_strip(window);
	if (window->stale) {
		SDL_BlitSurface(window->canvas, NULL, surface, NULL);
		window->stale = SDL_UpdateWindowSurface(window->window) < 0;
	}
	return 0;
}

static void take_key(struct window *window, const SDL_KeyboardEvent *event)
{
	static const SDL_Scancode arrows[BUTTON_COUNT] = { SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
							   SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN };
	int scancode = event->keysym.scancode;
	SDL_Keycode key = event->keysym.sym;

	if (event->repeat)
		return;
	for (int button = 0; button < BUTTON_COUNT; button++)
		if (scancode == (int)arrows[button] || scancode == SDL_SCANCODE_1 + button ||
		    key == SDLK_BACKSPACE)
			sim_button(window->sim, button, event->state);
	if (event->state && switch_for_key(key) >= 0)
		sim_flip(window->sim, switch_for_key(key));
	if (event->state && scancode == SDL_SCANCODE_5)
		sim_insert_coin(window->sim);
	if (event->state && (key == SDLK_q || key == SDLK_ESCAPE))
		window->quitting = true;
}

static void take_click(struct window *window, const SDL_MouseButtonEvent *event)
{
	struct point pixel = { event->x, event->y - window->board.top };
	struct point point = renderer_locate(window->board.renderer, pixel);

	if (window->clicked_button >= 0)
		sim_button(window->sim, window->clicked_button, false);
	window->clicked_button = event->state ? drawn_board_button_at(point) : -1;
	if (window->clicked_button >= 0)
		sim_button(window->sim, window->clicked_button, true);
	if (event->state && drawn_board_coin_at(point))
		sim_insert_coin(window->sim);
	if (event->state && drawn_board_switch_at(point) >= 0)
		sim_flip(window->sim, drawn_board_switch_at(point));
}

static void take_motion(struct window *window, const SDL_MouseMotionEvent *event)
{
	int x = renderer_locate(window->screen.renderer,
				(struct point){ event->x - window->screen.left, 0 })
			.x;

	if (event->y < window->board.top)
		sim_point(window->sim, x - window->pointer_x);
	window->pointer_x = x;
}

static void take_event(struct window *window, const SDL_Event *event)
{
	switch (event->type) {
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		take_key(window, &event->key);
		break;
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		take_click(window, &event->button);
		break;
	case SDL_MOUSEMOTION:
		take_motion(window, &event->motion);
		break;
	case SDL_WINDOWEVENT:
		window->stale = true;
		break;
	case SDL_QUIT:
		window->quitting = true;
		break;
	default:
		break;
	}
}

static int run(struct window *window)
{
	while (!window->quitting && !interrupted) {
		Uint64 next_ms = SDL_GetTicks64() + sim_tick(window->sim);
		SDL_Event event;
		int ret;

		ret = show(window);
		if (ret < 0)
			return ret;
		ret = SDL_WaitEventTimeout(&event, max((int)(next_ms - SDL_GetTicks64()), 0));
		for (; ret; ret = SDL_PollEvent(&event))
			take_event(window, &event);
	}
	return 0;
}

int window_run(struct simulator *sim, struct error *err)
{
	static struct window window;
	int ret;

	window = (struct window){
		.sim = sim,
		.err = err,
		.clicked_button = -1,
		.pointer_x = FIELD_WIDTH / 2,
	};
	/* Or SDL drops a click that it reads together with the gain of focus. */
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	/* The picture is made in memory, so OpenGL would only add a copy. */
	SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION,
				strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? "0" : "1",
				SDL_HINT_DEFAULT);
	window.window =
		SDL_CreateWindow("gameboard", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
				 START_WIDTH, START_HEIGHT, SDL_WINDOW_RESIZABLE);
	if (!window.window)
		return sdl_failed(&window);
	SDL_SetWindowMinimumSize(window.window, START_WIDTH / 2, START_HEIGHT / 2);

	ret = run(&window);
	free_canvas(&window);
	SDL_DestroyWindow(window.window);
	return ret;
}
