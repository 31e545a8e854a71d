// SPDX-License-Identifier: GPL-2.0-or-later
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command.h"
#include "config/load.h"
#include "render/flash_meter.h"
#include "render/png.h"
#include "trace.h"

struct replaying {
	const char *path, *png, *settings_path;
	bool tracing, measuring;
	struct render_options picture;

	struct settings *settings; /* or NULL */
	struct cabinet_options content;
	struct error err;
	struct flash_meter *meter;
	int64_t frames;
	struct trace trace;
	struct scene scene;
	struct replay replay;
};

static int check_lines(struct replaying *job, FILE *file)
{
	struct recording *recording = &job->replay.recording;
	struct input input;
	int ret = recording_open(recording, file, job->path, job->content.quizzes, &job->err);

	if (ret == 0)
		while ((ret = recording_next(recording, &input)) > 0)
			;
	recording_close(recording);
	return ret;
}

/* @streams are the one to read, and the one that keeps what was read. */
static ssize_t read_and_keep(void *streams, char *buffer, size_t size)
{
	FILE **stream = streams;
	ssize_t length = read(fileno(stream[0]), buffer, size);

	if (length > 0 && (fwrite(buffer, length, 1, stream[1]) != 1 || fflush(stream[1])))
		return -1;
	return length;
}

/* A pipe cannot be read twice, so a temporary copy takes the place of @file. */
static int check_pipe(struct replaying *job, FILE **file)
{
	FILE *streams[2] = { *file, tmpfile() }, *reader = NULL;
	int ret;

	if (streams[1])
		reader = fopencookie(streams, "r", (cookie_io_functions_t){ read_and_keep });
	if (!reader)
		return error_set(&job->err, -errno, "%s: cannot make a copy: %m", job->path);
	ret = check_lines(job, reader);
	fclose(reader);
	fclose(*file);
	*file = streams[1];
	return ret;
}

/* A mistake on the last line should not come after hours of output. */
static int check_file(struct replaying *job, FILE **file)
{
	struct stat about = { 0 };
	int ret;

	if (fstat(fileno(*file), &about) == 0 && about.st_size > RECORDING_BYTES_MAX)
		return error_set(&job->err, -EFBIG, "%s:1: the file is past the limit of %d MiB",
				 job->path, (int)(RECORDING_BYTES_MAX >> 20));
	ret = S_ISREG(about.st_mode) ? check_lines(job, *file) : check_pipe(job, file);
	rewind(*file);
	return ret;
}

static void warn_of_other_rules(const struct replaying *job)
{
	const struct recording *recording = &job->replay.recording;

	if (recording->game && recording->rules && recording->rules != recording->game->rules)
		fprintf(stderr,
			"%s: warning: made under rules %d, and %s now has rules %d; the result may differ\n",
			job->path, recording->rules, recording->game->name, recording->game->rules);
}

static void measure(struct replaying *job)
{
	struct panel panel;

	replay_panel(&job->replay, &panel);
	flash_meter_lamps(job->meter, panel.lamps, job->replay.now_us);
	if (job->replay.now_us < step_time_us(job->frames))
		return;
	replay_draw(&job->replay, (struct point){ 0 }, &job->scene);
	flash_meter_frame(job->meter, &job->scene);
	job->frames++;
}

static int play_through(struct replaying *job)
{
	int ret;

	do {
		if (job->tracing)
			trace_moment(&job->trace, &job->replay);
		if (job->meter)
			measure(job);
		ret = replay_step(&job->replay,
				  job->meter ? step_time_us(job->frames) : TIME_NEVER);
	} while (ret > 0 && !ferror(stdout));
	trace_end(&job->trace, &job->replay);
	return min(ret, 0);
}

static int save_picture(struct replaying *job)
{
	replay_draw(&job->replay, render_margin(&job->picture), &job->scene);
	return render_png_file(&job->scene, &job->picture, job->png, &job->err);
}

static bool picture_is_output(const struct replaying *job)
{
	return job->png && strcmp(job->png, "-") == 0;
}

static double seconds(int64_t time_us)
{
	return (double)time_us / US_PER_S;
}

static void print_outcome(const struct replay *replay)
{
	struct cabinet_status status = replay_status(replay);

	if (replay->cabinet)
		printf("cabinet: %s%s", view_names[status.view], status.game ? ", " : "");
	if (status.game)
		printf("%s %s: %s, score %d", status.game->name,
		       status.game->modes[status.instance.mode].name,
		       game_state_names[status.instance.state], status.instance.score);
	printf(", after %.1f s\n", seconds(replay->now_us));
}

static bool print_peak(const char *what, struct flash_peak peak)
{
	printf("%s: %d %sflash%s in the worst second", what, peak.flashes, peak.red ? "red " : "",
	       peak.flashes == 1 ? "" : "es");
	if (peak.flashes)
		printf(", which ends at %.2f s", seconds(peak.end_us));
	putchar('\n');
	return peak.flashes <= FLASHES_ALLOWED;
}

static void print_flashes(const struct flash_meter *meter)
{
	bool screen_is_safe = print_peak("screen", flash_meter_screen_peak(meter));
	bool lamps_are_safe = print_peak("lamps", flash_meter_lamp_peak(meter));

	printf("%s the limit of %d\n", screen_is_safe && lamps_are_safe ? "within" : "OVER",
	       FLASHES_ALLOWED);
}

