// SPDX-License-Identifier: GPL-2.0-or-later
#include "config/setting_types.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "content/theme.h"
#include "util/file.h"
#include "util/lines.h"

#define LIST_SEPARATORS " \t,;\"'"

/* One number stands for all four, and two are repeated. Returns how many were given. */
static int parse_up_to_four(const struct conf_key *key, char *text, const char *separators,
			    int numbers[4], struct error *err)
{
	char *word, *rest;
	int count = 0;

	for (; (word = strtok_r(text, separators, &rest)); text = NULL) {
		int ret;

		if (count == 4)
			return count + 1;
		ret = conf_number.parse(key, word, &numbers[count++], err);
		if (ret < 0)
			return ret;
	}
	for (int i = count; count && i < 4; i++)
		numbers[i] = numbers[i - count];
	return count;
}

static int parse_four(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int numbers[4] = { 0 };
	int count = parse_up_to_four(key, text, LIST_SEPARATORS, numbers, err);

	if (count < 0)
		return count;
	if (count != 1 && count != 4)
		return error_set(err, -EINVAL, "give one number, or one for each button");
	memcpy(value, numbers, sizeof(numbers));
	return 0;
}

static void write_four(const struct conf_key *key, const void *value, FILE *file)
{
	const int *numbers = value;

	fprintf(file, "%d %d %d %d", numbers[0], numbers[1], numbers[2], numbers[3]);
}

const struct conf_type setting_four_numbers = { parse_four, write_four };

static int parse_margins(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int sides[4] = { 0 };
	int count = parse_up_to_four(key, text, LIST_SEPARATORS "%", sides, err);

	if (count < 0)
		return count;
	if (count != 1 && count != 2 && count != 4)
		return error_set(err, -EINVAL,
				 "give one percentage, two, or four: top, right, bottom, left");
	*(struct margins *)value = (struct margins){ sides[0], sides[1], sides[2], sides[3] };
	return 0;
}

static void write_margins(const struct conf_key *key, const void *value, FILE *file)
{
	const struct margins *margins = value;

	write_four(key, (int[]){ margins->top, margins->right, margins->bottom, margins->left },
		   file);
}

const struct conf_type setting_margins = { parse_margins, write_margins };

static int parse_name(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (strcasecmp(text, "auto") == 0)
		*text = '\0';
	return conf_text.parse(key, text, value, err);
}

static void write_name(const struct conf_key *key, const void *value, FILE *file)
{
	conf_write_text(*(const char *)value ? value : "auto", file);
}

const struct conf_type setting_name = { parse_name, write_name };
const struct conf_type setting_cabinet_name = { parse_name, write_name, .numbered = true };

static int parse_path(const struct conf_key *key, char *text, void *value, struct error *err)
{
	if (*text != '/')
		return error_set(err, -EINVAL, "'%.80s' is not a full path, starting with /", text);
	return conf_text.parse(key, text, value, err);
}

const struct conf_type setting_path = { parse_path, write_name };

static int parse_theme(const struct conf_key *key, char *text, void *value, struct error *err)
{
	return theme_check_name(text, err) ?: conf_text.parse(key, text, value, err);
}

const struct conf_type setting_theme = { parse_theme, write_name };

static int parse_font(const struct conf_key *key, char *text, void *value, struct error *err)
{
	const struct settings *settings = container_of(value, struct settings, font);
	char path[PATH_MAX];
	int ret;

	if (strcasecmp(text, "auto") == 0)
		return parse_name(key, text, value, err);
	if (*text != '/')
		return parse_path(key, text, value, err);
	ret = file_locate(settings->root, text, path);
	if (ret < 0)
		return error_set(err, ret, "cannot read the font %s: %s", path, strerror(-ret));
	return render_check_font(path, err) ?: parse_path(key, text, value, err);
}

const struct conf_type setting_font = { parse_font, write_name };

/* Up to @count_max numbers of pixels or hertz. Returns how many, or 0 for anything else. */
static int split_numbers(const char *text, const char *separators, int *numbers, int count_max)
{
	int count = 0;

	while (*(text += strspn(text, separators))) {
		char *end;
		long number = strtol(text, &end, 10);

		if (count == count_max || number < 1 || number > RENDER_SIDE_MAX ||
		    !strchr(separators, *end))
			return 0;
		numbers[count++] = (int)number;
		text = end;
	}
	return count;
}

static int parse_mode(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int numbers[3] = { 0 };
	bool valid = split_numbers(text, " \txX@HhZz", numbers, 3) &&
		     min(numbers[0], numbers[1]) >= RENDER_SIDE_MIN;

	if (!valid && strcasecmp(text, "auto") != 0)
		return error_set(err, -EINVAL,
				 "'%.40s' is not auto, or a mode such as 1920x1080 or 1280x720@50",
				 text);
	*(struct screen_mode *)value = (struct screen_mode){ numbers[0], numbers[1], numbers[2] };
	return 0;
}

static void write_mode(const struct conf_key *key, const void *value, FILE *file)
{
	const struct screen_mode *mode = value;

	if (mode->width)
		fprintf(file, "%dx%d", mode->width, mode->height);
	else
		fputs("auto", file);
	if (mode->refresh_hz)
		fprintf(file, "@%d", mode->refresh_hz);
}

const struct conf_type setting_mode = { parse_mode, write_mode };

static int parse_aspect(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int sides[2] = { 0 };
	bool valid = split_numbers(text, " \t:/xX", sides, 2) == 2 &&
		     max(sides[0], sides[1]) <= ASPECT_RATIO_MAX * min(sides[0], sides[1]);

	if (!valid && strcasecmp(text, "auto") != 0)
		return error_set(
			err, -EINVAL,
			"'%.40s' is not auto, or whole numbers such as 4:3, from 1:%d to %d:1",
			text, ASPECT_RATIO_MAX, ASPECT_RATIO_MAX);
	*(struct point *)value = (struct point){ sides[0], sides[1] };
	return 0;
}

static void write_aspect(const struct conf_key *key, const void *value, FILE *file)
{
	const struct point *aspect = value;

	if (aspect->x)
		fprintf(file, "%d:%d", aspect->x, aspect->y);
	else
		fputs("auto", file);
}

const struct conf_type setting_aspect = { parse_aspect, write_aspect };

static int parse_rotation(const struct conf_key *key, char *text, void *value, struct error *err)
{
	int64_t degrees;

	if (!parse_integer(text, 0, 270, &degrees) || degrees % 90)
		return error_set(err, -EINVAL, "'%.40s' is not 0, 90, 180 or 270", text);
	*(int *)value = (int)degrees;
	return 0;
}

const struct conf_type setting_rotation = { parse_rotation, conf_write_number };

static int parse_day(const struct conf_key *key, char *text, void *value, struct error *err)
{
	return day_hours_parse(value, text, err);
}

static void write_day(const struct conf_key *key, const void *value, FILE *file)
{
	day_hours_write(value, file);
}

const struct conf_type setting_day = { parse_day, write_day };
