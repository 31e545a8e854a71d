// SPDX-License-Identifier: GPL-2.0-or-later
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/mixer.h"
#include "audio/sound_file.h"
#include "tests/support/sound_files.h"
#include "tests/support/test.h"

#define WAV ((SF_INFO){ 0, 44100, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16 })
#define TENTH (SAMPLE_RATE / 10)

static char folder[] = "/tmp/gameboard-mixer-XXXXXX", path[64];
static struct frame frames[2 * SAMPLE_RATE];
static struct sound_bank *bank;
static struct mixer *mixer;
static struct error err;

static int set_up(void **state)
{
	bank = sound_bank_new();
	mixer = mixer_new();
	return 0;
}

static int tear_down(void **state)
{
	mixer_free(mixer);
	sound_bank_unref(bank);
	unlink(path);
	return 0;
}

static void replace(enum sound sound, int hz, int ms)
{
	write_sine(path, WAV, hz, ms);
	assert_int_equal(sound_bank_load(bank, sound, NULL, path, &err), 0);
}

static void configure(int volume, int music_volume)
{
	mixer_configure(mixer, &(struct mixer_options){ volume, music_volume, bank });
}

static void play(enum sound sound, const struct note *tune)
{
	mixer_play(mixer, &(struct game_event){ GAME_EVENT_SOUND, tune, sound });
}

static int peak_of_next(int count)
{
	int peak = 0;

	mixer_render(mixer, frames, count, false);
	for (int i = 0; i < count; i++)
		peak = max(peak, abs(frames[i].left));
	return peak;
}

static double next_strength(int hz)
{
	mixer_render(mixer, frames, TENTH, false);
	return strength_at(frames, TENTH, hz);
}

/* The decoder has a thread of its own, which a busy machine may keep waiting. */
static void wait_for_strength(int hz, double wanted)
{
	for (int tries = 0; fabs(next_strength(hz) - wanted) > wanted / 50; tries++) {
		assert_true(tries < 3000);
		usleep(10000);
	}
}

static void files_of_any_kind_keep_their_pitch_level_and_length(void **state)
{
	static const SF_INFO kinds[] = {
		{ 0, 8000, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_U8 },
		{ 0, 22050, 2, SF_FORMAT_WAV | SF_FORMAT_PCM_16 },
		{ 0, 48000, 2, SF_FORMAT_WAV | SF_FORMAT_FLOAT },
		{ 0, 192000, 6, SF_FORMAT_WAVEX | SF_FORMAT_PCM_24 },
		{ 0, 96000, 1, SF_FORMAT_FLAC | SF_FORMAT_PCM_24 },
		{ 0, 44100, 2, SF_FORMAT_OGG | SF_FORMAT_VORBIS },
		{ 0, 32000, 1, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III },
	};

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++) {
		struct sound_file *file;

		write_sine(path, kinds[i], 440, 500);
		if (sound_file_open(NULL, path, &file, &err) < 0)
			fail_msg("kind %zu: %s", i, err.text);
		assert_in_range(sound_file_read(file, frames, SAMPLE_RATE, false), 5 * TENTH - 10,
				5 * TENTH + 10);
		assert_float_equal(strength_at(frames + TENTH, TENTH, 440), 0.25, 0.02);
		assert_int_equal(frames[TENTH + 7].left, frames[TENTH + 7].right);
		sound_file_close(file);
	}
}

static void expect_refusal(const char *cause)
{
	assert_true(sound_bank_load(bank, SOUND_WON, NULL, path, &err) < 0);
	if (!strstr(err.text, path) || !strstr(err.text, cause))
		fail_msg("%s", err.text);
	assert_int_equal(bank->sounds[SOUND_WON].frame_count, TENTH);
}

static void a_bad_file_is_named_and_leaves_the_sound_as_it_was(void **state)
{
	replace(SOUND_WON, 440, 100);
	write_sine(path, (SF_INFO){ 0, 8000, 9, WAV.format }, 440, 10);
	expect_refusal("up to 8 channels");
	write_sine(path, WAV, 440, 0);
	expect_refusal("is empty");
	assert_int_equal(truncate(path, 20), 0);
	expect_refusal("save it as WAV");
	unlink(path);
	expect_refusal("No such file");
	assert_int_equal(mkfifo(path, 0600), 0);
	expect_refusal("not a regular file");
}

static void every_voice_sounds_at_once(void **state)
{
	for (int i = 0; i < MIXER_VOICES; i++)
		replace(1 + i, 300 + 110 * i, 300);
	configure(30, 0);
	for (int i = 0; i < MIXER_VOICES; i++)
		play(1 + i, NULL);
	next_strength(0);
	next_strength(0);
	for (int i = 0; i < MIXER_VOICES; i++)
		assert_float_equal(strength_at(frames, TENTH, 300 + 110 * i), 0.25 * 0.09, 0.001);
	next_strength(0);
	assert_int_equal(peak_of_next(TENTH), 0);
}

static void too_loud_a_sum_is_limited_and_never_wraps(void **state)
{
	replace(SOUND_WON, 100, 200);
	configure(100, 0);
	for (int i = 0; i < 3 * MIXER_VOICES; i++)
		play(SOUND_WON, NULL);
	assert_in_range(peak_of_next(TENTH), 32000, INT16_MAX);
	for (int i = 1; i < TENTH; i++)
		assert_true(abs(frames[i].left - frames[i - 1].left) < 4000);
}

