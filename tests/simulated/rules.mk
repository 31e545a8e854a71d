# SPDX-License-Identifier: GPL-2.0-or-later
# The programs that run the real service on simulated clocks.

SIMULATED := $(call objects,tests/simulated/clocks.c tests/simulated/service_fixture.c \
	tests/simulated/test_display.c tests/simulated/test_hardware.c)
YEAR := $(O)/tests/simulated/year
SIMULATED_PROGRAMS := $(O)/tests/unit/app/simulated_time_test $(O)/tests/unit/app/visitor_test \
	$(O)/tests/unit/app/coins_test $(YEAR)

$(SIMULATED_PROGRAMS): $(SIMULATED)

check-year:
	@tools/install-packages build check
	@$(MAKE) $(YEAR) $(O)/gameboardctl
	@BUILD=$(abspath $(O)) tests/simulated/year.sh $(DAYS)

.PHONY: check-year
