# SPDX-License-Identifier: GPL-2.0-or-later
# Each part is a list of SOURCE=PLACE, which installing and uninstalling share. A place that
# ends in / is a folder. A source that ends in .in has each @NAME@ in it filled in.

BINDIR := $(PREFIX)/bin
DATADIR := $(PREFIX)/share
DOCDIR := $(DATADIR)/doc/gameboard
MANDIR := $(DATADIR)/man
COMPLETIONDIR := $(DATADIR)/bash-completion/completions
DKMSDIR := $(PREFIX)/src/gameboard-$(VERSION)
UNITDIR ?= $(PREFIX)/lib/systemd/system
# The bus reads no policy from under /usr/local.
POLICYDIR ?= $(if $(filter /usr/local,$(PREFIX)),/etc,$(DATADIR))/dbus-1/system.d

SERVICE_FILES := daemon/app/files
into = $(addsuffix =$(1)/,$(2))

daemon_files = \
	$(call into,$(BINDIR),$(CABINET_PROGRAMS)) \
	$(SERVICE_FILES)/gameboard.service.in=$(UNITDIR)/ \
	$(SERVICE_FILES)/org.gameboard.Cabinet1.conf=$(POLICYDIR)/ \
	$(SERVICE_FILES)/70-gameboard.rules=$(PREFIX)/lib/udev/rules.d/ \
	$(SERVICE_FILES)/gameboard.sysusers=$(PREFIX)/lib/sysusers.d/gameboard.conf \
	$(SERVICE_FILES)/example.conf=$(DOCDIR)/examples/gameboard.conf \
	$(foreach file,$(shell find docs/examples -type f),$(file)=$(DOCDIR)/$(dir $(file:docs/%=%))) \
	$(call into,$(DOCDIR),$(wildcard docs/*.md)) \
	docs/man/gameboardctl.1.in=$(MANDIR)/man1/ \
	docs/man/gameboard.conf.5.in=$(MANDIR)/man5/ \
	docs/man/gameboardd.8.in=$(MANDIR)/man8/ \
	tools/completion.bash=$(COMPLETIONDIR)/gameboardctl \
	tools/completion.bash=$(COMPLETIONDIR)/gameboardd

overlays_files = $(call into,$(DATADIR)/gameboard/overlays,$(OVERLAYS))

dkms_files = \
	$(call into,$(DKMSDIR),Kbuild kmod/dkms.conf.in) \
	$(call into,$(DKMSDIR)/kmod,$(filter-out %.mod.c,$(wildcard kmod/*.[ch])))

sim_files = \
	$(SIM_PROGRAM)=$(BINDIR)/ \
	docs/man/gameboard-sim.6.in=$(MANDIR)/man6/ \
	tools/completion.bash=$(COMPLETIONDIR)/gameboard-sim

bridge_files = \
	$(BRIDGE_PROGRAM)=$(BINDIR)/ \
	tools/bridge/files/gameboard-bridge.service.in=$(UNITDIR)/ \
	tools/bridge/files/org.gameboard.Bridge.conf=$(POLICYDIR)/ \
	tools/bridge/files/gameboard-bridge.sysusers=$(PREFIX)/lib/sysusers.d/gameboard-bridge.conf \
	docs/man/gameboard-bridge.8.in=$(MANDIR)/man8/ \
	tools/completion.bash=$(COMPLETIONDIR)/gameboard-bridge

PARTS := daemon overlays dkms sim bridge

source_of = $(word 1,$(subst =, ,$(1)))
place_of = $(word 2,$(subst =, ,$(1)))
name_of = $(if $(filter %/,$(1)),$(patsubst %.in,%,$(notdir $(call source_of,$(1)))))
path_of = "$(DESTDIR)$(call place_of,$(1))$(call name_of,$(1))"

define newline


endef
FILLINGS = $(foreach name,BINDIR DOCDIR VERSION,-e 's|@$(name)@|$($(name))|g')
put = install -D -m $$([ -x $(1) ] && echo 755 || echo 644) $(1) $(2) \
	$(if $(filter %.in,$(1)),&& sed -i $(FILLINGS) $(2))
install_files = $(foreach file,$(1),\
	$(Q)$(call put,$(call source_of,$(file)),$(call path_of,$(file)))$(newline))

# An install under any other prefix is a private one, and must not write to /etc.
SYSTEM_WIDE := $(filter /usr /usr/local,$(PREFIX))
SETTINGS_FOLDER = "$(DESTDIR)/etc/gameboard"
SETTINGS_FILE = $(SETTINGS_FOLDER)/gameboard.conf
blank_settings = sed 's/^[a-z]/\#&/' $(SERVICE_FILES)/example.conf

install: $(PARTS:%=install-%)
	@echo "Installed under $(DESTDIR)$(PREFIX)."
	@$(if $(DESTDIR),,$(if $(SYSTEM_WIDE),printf '%s\n' "To make this a cabinet:" \
		"  sudo systemd-sysusers" "  sudo dkms install $(DKMSDIR)" "  sudo gameboardctl setup"))

install-cabinet: install-daemon install-overlays

install-daemon: $(CABINET_PROGRAMS) $(if $(SYSTEM_WIDE),install-settings)
install-overlays: $(OVERLAYS)
install-sim: $(SIM_PROGRAM)
install-bridge: $(BRIDGE_PROGRAM)

$(PARTS:%=install-%): install-%:
	$(call install_files,$($*_files))

install-settings:
	$(Q)install -d $(SETTINGS_FILE).d $(addprefix $(SETTINGS_FOLDER)/,languages levels quizzes)
	$(Q)[ -e $(SETTINGS_FILE) ] || (umask 022 && $(blank_settings) >$(SETTINGS_FILE))

remove_empty_folders = for folder in $(1); do \
	[ ! -d "$$folder" ] || find "$$folder" -type d -empty -delete; done

# Scores stay, and so do settings that someone has changed.
uninstall:
	$(Q)rm -f $(foreach part,$(PARTS),$(foreach file,$($(part)_files),$(call path_of,$(file))))
	$(Q)$(call remove_empty_folders,$(patsubst %,"$(DESTDIR)"%,$(DOCDIR) $(DKMSDIR) $(DATADIR)/gameboard))
ifneq ($(SYSTEM_WIDE),)
	$(Q)if $(blank_settings) | cmp -s - $(SETTINGS_FILE); then rm $(SETTINGS_FILE); fi
	$(Q)$(call remove_empty_folders,$(SETTINGS_FOLDER))
endif

.PHONY: install install-cabinet $(PARTS:%=install-%) install-settings uninstall