static void simons_tone_starts_at_once_at_its_pitch_unless_it_is_replaced(void **state)
{
	struct panel panel = { .tone_hz = 310, .tone_sound = SOUND_SIMON_1 };

	assert_int_equal(sound_bank_load(bank, SOUND_SIMON_2, NULL, "", &err), 0);
	configure(100, 50);
	mixer_follow(mixer, &panel);
	play(SOUND_SIMON_1, NULL);
	assert_true(peak_of_next(FRAMES_PER_MS) > 1000);
	next_strength(0);
	assert_float_equal(next_strength(310), 0.5 * 4 / M_PI, 0.01);

	panel.tone_sound = SOUND_SIMON_2;
	mixer_follow(mixer, &panel);
	play(SOUND_SIMON_2, NULL);
	next_strength(0);
	assert_int_equal(peak_of_next(TENTH), 0);
}

static void each_built_in_effect_is_heard_in_place_of_its_tone_and_ends(void **state)
{
	static const struct note tune[] = { { 440, 50 }, { 0 } };

	configure(100, 0);
	for (enum sound sound = 1; sound < SOUND_MUSIC; sound++) {
		if (sound >= SOUND_SIMON_0 && sound <= SOUND_SIMON_WRONG)
			continue;
		mixer_follow(mixer, &(struct panel){ .tone_hz = 30, .tone_sound = sound });
		play(sound, tune);
		assert_in_range(peak_of_next(SAMPLE_RATE), 4000, 26000);
		assert_int_equal(peak_of_next(TENTH), 0);
	}
}

static void the_built_in_music_plays_only_while_it_is_wanted(void **state)
{
	configure(100, 100);
	assert_int_equal(peak_of_next(TENTH), 0);
	mixer_follow(mixer, &(struct panel){ .music = true });
	/* Twice round, with and without drums. */
	for (int i = 0; i < 36; i++)
		assert_in_range(peak_of_next(2 * SAMPLE_RATE), 5000, 30000);
	mixer_follow(mixer, &(struct panel){ 0 });
	peak_of_next(SAMPLE_RATE);
	assert_int_equal(peak_of_next(TENTH), 0);
}

static void streamed_music_repeats_ducks_and_recovers(void **state)
{
	replace(SOUND_WON, 1000, 900);
	replace(SOUND_MUSIC, 200, 250);
	configure(100, 80);
	mixer_follow(mixer, &(struct panel){ .music = true });
	for (int i = 0; i < 30; i++)
		wait_for_strength(200, 0.25 * 0.8);

	play(SOUND_WON, NULL);
	wait_for_strength(200, 0.25 * 0.8 * 0.4);
	assert_float_equal(strength_at(frames, TENTH, 1000), 0.25, 0.01);
	wait_for_strength(200, 0.25 * 0.8);

	mixer_follow(mixer, &(struct panel){ 0 });
	next_strength(0);
	assert_int_equal(peak_of_next(TENTH), 0);
}

static void a_long_effect_and_a_clip_are_streamed(void **state)
{
	replace(SOUND_WON, 500, 5000);
	assert_null(bank->sounds[SOUND_WON].frames);
	configure(100, 0);
	play(SOUND_WON, NULL);
	wait_for_strength(500, 0.25);
	mixer_follow(mixer, &(struct panel){ .clip = path });
	mixer_drop_effects(mixer);
	next_strength(0);
	wait_for_strength(500, 0.25);
	mixer_follow(mixer, &(struct panel){ 0 });
	next_strength(0);
	assert_int_equal(peak_of_next(TENTH), 0);
}

static bool idle_after(int seconds)
{
	for (int i = 0; i < seconds; i++)
		mixer_render(mixer, frames, SAMPLE_RATE, false);
	return mixer_is_idle(mixer);
}

static void it_is_idle_only_after_seconds_of_silence_and_any_sound_ends_that(void **state)
{
	const struct panel sounding[] = { { .tone_hz = 440 }, { .music = true }, { .clip = path } };

	configure(100, 50);
	assert_false(idle_after(4));
	assert_true(idle_after(1));
	mixer_follow(mixer, &(struct panel){ .lamps = 1 });
	configure(80, 50);
	assert_true(mixer_is_idle(mixer));

	play(SOUND_NEXT, (const struct note[]){ { 440, 2000 }, { 0 } });
	assert_false(mixer_is_idle(mixer));
	assert_false(idle_after(6));
	assert_true(idle_after(2));

	for (size_t i = 0; i < ARRAY_SIZE(sounding); i++) {
		mixer_follow(mixer, &sounding[i]);
		assert_false(mixer_is_idle(mixer));
	}
	assert_false(idle_after(6));
}

#define MIXER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		MIXER_TEST(files_of_any_kind_keep_their_pitch_level_and_length),
		MIXER_TEST(a_bad_file_is_named_and_leaves_the_sound_as_it_was),
		MIXER_TEST(every_voice_sounds_at_once),
		MIXER_TEST(too_loud_a_sum_is_limited_and_never_wraps),
		MIXER_TEST(simons_tone_starts_at_once_at_its_pitch_unless_it_is_replaced),
		MIXER_TEST(each_built_in_effect_is_heard_in_place_of_its_tone_and_ends),
		MIXER_TEST(the_built_in_music_plays_only_while_it_is_wanted),
		MIXER_TEST(streamed_music_repeats_ducks_and_recovers),
		MIXER_TEST(a_long_effect_and_a_clip_are_streamed),
		MIXER_TEST(it_is_idle_only_after_seconds_of_silence_and_any_sound_ends_that),
	};
	int failed;

	snprintf(path, sizeof(path), "%s/sound", mkdtemp(folder));
	failed = cmocka_run_group_tests(tests, NULL, NULL);
	rmdir(folder);
	return failed;
}
