# SPDX-License-Identifier: GPL-2.0-or-later
# T=PATTERN runs only the host tests, or the guest's boots, whose names match.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZED := O=$(O)/sanitized CFLAGS='-O1 -g1 $(SANITIZERS)'

UNIT_TESTS := $(shell find tests/unit -name '*_test.c' | sort | grep -E '$(T)')
SYSTEM_TESTS := $(shell find tests/system -name '*_test.sh' 2>/dev/null | sort | grep -E '$(T)')
UNIT_PROGRAMS := $(patsubst %.c,$(O)/%,$(UNIT_TESTS))
TEST_SUPPORT := $(O)/libsupport.a
HOST_TOOLS := $(patsubst %.c,$(O)/%,$(wildcard tests/system/tools/*.c))
GUEST_TOOLS := $(patsubst %.c,$(O)/%,$(wildcard tests/vm/tools/*.c))

check:
	@tools/install-packages build check
	@$(MAKE) $(SANITIZED) host-tests

host-tests: $(UNIT_PROGRAMS) $(if $(SYSTEM_TESTS),all $(HOST_TOOLS))
	@BUILD=$(abspath $(O)) tests/run $(UNIT_PROGRAMS) $(SYSTEM_TESTS)

check-vm:
	@tools/install-packages build guest
	@BUILD=$(abspath $(O)) tests/vm/check '$(T)'

run-vm:
	@tools/install-packages build guest
	@BUILD=$(abspath $(O)) tests/vm/play

install-guest-tools: $(GUEST_TOOLS)
	install -D -t $(DESTDIR)/usr/local/bin $^

$(TEST_SUPPORT): $(call objects,$(call sources,tests/support) tools/gameboardctl/edge_file.c)
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(O)/tests/%: $(O)/obj/tests/%.o $(TEST_SUPPORT) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link) -lcmocka

$(O)/obj/made-up-sysfs/%.o: daemon/board/%.c
	$(call announce,CC)
	$(Q)$(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) -DSYSFS_ROOT='"/proc/self/cwd"' -MMD -MP -c -o $@ $<

$(O)/tests/unit/board/wiring_test: $(O)/obj/made-up-sysfs/tree.o $(O)/obj/made-up-sysfs/pin.o

include tests/simulated/rules.mk

.PHONY: check host-tests check-vm run-vm install-guest-tools