static int replay_file(struct replaying *job, FILE *file)
{
	int ret = replay_open(&job->replay, file, job->path, &job->content, &job->err);

	if (ret == 0 && job->measuring)
		ret = flash_meter_new(job->picture.theme, &job->meter, &job->err);
	if (ret == 0) {
		warn_of_other_rules(job);
		ret = play_through(job);
	}
	if (ret == 0 && job->png)
		ret = save_picture(job);
	if (ret == 0 && !job->tracing && !picture_is_output(job))
		print_outcome(&job->replay);
	if (ret == 0 && job->meter)
		print_flashes(job->meter);
	flash_meter_free(job->meter);
	replay_close(&job->replay);
	return ret;
}

static void print_mistake(void *context, const struct error *err)
{
	fprintf(stderr, "%s\n", err->text);
}

static bool load_settings(struct replaying *job)
{
	struct settings_load load = { job->settings_path, .listener.report = print_mistake };

	job->settings = settings_load(&load);
	if (!settings_load_is_clean(&load))
		return false;
	if (*load.warning.text)
		fprintf(stderr, "warning: %s\n", load.warning.text);
	job->content = settings_cabinet_options(job->settings);
	job->picture.font = settings_font(job->settings);
	job->picture.theme = job->settings->theme;
	return true;
}

static int replay_path(struct replaying *job)
{
	FILE *file = strcmp(job->path, "-") == 0 ? stdin : fopen(job->path, "re");
	int ret;

	if (!file)
		return command_failed("%s: %s", job->path, strerror(errno));
	ret = check_file(job, &file) ?: replay_file(job, file);
	fclose(file);
	/* The program's name is left out, because editors look for a leading FILE:LINE:. */
	if (ret < 0)
		print_mistake(NULL, &job->err);
	return ret < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

static bool parse_size(char *text, struct render_options *picture)
{
	const char *first = strsep(&text, "xX");
	int64_t width, height;

	if (!text || !parse_integer(first, RENDER_SIDE_MIN, RENDER_SIDE_MAX, &width) ||
	    !parse_integer(text, RENDER_SIDE_MIN, RENDER_SIDE_MAX, &height))
		return false;
	picture->width = (int)width;
	picture->height = (int)height;
	return true;
}

static int parse_arguments(struct replaying *job, int argc, char **argv)
{
	static const struct option options[] = {
		{ "trace", no_argument, NULL, 't' },
		{ "flashes", no_argument, NULL, 'f' },
		{ "config", required_argument, NULL, 'c' },
		{ "png", required_argument, NULL, 'p' },
		{ "size", required_argument, NULL, 's' },
		{ "rotate", required_argument, NULL, 'r' },
		{ 0 },
	};
	int64_t degrees;
	int option;

	while ((option = getopt_long(argc, argv, "", options, NULL)) != -1) {
		switch (option) {
		case 't':
			job->tracing = true;
			break;
		case 'f':
			job->measuring = true;
			break;
		case 'c':
			job->settings_path = optarg;
			break;
		case 'p':
			job->png = optarg;
			break;
		case 's':
			if (!parse_size(optarg, &job->picture))
				return command_misused(
					"--size takes WIDTHxHEIGHT, each from %d to %d",
					RENDER_SIDE_MIN, RENDER_SIDE_MAX);
			break;
		case 'r':
			if (!parse_integer(optarg, 0, 270, &degrees) || degrees % 90)
				return command_misused("--rotate takes 0, 90, 180 or 270");
			job->picture.rotation = (int)degrees;
			break;
		default:
			return command_usage();
		}
	}
	if (optind != argc - 1)
		return command_misused("name one recording");
	if (job->tracing && job->measuring)
		return command_misused("choose one of --trace and --flashes");
	if (picture_is_output(job) && (job->tracing || job->measuring || isatty(STDOUT_FILENO)))
		return command_misused(
			"--png - needs the standard output to itself, and no terminal");
	job->path = argv[optind];
	return EXIT_SUCCESS;
}

static int run(int argc, char **argv)
{
	static struct replaying job;
	int ret;

	job.picture = (struct render_options){ .width = FIELD_WIDTH, .height = FIELD_HEIGHT };
	ret = parse_arguments(&job, argc, argv);
	if (ret)
		return ret;
	ret = !job.settings_path || load_settings(&job) ? replay_path(&job) : EXIT_FAILURE;
	settings_free(job.settings);
	return ret;
}

const struct command replay_command = {
	.name = "replay",
	.arguments =
		"FILE [--config FILE] [--trace | --flashes] [--png OUT [--size WxH] [--rotate DEG]]",
	.summary = "Play a recording back, and say how it ends",
	.details =
		"  --config FILE  use those settings' theme, first language, words and quizzes\n"
		"  --trace        print a JSON line at the start, at each change and at the end\n"
		"  --flashes      count the flashes of the worst second, as WCAG 2.3.1 does\n"
		"  --png OUT      save the last frame; - is the standard output\n"
		"  --size WxH     of that picture (640x480)\n"
		"  --rotate DEG   turn it clockwise by 0, 90, 180 or 270\n\n"
		"A FILE of - is standard input. A recording may be up to 48 hours long.\n",
	.run = run,
};
