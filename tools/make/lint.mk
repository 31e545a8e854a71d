# SPDX-License-Identifier: GPL-2.0-or-later
# FILES="a.c b.sh" narrows lint-format, lint-tidy and lint-shell.

FILES ?= $(shell find daemon kmod tools tests docs debian .ci -type f ! -name '*.mod.c' 2>/dev/null)
C_FILES = $(filter %.c %.h,$(FILES))
SHELL_FILES = $(shell grep -lE '^(\#!/bin/(ba)?sh|\# shellcheck shell=)' $(filter-out %.md,$(FILES)) /dev/null)
KERNEL_ONLY = $(filter-out $(SHARED_SOURCES),$(filter kmod/% tests/vm/modules/%,$(FILES)))
TIDY_FILES = $(filter-out $(KERNEL_ONLY),$(filter %.c,$(FILES)))

lint:
	@tools/install-packages build check guest lint
	@$(MAKE) lint-layers lint-format lint-tidy lint-shell lint-module

# Without PIE a constant table is read-only data, and with these registers a double is an error.
PURE_CFLAGS := -O0 -fno-pie -mgeneral-regs-only
PURE_OBJECTS = $(patsubst %.c,$(O)/pure/obj/%.o,$(call sources,$(addprefix daemon/,cabinet games core util)))

lint-layers:
	@rm -rf $(O)/pure
	@$(MAKE) -s O=$(O)/pure CFLAGS='$(PURE_CFLAGS)' $(PURE_OBJECTS) >/dev/null
	tools/check-layers daemon $(O)/pure/obj/daemon

lint-format:
	clang-format --dry-run --Werror $(C_FILES) </dev/null

format:
	clang-format -i $(C_FILES)

lint-tidy: $(TIDY_FILES:%=tidy/%)

tidy/%:
	@printf '  %-7s %s\n' TIDY $*
	$(Q)out=$$(clang-tidy --quiet $* -- $(PROJECT_CFLAGS) $(SIM_CFLAGS) 2>&1) || \
		{ echo "$$out"; exit 1; }

lint-shell:
	$(if $(SHELL_FILES),shellcheck --external-sources $(SHELL_FILES))

lint-module:
	@BUILD=$(abspath $(O)) tests/kernel/lint

.PHONY: lint lint-layers lint-format format lint-tidy lint-shell lint-module
