# SPDX-License-Identifier: GPL-2.0-or-later

install-cabinet: $(CABINET_PROGRAMS) $(OVERLAYS)
	install -D -t $(DESTDIR)$(PREFIX)/bin $(CABINET_PROGRAMS)

.PHONY: install-cabinet
