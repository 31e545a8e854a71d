// SPDX-License-Identifier: GPL-2.0-or-later
#include "tools/bench/frames/frame_figures.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

#include "tools/bench/figures.h"
#include "tools/bench/frames/photograph.h"
#include "tools/bench/frames/slowest.h"

#define PARTICLES 200
#define CROWD 10

enum { SIMON, SNAKE, ARKANOID, ARKANOID_CAMPAIGN, FLYSHOOT, FLYSHOOT_CAMPAIGN, PLAY_COUNT };

static const struct {
	const char *key, *game, *mode;
} plays[] = {
	[SIMON] = { "simon", "simon", "classic" },
	[SNAKE] = { "snake", "snake", "classic" },
	[ARKANOID] = { "arkanoid", "arkanoid", "arcade" },
	[ARKANOID_CAMPAIGN] = { "arkanoid_campaign", "arkanoid", "campaign" },
	[FLYSHOOT] = { "flyshoot", "flyshoot", "arcade" },
	[FLYSHOOT_CAMPAIGN] = { "flyshoot_campaign", "flyshoot", "campaign" },
};

static const struct render_options full_hd = { 1920, 1080 }, ultra_hd = { 3840, 2160 };

static struct race race_of(const struct method *method, int play, struct render_options options)
{
	return (struct race){ method, plays[play].game, plays[play].mode, options };
}

/* Each game's times, and the median and the least of their ratios. */
static void race_games(const struct method *method, struct render_options options, const char *name)
{
	const struct painter_kind *other = method->other_peer;
	struct samples ratios = { 0 }, other_ratios = { 0 };
	const char *prefix = method->prefix;

	for (int play = 0; play < PLAY_COUNT; play++) {
		struct race race = race_of(method, play, options);
		struct race_result result = race_run(&race);

		figure(result.ours_us, "%s%s_us_%s", prefix, name, plays[play].key);
		figure(result.pixman_us, "%spixman_%s_us_%s", prefix, name, plays[play].key);
		samples_add(&ratios, result.pixman_us / result.ours_us);
		if (!other)
			continue;
		figure(result.other_us, "%s%s_%s_us_%s", prefix, other->name, name,
		       plays[play].key);
		samples_add(&other_ratios, result.other_us / result.ours_us);
	}
	figure(samples_median(&ratios), "%s%s_vs_pixman", prefix, name);
	figure(samples_percentile(&ratios, 0), "%s%s_vs_pixman_worst", prefix, name);
	if (other)
		figure(samples_median(&other_ratios), "%s%s_vs_%s", prefix, name, other->name);
}

static void race_one(const struct race *race, const char *name)
{
	struct race_result result = race_run(race);
	const char *prefix = race->method->prefix;

	figure(result.ours_us, "%s%s_us", prefix, name);
	figure(result.pixman_us, "%spixman_%s_us", prefix, name);
	figure(result.pixman_us / result.ours_us, "%s%s_vs_pixman", prefix, name);
}

static void measure_games(const struct method *method)
{
	race_games(method, full_hd, "frame");
}

static void measure_themed(const struct method *method)
{
	struct render_options options = full_hd;

	options.theme = photograph_theme();
	race_games(method, options, "themed_frame");
	theme_unref(options.theme);
}

static void measure_particles(const struct method *method)
{
	struct race race = race_of(method, ARKANOID, full_hd);

	race.particles = PARTICLES;
	race_one(&race, "particles");
}

static void measure_crowd(const struct method *method)
{
	struct race race = race_of(method, FLYSHOOT, full_hd);

	race.crowd = CROWD - 1;
	race_one(&race, "crowded_frame");
}

static void measure_4k(const struct method *method)
{
	race_games(method, ultra_hd, "frame_4k");
}

static void print_slowest(const char *prefix, const char *name, struct slowest slowest)
{
	figure(slowest.cold_us, "%sslowest_cold_%s_us", prefix, name);
	figure(slowest.ours_us, "%sslowest_%s_us", prefix, name);
	figure(slowest.pixman_us, "%spixman_slowest_%s_us", prefix, name);
}

static void measure_slowest(const struct method *method)
{
	struct race race = race_of(method, SIMON, full_hd);
	struct slowest visit = slowest_in_visit(&race), worst = { 0 };

	for (int play = 0; play < PLAY_COUNT; play++) {
		struct slowest own;

		race = race_of(method, play, full_hd);
		own = slowest_in_play(&race);
		worst = (struct slowest){ fmax(worst.cold_us, own.cold_us),
					  fmax(worst.ours_us, own.ours_us),
					  fmax(worst.pixman_us, own.pixman_us) };
	}
	print_slowest(method->prefix, "play", worst);
	print_slowest(method->prefix, "view", visit);
	figure(fmin(worst.pixman_us / worst.ours_us, visit.pixman_us / visit.ours_us),
	       "%sslowest_frame_vs_pixman", method->prefix);
	figure(fmin(worst.pixman_us / worst.cold_us, visit.pixman_us / visit.cold_us),
	       "%sslowest_cold_frame_vs_pixman", method->prefix);
}

static void measure_bytes(const struct method *method)
{
	struct samples ratios = { 0 };

	for (int play = 0; play < PLAY_COUNT; play++) {
		struct race race = race_of(method, play, full_hd);
		double ratio = race_written_per_changed(&race);

		figure(ratio, "written_per_changed_%s", plays[play].key);
		samples_add(&ratios, ratio);
	}
	figure(samples_median(&ratios), "written_per_changed");
	figure(RENDER_BUFFERS * sizeof(uint32_t) * full_hd.width * full_hd.height / 1048576.0,
	       "scanout_mib");
}

static const struct part {
	const char *name;
	void (*measure)(const struct method *method);
} parts[] = {
	{ "games", measure_games },	    { "themed", measure_themed },
	{ "particles", measure_particles }, { "slowest", measure_slowest },
	{ "crowd", measure_crowd },	    { "4k", measure_4k },
	{ "bytes", measure_bytes },
};

static const struct part *find_part(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(parts); i++)
		if (!strcmp(name, parts[i].name))
			return &parts[i];
	errx(EXIT_USAGE, "'%s' is none of games, themed, particles, slowest, crowd, 4k and bytes",
	     name);
}

int frame_figures(const struct method *method, int argc, char **argv)
{
	for (int i = 1; i < argc; i++)
		find_part(argv[i])->measure(method);
	for (size_t i = 0; i < ARRAY_SIZE(parts) && argc == 1; i++)
		parts[i].measure(method);
	return EXIT_SUCCESS;
}
