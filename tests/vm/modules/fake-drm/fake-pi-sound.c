// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Fake sound cards with the names and habits of a Raspberry Pi 4's: one for each HDMI port of
 * fake-drm, and a headphone jack. They discard the samples. docs/testing.md lists their files.
 */
#include <linux/hrtimer.h>
#include <linux/module.h>
#include <linux/platform_device.h>

#include <drm/drm_eld.h>
#include <sound/control.h>
#include <sound/core.h>
#include <sound/pcm.h>

#include "fake-drm.h"

#define RATE 48000
#define BUFFER_BYTES_MAX (128 * 1024)
#define ELD_BYTES 128
#define BLOCK_FRAMES 192
#define PREAMBLE_MASK 0xf
#define PREAMBLE_BLOCK_START 0x8
#define JACK FAKE_HDMI_PORTS

struct fake_card {
	const char *id, *driver, *name;
	struct snd_pcm_substream *substream;
	struct hrtimer timer;
	ktime_t started;
	bool running, underrun_due, broken;
	u8 eld[ELD_BYTES];
	int modeset; /* in force when the stream was prepared */
	int opens, starts, dark_opens;
	u64 frames_checked;
	int frames_in_block, broken_blocks;
};

static struct fake_card cards[] = {
	{ "vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0" },
	{ "vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1" },
	[JACK] = { "Headphones", "bcm2835_headpho", "bcm2835 Headphones" },
};

static bool is_hdmi(const struct fake_card *card)
{
	return card != &cards[JACK];
}

static ktime_t period_of(const struct fake_card *card)
{
	return div_u64((u64)card->substream->runtime->period_size * NSEC_PER_SEC, RATE);
}

static u64 frames_played(const struct fake_card *card)
{
	return div_u64(ktime_us_delta(ktime_get(), card->started) * RATE, USEC_PER_SEC);
}

/*
 * A screen finds the sound's format in blocks of IEC958 frames, so each must follow the last.
 * It looks a period ahead, because the kernel may clear what has been played at any time.
 */
static void check_blocks(struct fake_card *card)
{
	const struct snd_pcm_runtime *runtime = card->substream->runtime;
	const __le32 *subframes = (const __le32 *)runtime->dma_area;
	u64 end = frames_played(card) + runtime->period_size;

	for (; card->frames_checked < end; card->frames_checked++) {
		u64 frame = card->frames_checked;
		u32 left = le32_to_cpu(subframes[2 * do_div(frame, runtime->buffer_size)]);
		bool starts = (left & PREAMBLE_MASK) == PREAMBLE_BLOCK_START;

		card->broken_blocks += starts != !card->frames_in_block;
		card->frames_in_block = starts ? 1 : (card->frames_in_block + 1) % BLOCK_FRAMES;
	}
}

static enum hrtimer_restart on_period(struct hrtimer *timer)
{
	struct fake_card *card = container_of(timer, struct fake_card, timer);

	if (!READ_ONCE(card->running))
		return HRTIMER_NORESTART;
	if (READ_ONCE(card->underrun_due) || READ_ONCE(card->broken)) {
		WRITE_ONCE(card->underrun_due, false);
		snd_pcm_stop_xrun(card->substream);
		return HRTIMER_NORESTART;
	}
	if (is_hdmi(card))
		check_blocks(card);
	hrtimer_forward_now(timer, period_of(card));
	snd_pcm_period_elapsed(card->substream);
	return HRTIMER_RESTART;
}

/* As vc4 does, it asks only what is plugged in, and updates the ELD only here. */
static int open_hdmi(struct fake_card *card)
{
	struct fake_hdmi port = fake_drm_hdmi(card - cards);

	card->dark_opens += !port.modeset;
	if (!port.plugged || port.screen == FAKE_DVI)
		return -ENOTSUPP;
	card->eld[DRM_ELD_VER] = DRM_ELD_VER_CEA861D;
	card->eld[DRM_ELD_SAD_COUNT_CONN_TYPE] = (port.screen == FAKE_TV)
						 << DRM_ELD_SAD_COUNT_SHIFT;
	return 0;
}

static int pcm_open(struct snd_pcm_substream *substream)
{
	struct fake_card *card = substream->private_data;

	card->opens++;
	substream->runtime->hw = (struct snd_pcm_hardware){
		.info = SNDRV_PCM_INFO_INTERLEAVED | SNDRV_PCM_INFO_MMAP |
			SNDRV_PCM_INFO_MMAP_VALID,
		.formats = is_hdmi(card) ? SNDRV_PCM_FMTBIT_IEC958_SUBFRAME_LE :
					   SNDRV_PCM_FMTBIT_S16_LE,
		.rates = SNDRV_PCM_RATE_48000,
		.rate_min = RATE,
		.rate_max = RATE,
		.channels_min = 2,
		.channels_max = 2,
		.buffer_bytes_max = BUFFER_BYTES_MAX,
		.period_bytes_min = 256,
		.period_bytes_max = BUFFER_BYTES_MAX / 2,
		.periods_min = 2,
		.periods_max = 64,
	};
	return is_hdmi(card) ? open_hdmi(card) : 0;
}

/* Also serves as close(). */
static int pcm_sync_stop(struct snd_pcm_substream *substream)
{
	struct fake_card *card = substream->private_data;

	hrtimer_cancel(&card->timer);
	return 0;
}

static int pcm_prepare(struct snd_pcm_substream *substream)
{
	struct fake_card *card = substream->private_data;

	if (is_hdmi(card))
		card->modeset = fake_drm_hdmi(card - cards).modeset;
	return 0;
}

