# SPDX-License-Identifier: GPL-2.0-or-later

BINDIR ?= $(PREFIX)/bin
# The bus reads no policy from under /usr/local.
POLICYDIR ?= $(if $(filter /usr,$(PREFIX)),/usr/share,/etc)/dbus-1/system.d

SERVICE_FILES := daemon/service/files
INSTALLED_UNIT = $(DESTDIR)$(PREFIX)/lib/systemd/system/gameboard.service
INSTALLED_SETTINGS = $(DESTDIR)/etc/gameboard/gameboard.conf

install-cabinet: $(CABINET_PROGRAMS) $(OVERLAYS)
	install -D -t $(DESTDIR)$(BINDIR) $(CABINET_PROGRAMS)
	sed 's|@BINDIR@|$(BINDIR)|' $(SERVICE_FILES)/gameboard.service.in | \
		install -D -m 644 /dev/stdin $(INSTALLED_UNIT)
	install -D -m 644 -t $(DESTDIR)$(POLICYDIR) $(SERVICE_FILES)/org.gameboard.Cabinet1.conf
	install -D -m 644 -t $(DESTDIR)$(PREFIX)/lib/udev/rules.d $(SERVICE_FILES)/70-gameboard.rules
	install -D -m 644 $(SERVICE_FILES)/gameboard.sysusers \
		$(DESTDIR)$(PREFIX)/lib/sysusers.d/gameboard.conf
	install -d $(INSTALLED_SETTINGS).d $(DESTDIR)/etc/gameboard/levels
	[ -e $(INSTALLED_SETTINGS) ] || sed 's/^[a-z]/#&/' $(SERVICE_FILES)/example.conf | \
		install -m 644 /dev/stdin $(INSTALLED_SETTINGS)

.PHONY: install-cabinet
