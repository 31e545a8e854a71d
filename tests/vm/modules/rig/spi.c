// SPDX-License-Identifier: GPL-2.0-or-later
/* An SPI controller that turns bytes and a clock rate into the pulses on its data output. */
#include <linux/delay.h>
#include <linux/mod_devicetable.h>
#include <linux/platform_device.h>
#include <linux/spi/spi.h>

#include "rig.h"

/* As on a Raspberry Pi 4, the clock is this one divided by an even number. */
#define CORE_HZ 500000000

static void send(const u8 *bytes, unsigned int count, u64 bit_ns)
{
	bool level = false;
	u64 length_ns = 0;

	raw_spin_lock_irq(&rig_lock);
	for (unsigned int bit = 0; bit < count * BITS_PER_BYTE; bit++) {
		bool next = bytes[bit / BITS_PER_BYTE] & 0x80 >> bit % BITS_PER_BYTE;

		if (next != level) {
			rig_strip_pulse(level, length_ns);
			level = next;
			length_ns = 0;
		}
		length_ns += bit_ns;
	}
	rig_strip_pulse(level, length_ns);
	rig_strip_idle();
	raw_spin_unlock_irq(&rig_lock);
}

static int transfer_one(struct spi_controller *controller, struct spi_device *device,
			struct spi_transfer *transfer)
{
	u64 divider = round_up(DIV_ROUND_UP(CORE_HZ, transfer->speed_hz), 2);
	u64 bit_ns = divider * (NSEC_PER_SEC / CORE_HZ);

	fsleep(transfer->len * BITS_PER_BYTE * bit_ns / NSEC_PER_USEC);
	if (transfer->tx_buf)
		send(transfer->tx_buf, transfer->len, bit_ns);
	return 0;
}

static int rig_spi_probe(struct platform_device *pdev)
{
	struct spi_controller *controller = devm_spi_alloc_host(&pdev->dev, 0);

	if (!controller)
		return -ENOMEM;
	controller->dev.of_node = pdev->dev.of_node;
	controller->bits_per_word_mask = SPI_BPW_MASK(8);
	controller->max_speed_hz = CORE_HZ / 2;
	controller->transfer_one = transfer_one;
	return devm_spi_register_controller(&pdev->dev, controller);
}

static const struct of_device_id rig_spi_ids[] = { { .compatible = "gameboard-test,spi" }, {} };

static struct platform_driver rig_spi_driver = {
	.probe = rig_spi_probe,
	.driver = { .name = "rig-spi", .of_match_table = rig_spi_ids },
};

int rig_spi_start(void)
{
	return platform_driver_register(&rig_spi_driver);
}
