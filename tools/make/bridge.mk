# SPDX-License-Identifier: GPL-2.0-or-later
# gameboard-bridge. It names its own libraries, so that none of the daemon's can slip in.

BRIDGE_LIBS = $(shell $(PKG_CONFIG) --libs libsystemd json-c libmosquitto libmicrohttpd liblo) -pthread -lm
BRIDGE_MAIN := $(call objects,tools/bridge/main.c)
BRIDGE_LIBRARY := $(O)/libbridge.a
BRIDGE_PROGRAM := $(O)/gameboard-bridge

all: $(BRIDGE_PROGRAM)

$(BRIDGE_LIBRARY): $(filter-out $(BRIDGE_MAIN),$(call objects,$(call sources,tools/bridge tools/command)))
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(BRIDGE_PROGRAM): private LIBS = $(BRIDGE_LIBS)
$(BRIDGE_PROGRAM): $(BRIDGE_MAIN) $(BRIDGE_LIBRARY) $(LIBRARY)
	$(call announce,LD)
	$(Q)$(link)

# The bridge's library uses the daemon's, so it must come first.
BRIDGE_TESTS := $(patsubst %.c,$(O)/%,$(wildcard tests/unit/bridge/*_test.c tests/unit/command/*_test.c \
	tests/system/tools/bridge-*.c))
BRIDGE_USERS := $(BRIDGE_TESTS) $(O)/tests/unit/fuzz/inputs_test $(O)/fuzzer
$(BRIDGE_USERS): private MORE_LIBS = $(BRIDGE_LIBRARY) $(LIBRARY) $(BRIDGE_LIBS)
$(BRIDGE_USERS): $(BRIDGE_LIBRARY)
$(O)/tests/system/tools/bridge-dead-dns: $(BRIDGE_MAIN)
