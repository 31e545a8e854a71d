# SPDX-License-Identifier: GPL-2.0-or-later

OVERLAYS := $(patsubst dts/%.dtso,$(O)/%.dtbo,$(wildcard dts/*.dtso))

all: $(OVERLAYS)

$(O)/%.dtbo: dts/%.dtso $(wildcard dts/*.dtsi dts/*.dtso dts/*.h)
	$(call announce,DTC)
	$(Q)$(CC) -E -nostdinc -undef -x assembler-with-cpp -o $@.dts $<
	$(Q)dtc -@ -Wno-unit_address_vs_reg -I dts -O dtb -o $@ $@.dts
	$(Q)rm $@.dts
