// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/mixer.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/music.h"
#include "audio/synth.h"
#include "audio/track.h"
#include "loop/clock.h"
#include "util/util.h"

#define BLOCK_FRAMES 256

/* The music is 8 dB lower from the start of any other sound until a moment after its end. */
#define DUCKED 0.4F
#define DUCK_HOLD_FRAMES (200 * FRAMES_PER_MS)
#define DUCK_MS 20
#define RECOVER_MS 600

/* A sum above this is squeezed towards full scale, which is less harsh than clipping. */
#define LIMITER_KNEE 0.8F

/* The silence before the mixer is idle: longer than a pause in a game, or a slow disk's delay. */
#define IDLE_FRAMES (5 * SAMPLE_RATE)

enum track_id { TRACK_MUSIC, TRACK_CLIP, TRACK_LONG_EFFECT, TRACK_COUNT };

static const enum instrument instruments[SOUND_COUNT] = {
#define SOUND(id, name, instrument) [SOUND_##id] = INSTRUMENT_##instrument,
#include "core/sounds.def"
};

struct voice {
	const struct frame *next;
	int frames_left;
};

struct mixer {
	struct track *tracks[TRACK_COUNT];

	/* Used only by the loop. */
	struct sound_bank *bank;
	bool music_wanted;
	char music_path[PATH_MAX], clip_path[PATH_MAX]; /* what the tracks were last given */

	pthread_cond_t woken;
	pthread_mutex_t lock; /* guards the members below */
	bool sustained; /* a tone, a clip or music is asked for */
	int silent_frames; /* up to IDLE_FRAMES */
	int volume, music_volume, tone_hz;
	bool built_in_music;
	struct synth tone;
	struct voice voices[MIXER_VOICES];
	struct notes notes;
	struct music music;
	float gain, music_gain;
	int duck_frames;
};

struct mixer *mixer_new(void)
{
	struct mixer *mixer = calloc(1, sizeof(*mixer));

	if (!mixer)
		return NULL;
	pthread_cond_init(&mixer->woken, NULL);
	pthread_mutex_init(&mixer->lock, NULL);
	mixer_fade_in(mixer);
	for (int i = 0; i < TRACK_COUNT; i++) {
		mixer->tracks[i] = track_new();
		if (!mixer->tracks[i]) {
			mixer_free(mixer);
			return NULL;
		}
	}
	return mixer;
}

void mixer_free(struct mixer *mixer)
{
	if (!mixer)
		return;
	for (int i = 0; i < TRACK_COUNT; i++)
		track_free(mixer->tracks[i]);
	sound_bank_unref(mixer->bank);
	free(mixer);
}

static const struct bank_sound *replacement(const struct mixer *mixer, enum sound sound)
{
	return mixer->bank && mixer->bank->sounds[sound].replaced ? &mixer->bank->sounds[sound] :
								    NULL;
}

static void keep_playing(struct track *track, char playing[PATH_MAX], const char *path, bool repeat)
{
	if (strcmp(playing, path ?: "") == 0)
		return;
	snprintf(playing, PATH_MAX, "%s", path ?: "");
	track_play(track, path, repeat);
}

static void wake(struct mixer *mixer)
{
	mixer->silent_frames = 0;
	pthread_cond_signal(&mixer->woken);
}

static void update_sustained_sounds(struct mixer *mixer)
{
	const struct bank_sound *file = replacement(mixer, SOUND_MUSIC);
	bool playing = mixer->music_wanted && mixer->music_volume;

	keep_playing(mixer->tracks[TRACK_MUSIC], mixer->music_path,
		     playing && file ? file->path : NULL, true);
	mixer->built_in_music = playing && !file;
	mixer->sustained = playing || mixer->tone_hz || *mixer->clip_path;
	if (mixer->sustained)
		wake(mixer);
}

