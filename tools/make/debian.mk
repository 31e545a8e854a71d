# SPDX-License-Identifier: GPL-2.0-or-later
# T=PATTERN picks stages of check-packages.

# From a copy, because dpkg-buildpackage cleans its tree and writes into the folder above.
deb:
	@tools/install-packages build deb
	$(Q)rm -rf $(O)/deb
	$(Q)mkdir -p $(O)/deb/source
	$(Q)cp -a Kbuild Makefile daemon debian docs dts kmod tests tools $(O)/deb/source
	$(Q)cd $(O)/deb/source && env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS dpkg-buildpackage -b -us -uc
	$(Q)rm -rf $(O)/deb/source
	@ls $(O)/deb/*.deb

check-packages:
	@tools/install-packages roots
	@BUILD=$(abspath $(O)) tests/packages/check '$(T)'

.PHONY: deb check-packages
