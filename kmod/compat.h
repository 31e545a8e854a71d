/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The driver is written for the newest kernel. This supplies what older ones, from 6.1, lack. */
#ifndef GAMEBOARD_COMPAT_H
#define GAMEBOARD_COMPAT_H

#include <linux/hrtimer.h>
#include <linux/pwm.h>
#include <linux/version.h>

/* Split from kernel.h in 6.4. */
#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 4, 0)
#include <linux/kernel.h>
#else
#include <linux/hex.h>
#endif

/* Renamed in 6.8, and in the stable and Raspberry Pi branches of 6.6. */
#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 6, 0)
#define pwm_apply_might_sleep pwm_apply_state
#endif

/* Defined under another name, in case a stable branch gains hrtimer_setup(). */
#if LINUX_VERSION_CODE < KERNEL_VERSION(6, 13, 0)
static inline void gb_hrtimer_setup(struct hrtimer *timer,
				    enum hrtimer_restart (*function)(struct hrtimer *),
				    clockid_t clock, enum hrtimer_mode mode)
{
	hrtimer_init(timer, clock, mode);
	timer->function = function;
}

#define hrtimer_setup gb_hrtimer_setup
#endif

#endif