void mixer_configure(struct mixer *mixer, const struct mixer_options *options)
{
	struct sound_bank *old = mixer->bank;

	pthread_mutex_lock(&mixer->lock);
	mixer->volume = options->volume;
	mixer->music_volume = options->music_volume;
	mixer->bank = sound_bank_ref(options->bank);
	if (mixer->bank != old) {
		memset(mixer->voices, 0, sizeof(mixer->voices));
		/* The file may be another now, under the same name. */
		keep_playing(mixer->tracks[TRACK_MUSIC], mixer->music_path, NULL, true);
	}
	update_sustained_sounds(mixer);
	pthread_mutex_unlock(&mixer->lock);
	sound_bank_unref(old);
}

void mixer_follow(struct mixer *mixer, const struct panel *panel)
{
	bool has_effect = replacement(mixer, panel->tone_sound) ||
			  instruments[panel->tone_sound] != INSTRUMENT_TONE;

	keep_playing(mixer->tracks[TRACK_CLIP], mixer->clip_path, panel->clip, false);
	pthread_mutex_lock(&mixer->lock);
	mixer->tone_hz = has_effect ? 0 : panel->tone_hz;
	mixer->music_wanted = panel->music;
	update_sustained_sounds(mixer);
	pthread_mutex_unlock(&mixer->lock);
}

/* If all voices are in use, it replaces the one that is nearest to its end. */
static void play_frames(struct mixer *mixer, const struct bank_sound *sound)
{
	struct voice *voice = mixer->voices;

	for (int i = 1; i < MIXER_VOICES; i++)
		if (mixer->voices[i].frames_left < voice->frames_left)
			voice = &mixer->voices[i];
	*voice = (struct voice){ sound->frames, sound->frame_count };
}

static void play_tune(struct mixer *mixer, enum instrument instrument, const struct note *tune)
{
	for (int delay_frames = 0; tune->ms; tune++) {
		if (tune->hz)
			notes_add(&mixer->notes, (struct played_note){ instrument, (float)tune->hz,
								       delay_frames, tune->ms, 1 });
		delay_frames += tune->ms * FRAMES_PER_MS;
	}
}

void mixer_play(struct mixer *mixer, const struct game_event *event)
{
	const struct bank_sound *sound = replacement(mixer, event->sound);

	pthread_mutex_lock(&mixer->lock);
	if (sound && sound->path)
		track_play(mixer->tracks[TRACK_LONG_EFFECT], sound->path, false);
	else if (sound && sound->frames)
		play_frames(mixer, sound);
	else if (!sound && event->tune && instruments[event->sound] != INSTRUMENT_TONE)
		play_tune(mixer, instruments[event->sound], event->tune);
	wake(mixer);
	pthread_mutex_unlock(&mixer->lock);
}

bool mixer_is_idle(struct mixer *mixer)
{
	bool idle;

	pthread_mutex_lock(&mixer->lock);
	idle = mixer->silent_frames == IDLE_FRAMES;
	pthread_mutex_unlock(&mixer->lock);
	return idle;
}

void mixer_wait(struct mixer *mixer, int64_t timeout_us)
{
	int64_t until_us = clock_now_us() + timeout_us;
	struct timespec until = { until_us / US_PER_S, until_us % US_PER_S * 1000 };

	pthread_mutex_lock(&mixer->lock);
	while (mixer->silent_frames == IDLE_FRAMES &&
	       !pthread_cond_clockwait(&mixer->woken, &mixer->lock, CLOCK_MONOTONIC, &until))
		;
	pthread_mutex_unlock(&mixer->lock);
}

void mixer_wake(struct mixer *mixer)
{
	pthread_mutex_lock(&mixer->lock);
	wake(mixer);
	pthread_mutex_unlock(&mixer->lock);
}

void mixer_fade_in(struct mixer *mixer)
{
	pthread_mutex_lock(&mixer->lock);
	mixer->tone = (struct synth){ .rate = SAMPLE_RATE };
	mixer->gain = 0;
	pthread_mutex_unlock(&mixer->lock);
}

