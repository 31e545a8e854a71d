# SPDX-License-Identifier: GPL-2.0-or-later

VERSION := 0.2.0

O ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
FONT ?= /usr/share/fonts/truetype/play/Play-Bold.ttf

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:

all:

include tools/make/programs.mk
include tools/make/bridge.mk
include tools/make/overlays.mk
include tools/make/install.mk
include tools/make/debian.mk
include tools/make/tests.mk
include tools/make/balance.mk
include tools/make/fuzz.mk
include tools/make/lint.mk
include $(wildcard tools/bench/*.mk)

# Packages come first, in a step of their own, because make asks pkg-config as it starts.
run:
	@tools/install-packages build
	@$(MAKE) all
	@tools/run $(O)

clean:
	rm -rf $(O)

.PHONY: all run clean
