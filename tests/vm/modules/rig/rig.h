/* SPDX-License-Identifier: GPL-2.0-or-later */
#ifndef RIG_H
#define RIG_H

#include <linux/spinlock.h>
#include <linux/sysfs.h>

#include "edge.h"

/* Guards the lines, the log, and the chips that hang on the lines. */
extern raw_spinlock_t rig_lock;

/* A bit for each line. */
extern u64 rig_levels;

static inline bool rig_level(unsigned int line)
{
	return rig_levels & BIT_ULL(line);
}

/* Call it from a hard interrupt, as a real edge would come. */
void rig_drive(unsigned int line, unsigned int level);

/* With rig_lock held, after a line has changed. */
void rig_log_change(unsigned int line);
void rig_chain_change(unsigned int line);
void rig_lcd_change(unsigned int line);
void rig_i2c_change(unsigned int line);
void rig_expander_change(unsigned int line);
void rig_digits_change(unsigned int line);

/* With rig_lock held: what the chips do to the lines. */
void rig_pull_low(unsigned int line, bool low);
void rig_pull_up(unsigned int line, bool up);

/* A chip on I2C, listed in i2c.c. All of these are called with rig_lock held. */
struct rig_i2c_chip {
	bool (*answers)(u8 address);
	void (*write)(u8 address, unsigned int index, u8 byte); /* @index counts from the address */
	u8 (*read)(u8 address);
};

extern const struct rig_i2c_chip rig_expanders;
extern const struct rig_i2c_chip rig_ht16k33_i2c;
extern const struct rig_i2c_chip rig_backpack;

/* Without rig_lock. */
void rig_wake_readers(void);

/* What the chain would show if it were enabled. */
u64 rig_chain_latched(void);

/* With rig_lock held: the strip's data line stays at @level for so long, and then the bus rests. */
void rig_strip_pulse(bool level, u64 length_ns);
void rig_strip_idle(void);

int rig_edges_start(void);
int rig_spi_start(void);

extern const struct attribute_group rig_edges_group;
extern const struct attribute_group rig_chain_group;
extern const struct attribute_group rig_digits_group;
extern const struct attribute_group rig_lcd_group;
extern const struct attribute_group rig_backpack_group;
extern const struct attribute_group rig_strip_group;
extern const struct attribute_group rig_expanders_group;
extern const struct attribute_group rig_overlay_group;

#endif
