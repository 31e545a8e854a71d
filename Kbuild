# SPDX-License-Identifier: GPL-2.0-or-later
obj-m += gameboard.o
gameboard-y := $(addprefix kmod/,main.o tree.o outputs.o chain.o leds.o speaker.o \
	digits.o multiplex.o segments.o buttons.o sensing.o button-sysfs.o debounce.o)