static int pcm_trigger(struct snd_pcm_substream *substream, int command)
{
	struct fake_card *card = substream->private_data;

	WRITE_ONCE(card->running, command == SNDRV_PCM_TRIGGER_START);
	if (card->running) {
		card->starts++;
		card->started = ktime_get();
		card->frames_checked = 0;
		card->frames_in_block = 0;
		hrtimer_start(&card->timer, period_of(card), HRTIMER_MODE_REL_SOFT);
	}
	return 0;
}

static snd_pcm_uframes_t pcm_pointer(struct snd_pcm_substream *substream)
{
	const struct fake_card *card = substream->private_data;
	u64 frames = frames_played(card);

	return do_div(frames, substream->runtime->buffer_size);
}

static const struct snd_pcm_ops pcm_ops = {
	.open = pcm_open,
	.close = pcm_sync_stop,
	.sync_stop = pcm_sync_stop,
	.prepare = pcm_prepare,
	.trigger = pcm_trigger,
	.pointer = pcm_pointer,
};

static int eld_info(struct snd_kcontrol *control, struct snd_ctl_elem_info *info)
{
	info->type = SNDRV_CTL_ELEM_TYPE_BYTES;
	info->count = ELD_BYTES;
	return 0;
}

static int eld_get(struct snd_kcontrol *control, struct snd_ctl_elem_value *value)
{
	const struct fake_card *card = snd_kcontrol_chip(control);

	memcpy(value->value.bytes.data, card->eld, ELD_BYTES);
	return 0;
}

static const struct snd_kcontrol_new eld_control = {
	.iface = SNDRV_CTL_ELEM_IFACE_PCM,
	.name = "ELD",
	.access = SNDRV_CTL_ELEM_ACCESS_READ | SNDRV_CTL_ELEM_ACCESS_VOLATILE,
	.info = eld_info,
	.get = eld_get,
};

/* On HDMI, a stream that was prepared before the last modeset has the wrong audio clock. */
static ssize_t playing_show(struct device *dev, struct device_attribute *attr, char *text)
{
	int length = 0;

	for (int i = 0; i < ARRAY_SIZE(cards); i++) {
		bool stale = i != JACK && cards[i].modeset != fake_drm_hdmi(i).modeset;

		if (READ_ONCE(cards[i].running))
			length += sysfs_emit_at(text, length, "%s%s\n", cards[i].id,
						stale ? " off pitch" : "");
	}
	return length;
}
static DEVICE_ATTR_RO(playing);

static ssize_t dark_opens_show(struct device *dev, struct device_attribute *attr, char *text)
{
	return sysfs_emit(text, "%d\n", cards[0].dark_opens + cards[1].dark_opens);
}
static DEVICE_ATTR_RO(dark_opens);

static ssize_t broken_blocks_show(struct device *dev, struct device_attribute *attr, char *text)
{
	return sysfs_emit(text, "%d\n", cards[0].broken_blocks + cards[1].broken_blocks);
}
static DEVICE_ATTR_RO(broken_blocks);

static ssize_t jack_show(struct device *dev, struct device_attribute *attr, char *text)
{
	return sysfs_emit(text, "%d %d\n", cards[JACK].opens, cards[JACK].starts);
}

static ssize_t jack_store(struct device *dev, struct device_attribute *attr, const char *text,
			  size_t size)
{
	WRITE_ONCE(cards[JACK].underrun_due, sysfs_streq(text, "underrun"));
	WRITE_ONCE(cards[JACK].broken, sysfs_streq(text, "broken"));
	return size;
}
static DEVICE_ATTR_RW(jack);

static struct attribute *sound_attrs[] = {
	&dev_attr_playing.attr,
	&dev_attr_dark_opens.attr,
	&dev_attr_broken_blocks.attr,
	&dev_attr_jack.attr,
	NULL,
};
ATTRIBUTE_GROUPS(sound);

static int add_card(struct device *dev, struct fake_card *card)
{
	struct snd_card *snd;
	struct snd_pcm *pcm;
	int error = snd_devm_card_new(dev, -1, card->id, THIS_MODULE, 0, &snd);

	if (error)
		return error;
	strscpy(snd->driver, card->driver);
	strscpy(snd->shortname, card->name);
	strscpy(snd->longname, card->name);
	error = snd_pcm_new(snd, card->name, 0, 1, 0, &pcm);
	if (error)
		return error;
	pcm->private_data = card;
	snd_pcm_set_ops(pcm, SNDRV_PCM_STREAM_PLAYBACK, &pcm_ops);
	snd_pcm_set_managed_buffer_all(pcm, SNDRV_DMA_TYPE_VMALLOC, NULL, 0, 0);
	card->substream = pcm->streams[SNDRV_PCM_STREAM_PLAYBACK].substream;
	hrtimer_init(&card->timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_SOFT);
	card->timer.function = on_period;
	if (is_hdmi(card))
		error = snd_ctl_add(snd, snd_ctl_new1(&eld_control, card));
	return error ?: snd_card_register(snd);
}

static int sound_probe(struct platform_device *pdev)
{
	int error = 0;

	for (int i = 0; i < ARRAY_SIZE(cards) && !error; i++)
		error = add_card(&pdev->dev, &cards[i]);
	return error;
}

static struct platform_driver driver = {
	.driver = { .name = "fake-pi-sound", .dev_groups = sound_groups },
};

/* It stays until the guest is switched off. */
static int __init fake_pi_sound_init(void)
{
	return PTR_ERR_OR_ZERO(platform_create_bundle(&driver, sound_probe, NULL, 0, NULL, 0));
}
module_init(fake_pi_sound_init);

MODULE_DESCRIPTION("A Raspberry Pi's sound cards, for tests");
MODULE_LICENSE("GPL");
