# SPDX-License-Identifier: GPL-2.0-or-later
# Compiling and linking. V=1 shows the commands, and WERROR=1 makes warnings fatal.

LIBRARIES := libsystemd libdrm freetype2 libevdev libgpiod alsa sqlite3 json-c libpng libkmod \
	pangoft2 fontconfig pixman-1 libjpeg libexif sndfile speexdsp
SIM_LIBRARIES := sdl2 ncursesw

# Asked once, and only if something is compiled. Their headers' warnings are not ours.
library_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
once = $(eval $(1) := $(2))$($(1))
LIBRARY_CFLAGS = $(call once,LIBRARY_CFLAGS,$(call library_cflags,$(LIBRARIES)))
SIM_CFLAGS = $(call once,SIM_CFLAGS,$(call library_cflags,$(SIM_LIBRARIES)))
# Debian 12's libfdt and libcsv have no pkg-config file.
LIBS = $(call once,LIBS,$(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lfdt -lcsv -pthread -lm)
SIM_LIBS = $(shell $(PKG_CONFIG) --libs $(SIM_LIBRARIES))
GPIOD_MAJOR = $(call once,GPIOD_MAJOR,$(shell $(PKG_CONFIG) --atleast-version=2 libgpiod && echo 2 || echo 1))

WARNINGS := -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers -Wshadow -Wvla \
	-Wundef -Wwrite-strings -Wmissing-prototypes -Wstrict-prototypes \
	-Wdeclaration-after-statement -Wformat-security $(if $(WERROR),-Werror)

PROJECT_CFLAGS = -std=gnu11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -iquote daemon -iquote . \
	-DGAMEBOARD_VERSION='"$(VERSION)"' -DGAMEBOARD_FONT='"$(FONT)"' -DGPIOD_MAJOR=$(GPIOD_MAJOR) \
	$(WARNINGS) $(LIBRARY_CFLAGS)

Q := $(if $(V),,@)
announce = @$(if $(V),:,printf '  %-7s %s\n') $(1) $@; mkdir -p $(@D)
link = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) $(MORE_LIBS)

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(O)/obj/%.o,$(1))

# The module's pure files, which user space shares.
SHARED_SOURCES := kmod/coin.c kmod/debounce.c kmod/segments.c kmod/tuning.c
LIBRARY_SOURCES := $(filter-out daemon/main.c,$(call sources,daemon)) $(SHARED_SOURCES)
CTL_SOURCES := $(call sources,tools/gameboardctl tools/command)
SIM_SOURCES := $(call sources,tools/sim)

LIBRARY := $(O)/libgameboard.a
CABINET_PROGRAMS := $(O)/gameboardd $(O)/gameboardctl
SIM_PROGRAM := $(O)/gameboard-sim

all: $(CABINET_PROGRAMS) $(SIM_PROGRAM)

$(O)/obj/%.o: %.c Makefile tools/make/programs.mk
	$(call announce,CC)
	$(Q)$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(O)/obj/daemon/content/shipped_languages.o: $(wildcard daemon/content/languages/*.conf)

$(O)/obj/tools/sim/%.o: PROJECT_CFLAGS += $(SIM_CFLAGS)

$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(O)/gameboardd: $(call objects,daemon/main.c) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link)

$(O)/gameboardctl: $(call objects,$(CTL_SOURCES)) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link)

$(O)/gameboard-sim: $(call objects,$(SIM_SOURCES)) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link) $(SIM_LIBS)

-include $(shell find $(O)/obj -name '*.d' 2>/dev/null)
