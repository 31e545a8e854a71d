# SPDX-License-Identifier: GPL-2.0-or-later
# T=PATTERN picks targets, and FUZZ_SECONDS is the processor time that each gets.

FUZZ_SECONDS ?= 600
FUZZ_CFLAGS := -O2 -g $(SANITIZERS) -fsanitize=fuzzer-no-link -Wno-missing-field-initializers
FUZZ_OBJECTS := $(call objects,$(filter-out %/main.c,$(call sources,tests/fuzz)) \
	tools/gameboardctl/edge_file.c)
FUZZ_INPUTS_TEST := $(O)/tests/unit/fuzz/inputs_test

fuzz:
	@tools/install-packages build fuzz
	@$(MAKE) O=$(O)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(O)/fuzz/fuzzer $(O)/fuzz/gameboardd
	@BUILD=$(abspath $(O)/fuzz) tests/fuzz/run $(FUZZ_SECONDS) '$(T)'

$(O)/fuzzer: $(call objects,tests/fuzz/main.c) $(FUZZ_OBJECTS) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link) -fsanitize=fuzzer

$(FUZZ_INPUTS_TEST): $(FUZZ_OBJECTS)
$(FUZZ_INPUTS_TEST) $(O)/fuzzer: override LDFLAGS += -Wl,--wrap=render_check_font

.PHONY: fuzz
