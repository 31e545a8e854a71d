# SPDX-License-Identifier: GPL-2.0-or-later
obj-m += gameboard.o
gameboard-y := $(addprefix kmod/,main.o child.o dt.o lost.o outputs.o chain.o leds.o speaker.o \
	relays.o digits.o multiplex.o segments.o digit-chip.o tm1637.o max7219.o ht16k33.o \
	buttons.o button-irq.o button-sysfs.o debounce.o tuning.o coin.o)
