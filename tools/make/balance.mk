# SPDX-License-Identifier: GPL-2.0-or-later
# MODES="GAME:MODE ..." and SEEDS=N choose what is measured.

MODES ?= arkanoid:campaign flyshoot:campaign
SEEDS ?= 100

balance:
	@tools/install-packages build check
	@$(MAKE) $(O)/balance
	@for mode in $(MODES); do echo; $(O)/balance $$mode $(SEEDS) || exit; done

$(O)/balance: $(call objects,$(call sources,tools/balance)) $(TEST_SUPPORT) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link)

.PHONY: balance
