/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A line of text on an HD44780, through the kernel's driver and a thread of its own. */
#ifndef GAMEBOARD_OUTPUT_LCD_H
#define GAMEBOARD_OUTPUT_LCD_H

#include <systemd/sd-event.h>

#include "loop/health.h"

#define LCD_COMPATIBLE "hit,hd44780"
#define LCD_DEVICE "/dev/lcd"

struct lcd;

/* Keeps @health. Returns 0 or a negative errno value. */
int lcd_new(sd_event *loop, const struct health_listener *health, struct lcd **result);

/* Waits until the last text is shown. */
void lcd_free(struct lcd *lcd);

/* Look whether it is there, and report. */
void lcd_scan(struct lcd *lcd);

void lcd_show(struct lcd *lcd, const char *text);

#endif