void mixer_drop_effects(struct mixer *mixer)
{
	track_play(mixer->tracks[TRACK_LONG_EFFECT], NULL, false);
	pthread_mutex_lock(&mixer->lock);
	mixer->notes = (struct notes){ 0 };
	memset(mixer->voices, 0, sizeof(mixer->voices));
	pthread_mutex_unlock(&mixer->lock);
}

/* Returns whether any is sounding. */
static bool mix_effects(struct mixer *mixer, struct float_frame *sum, int count)
{
	bool busy = notes_mix(&mixer->notes, sum, count);

	for (struct voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
		busy |= voice->frames_left > 0;
		for (int i = 0; i < count && voice->frames_left; i++, voice->frames_left--)
			frame_add(&sum[i], *voice->next++);
	}
	busy |= track_mix(mixer->tracks[TRACK_CLIP], sum, count);
	busy |= track_mix(mixer->tracks[TRACK_LONG_EFFECT], sum, count);
	return busy;
}

/* Move @gain one frame's step towards @target. A change from 0 to 1 takes @ms. */
static float approach(float gain, float target, int ms)
{
	float step = 1000 / (float)(ms * SAMPLE_RATE);

	return gain + clamp(target - gain, -step, step);
}

static int16_t limit(float sample)
{
	float size = fabsf(sample), excess = (size - LIMITER_KNEE) / (1 - LIMITER_KNEE);

	if (excess > 0)
		size = LIMITER_KNEE + (1 - LIMITER_KNEE) * excess / (1 + excess);
	return (int16_t)lrintf(copysignf(size, sample) * INT16_MAX);
}

static void render_block(struct mixer *mixer, struct frame *frames, int count, bool fade_out)
{
	struct float_frame effects[BLOCK_FRAMES] = { 0 }, music[BLOCK_FRAMES] = { 0 };
	float volume = fade_out ? 0 : synth_gain(mixer->volume);
	float music_volume = (float)mixer->music_volume / 100;

	mixer->tone.hz = fade_out ? 0 : mixer->tone_hz;
	mixer->tone.volume = mixer->volume;
	synth_render(&mixer->tone, (int16_t *)frames, count, 2);
	music_mix(&mixer->music, mixer->built_in_music, music, count);
	track_mix(mixer->tracks[TRACK_MUSIC], music, count);

	if (mix_effects(mixer, effects, count) || mixer->tone_hz)
		mixer->duck_frames = DUCK_HOLD_FRAMES;
	else
		mixer->duck_frames = max(mixer->duck_frames - count, 0);
	music_volume *= mixer->duck_frames ? DUCKED : 1;
	if (!mixer->duck_frames && !mixer->sustained)
		mixer->silent_frames = min(mixer->silent_frames + count, IDLE_FRAMES);
	else
		mixer->silent_frames = 0;

	for (int i = 0; i < count; i++) {
		struct float_frame sum;

		mixer->gain = approach(mixer->gain, volume, SYNTH_FADE_MS);
		mixer->music_gain = approach(mixer->music_gain, music_volume,
					     mixer->duck_frames ? DUCK_MS : RECOVER_MS);
		sum.left = mixer->gain * (effects[i].left + mixer->music_gain * music[i].left);
		sum.right = mixer->gain * (effects[i].right + mixer->music_gain * music[i].right);
		frame_add(&sum, frames[i]);
		frames[i] = (struct frame){ limit(sum.left), limit(sum.right) };
	}
}

void mixer_render(struct mixer *mixer, struct frame *frames, int count, bool fade_out)
{
	for (int done = 0; done < count; done += BLOCK_FRAMES) {
		pthread_mutex_lock(&mixer->lock);
		render_block(mixer, frames + done, min(count - done, BLOCK_FRAMES), fade_out);
		pthread_mutex_unlock(&mixer->lock);
	}
}
