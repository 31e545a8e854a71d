# SPDX-License-Identifier: GPL-2.0-or-later
# T=PATTERN picks stages of check-packages.

PACKAGED_SOURCES := Kbuild Makefile daemon debian docs dts kmod tests tools
RELEASES ?= bookworm trixie

# From a copy, because dpkg-buildpackage cleans its tree and writes into the folder above.
deb:
	@tools/install-packages build deb
	$(Q)rm -rf $(O)/deb
	$(Q)mkdir -p $(O)/deb/source
	$(Q)cp -a $(PACKAGED_SOURCES) $(O)/deb/source
	$(Q)cd $(O)/deb/source && env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS dpkg-buildpackage -b -us -uc
	$(Q)rm -rf $(O)/deb/source
	@ls $(O)/deb/*.deb

deb-arm64:
	@tools/install-packages cross-deb
	$(Q)for release in $(RELEASES); do \
		tools/cross-deb $$release $(O)/deb-arm64/$$release $(PACKAGED_SOURCES) || exit; done
	@ls $(RELEASES:%=$(O)/deb-arm64/%/*.deb)

check-packages:
	@tools/install-packages roots
	@BUILD=$(abspath $(O)) tests/packages/check '$(T)'

.PHONY: deb deb-arm64 check-packages
