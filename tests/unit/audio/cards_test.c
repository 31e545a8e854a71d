// SPDX-License-Identifier: GPL-2.0-or-later
#include "audio/cards.h"
#include "tests/support/test.h"

#define USB card_describe(3, "Device", "USB-Audio", "HDMI extractor")
#define HAT card_describe(4, "sndrpihifiberry", "RPi-simple", "snd_rpi_hifiberry_dac")
#define HDMI card_describe(1, "vc4hdmi", "vc4-hdmi", "vc4-hdmi")
#define HDMI0 card_describe(1, "vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0")
#define HDMI1 card_describe(2, "vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1")
#define JACK card_describe(0, "Headphones", "bcm2835_headpho", "bcm2835 Headphones")

static const char *ranked(const char *wanted, const char *connector, struct card *cards, int count)
{
	static char ids[128];
	struct card_search search = { 0 };
	int length = 0;

	snprintf(search.wanted, sizeof(search.wanted), "%s", wanted);
	snprintf(search.screen.connector, sizeof(search.screen.connector), "%s", connector);
	count = cards_rank(&search, cards, count);
	*ids = '\0';
	for (int i = 0; i < count; i++)
		length += snprintf(ids + length, sizeof(ids) - length, "%s%s", i ? " " : "",
				   cards[i].id);
	return ids;
}

#define assert_tried(ids, wanted, connector, ...)                                              \
	do {                                                                                   \
		struct card cards[] = { __VA_ARGS__ };                                         \
		assert_string_equal(ranked(wanted, connector, cards, ARRAY_SIZE(cards)), ids); \
	} while (0)

static void added_cards_come_before_hdmi_and_hdmi_before_the_jack(void **state)
{
	assert_tried("Device sndrpihifiberry vc4hdmi Headphones", "auto", "HDMI-A-1", JACK, HDMI,
		     HAT, USB);
	assert_int_equal(card_describe(0, "b1", "bcm2835_hdmi", "bcm2835 HDMI 1").kind, CARD_HDMI);
}

static void only_the_hdmi_port_with_the_picture_is_tried(void **state)
{
	assert_tried("vc4hdmi0 Headphones", "auto", "HDMI-A-1", JACK, HDMI0, HDMI1);
	assert_tried("vc4hdmi1 Headphones", "auto", "HDMI-A-2", JACK, HDMI0, HDMI1);
	assert_tried("Headphones", "auto", "Composite-1", JACK, HDMI0, HDMI1);
	assert_tried("Headphones", "auto", "", JACK, HDMI0, HDMI1);
}

static void with_the_first_port_disabled_the_second_is_hdmi_a_1(void **state)
{
	assert_tried("vc4hdmi1", "auto", "HDMI-A-1", HDMI1);
}

static void a_named_hdmi_card_is_tried_unless_its_port_is_known_to_be_off(void **state)
{
	assert_tried("vc4hdmi1", "vc4-hdmi-1", "HDMI-A-2", JACK, HDMI0, HDMI1);
	assert_tried("vc4hdmi1", "VC4HDMI1", "DSI-1", JACK, HDMI0, HDMI1);
	assert_tried("", "vc4hdmi1", "HDMI-A-1", JACK, HDMI0, HDMI1);
}

static void vc4_is_opened_by_a_name_that_asound_conf_leaves_alone(void **state)
{
	struct card hdmi = HDMI0, jack = JACK;

	assert_string_equal(hdmi.device, "sysdefault:CARD=vc4hdmi0");
	assert_string_equal(jack.device, "plughw:CARD=Headphones");
}

/* The first bytes, as drm_edid_to_eld() writes them. */
static void a_screen_without_audio_descriptors_is_mute(void **state)
{
	static const uint8_t television[] = { 0x10, 0, 0x08, 0, 0x6a, 0x10, 0, 0x01 };
	static const uint8_t monitor[] = { 0x10, 0, 0x07, 0, 0x6a, 0x00, 0, 0 };
	static const uint8_t displayport_monitor[] = { 0x10, 0, 0x07, 0, 0x6a, 0x04, 0, 0 };

	assert_true(eld_lists_audio(television));
	assert_false(eld_lists_audio(monitor));
	assert_false(eld_lists_audio(displayport_monitor));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(added_cards_come_before_hdmi_and_hdmi_before_the_jack),
		cmocka_unit_test(only_the_hdmi_port_with_the_picture_is_tried),
		cmocka_unit_test(with_the_first_port_disabled_the_second_is_hdmi_a_1),
		cmocka_unit_test(a_named_hdmi_card_is_tried_unless_its_port_is_known_to_be_off),
		cmocka_unit_test(vc4_is_opened_by_a_name_that_asound_conf_leaves_alone),
		cmocka_unit_test(a_screen_without_audio_descriptors_is_mute),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
