# SPDX-License-Identifier: GPL-2.0-or-later
# FLEET is how many bridges to run, and OUTAGE_S how long their broker stays away.

FLEET ?= 100 1000
OUTAGE_S ?= 5

bench-fleet:
	@tools/install-packages build check
	@$(MAKE) $(O)/gameboard-bridge $(O)/bench-cabinets
	@for size in $(FLEET); do BUILD=$(abspath $(O)) tools/bench/fleet/run $$size $(OUTAGE_S) || exit; done

$(O)/bench-cabinets: $(call objects,tools/bench/fleet/cabinets.c) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link)

.PHONY: bench-fleet
