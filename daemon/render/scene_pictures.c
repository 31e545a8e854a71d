// SPDX-License-Identifier: GPL-2.0-or-later
#include "render/scene_pictures.h"

static struct scaled_picture *get(const struct picture_source *source, enum fit_kind kind,
				  struct rect frame, const struct layout *layout)
{
	struct fit fit = { kind,
			   { rect_width(frame), rect_height(frame) },
			   layout->quarter_turns,
			   layout->stretch };

	return scaled_picture_get(source, layout->theme, &fit);
}

void scene_pictures_begin(struct scene_pictures *pictures, const struct layout *layout)
{
	if (layout->theme && layout->theme->backdrop.path)
		pictures->backdrop.picture =
			get(&layout->theme->backdrop, FIT_COVER, layout->screen, layout);
}

void scene_pictures_end(struct scene_pictures *pictures)
{
	for (size_t i = 0; i < pictures->count; i++)
		scaled_picture_put(pictures->items[i].picture);
	scaled_picture_put(pictures->backdrop.picture);
	scaled_picture_put(pictures->logo);
}

static struct scaled_picture *get_item(const struct scene *scene, const struct scene_item *item,
				       const struct layout *layout)
{
	const struct picture_source file = { (char *)scene_item_text(scene, item) };

	return get(item->logo ? &layout->theme->logo : &file, FIT_INSIDE,
		   layout_place(layout, item->box), layout);
}

/* Returns whether it is still being decoded. */
static bool show(struct shown_picture *shown, bool wait)
{
	bool ready;

	if (wait)
		scaled_picture_wait(shown->picture);
	ready = scaled_picture_is_ready(shown->picture);
	shown->bitmap = ready ? scaled_picture_bitmap(shown->picture) : NULL;
	return !ready;
}

static void take(struct scene_pictures *pictures, const struct scene *scene, size_t index,
		 const struct layout *layout, bool wait)
{
	const struct scene_item *item = &scene->items[index];
	struct shown_picture *shown = &pictures->items[pictures->count];

	shown->item = index;
	shown->picture = get_item(scene, item, layout);
	pictures->pending |= show(shown, wait) << pictures->count++;
	if (item->logo) {
		scaled_picture_put(pictures->logo);
		pictures->logo = get_item(scene, item, layout);
	}
}

void scene_pictures_update(struct scene_pictures *pictures, const struct scene *scene,
			   const struct layout *layout, bool wait)
{
	struct scene_pictures last = *pictures;

	pictures->count = 0;
	pictures->pending = 0;
	for (size_t i = 0, count = scene->count; i < count; i++)
		if (scene->items[i].kind == ITEM_PICTURE && pictures->count < SCENE_PICTURES_MAX)
			take(pictures, scene, i, layout, wait);
	for (size_t i = 0; i < last.count; i++)
		scaled_picture_put(last.items[i].picture);
	if (pictures->backdrop.picture)
		pictures->pending |= show(&pictures->backdrop, wait) << SCENE_PICTURES_MAX;
}

const struct bitmap *scene_pictures_bitmap(const struct scene_pictures *pictures, size_t index)
{
	for (size_t i = 0; i < pictures->count; i++)
		if (pictures->items[i].item == index)
			return pictures->items[i].bitmap;
	return NULL;
}

bool scene_pictures_arrived(const struct scene_pictures *pictures)
{
	for (size_t i = 0; i < pictures->count; i++)
		if (pictures->pending & BIT(i) &&
		    scaled_picture_is_ready(pictures->items[i].picture))
			return true;
	return pictures->pending & BIT(SCENE_PICTURES_MAX) &&
	       scaled_picture_is_ready(pictures->backdrop.picture);
}
