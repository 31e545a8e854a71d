/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the overlays need of the kernel's dt-bindings, so that they build without its headers. */
#ifndef GAMEBOARD_DTS_CONSTANTS_H
#define GAMEBOARD_DTS_CONSTANTS_H

#define GPIO_ACTIVE_HIGH 0
#define GPIO_ACTIVE_LOW 1
#define GPIO_OPEN_DRAIN 6
#define GPIO_PULL_UP 16

#define LED_COLOR_ID_RED 1
#define LED_COLOR_ID_GREEN 2
#define LED_COLOR_ID_BLUE 3
#define LED_COLOR_ID_YELLOW 6

#define BTN_SOUTH 0x130
#define BTN_EAST 0x131
#define BTN_NORTH 0x133
#define BTN_WEST 0x134
#define BTN_TRIGGER_HAPPY1 0x2c0
#define BTN_TRIGGER_HAPPY2 0x2c1
#define BTN_TRIGGER_HAPPY3 0x2c2
#define BTN_TRIGGER_HAPPY4 0x2c3
#define BTN_TRIGGER_HAPPY5 0x2c4

/* Both kinds of contact go to ground. */
#define ON_WHEN_CLOSED (GPIO_ACTIVE_LOW | GPIO_PULL_UP)
#define ON_WHEN_OPEN (GPIO_ACTIVE_HIGH | GPIO_PULL_UP)

#endif
