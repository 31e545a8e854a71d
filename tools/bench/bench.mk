# SPDX-License-Identifier: GPL-2.0-or-later
# EDGES=FILE names the bounce to play; without it, bounce is generated.

BENCH_SHARED := $(call objects,tools/bench/figures.c) $(TEST_SUPPORT) $(LIBRARY)
BENCH_FRAMES := $(call objects,$(call sources,tools/bench/frames)) $(BENCH_SHARED)

bench: BENCH_PARTS := host guest
bench: BENCH_PACKAGES := guest
bench-host: BENCH_PARTS := host

bench bench-host:
	@tools/install-packages build check $(BENCH_PACKAGES)
	@$(MAKE) $(O)/bench-host $(O)/gameboardctl
	@BUILD=$(abspath $(O)) EDGES='$(EDGES)' tools/bench/run $(BENCH_PARTS)

$(O)/obj/tools/bench/host/%.o: PROJECT_CFLAGS += $(SIM_CFLAGS)

$(O)/bench-host: $(call objects,$(call sources,tools/bench/host)) $(BENCH_FRAMES)
	$(call announce,LD)
	$(Q)$(link) $(SIM_LIBS)

$(O)/bench-frames: $(call objects,tools/bench/measurements/frames.c) $(BENCH_FRAMES)
	$(call announce,LD)
	$(Q)$(link)

$(O)/bench-guest: $(call objects,$(call sources,tools/bench/guest)) $(BENCH_SHARED)
	$(call announce,LD)
	$(Q)$(link)

.PHONY: bench bench-host
