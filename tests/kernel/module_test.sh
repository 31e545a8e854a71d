#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-or-later
# shellcheck source=tests/kernel/lib.sh
. tests/kernel/lib.sh

CHECKPATCH=("$FETCHED/linux/scripts/checkpatch.pl" --no-tree --strict --terse --no-summary --file)

test_checkpatch_finds_nothing() {
	find kmod $RIG -name '*.[ch]' ! -name compat.h |
		silently xargs -P "$(nproc)" -n 16 "${CHECKPATCH[@]}"
	silently "${CHECKPATCH[@]}" --ignore LINUX_VERSION_CODE,CONSTANT_COMPARISON kmod/compat.h
}

test_version_tests_are_in_one_header() {
	expect_equal "$(grep -rlE 'LINUX_VERSION|KERNEL_VERSION' kmod)" kmod/compat.h
}

test_it_is_only_a_gpio_consumer_and_leaves_sysfs_files_to_the_core() {
	expect_equal "$(grep -rhoE 'linux/[a-z_]*gpio[a-z/]*\.h' kmod | sort -u)" linux/gpio/consumer.h
	expect_status 1 grep -rE 'device_(add_group|create_file)|sysfs_create_' kmod
}

test_it_builds_for_linux_6_1() {
	silently kbuild '6.1.*-arm64' . modules
}

test_it_builds_for_linux_6_12_and_sparse_finds_nothing() {
	silently kbuild '6.12.*-arm64' . C=2 modules
}

# Debian's modpost misreads a 32-bit module on a 64-bit host, so its main job is done here:
# a 64-bit division would call a helper that the kernel lacks.
test_it_builds_for_32_bit_arm() {
	silently kbuild '*-armmp' . gameboard.o
	arm-linux-gnueabihf-nm -ju "$BUILD/kernel/${FETCHED##*-}"/*-armmp/gameboard.o >"$scratch/calls"
	cut -f 2 "$FETCHED"/kernels/*-armmp/build/Module.symvers >"$scratch/exports"
	expect_equal "$(grep -vxFf "$scratch/exports" "$scratch/calls")" __this_module
}

test_it_needs_no_i2c_in_a_kernel_that_has_none() {
	local copy=$BUILD/kernel/${FETCHED##*-}

	printf '#undef CONFIG_I2C\n#undef CONFIG_I2C_MODULE\n' >"$copy/no-i2c.h"
	silently kbuild '6.1.*-arm64' . CFLAGS_kmod/ht16k33.o="-include $copy/no-i2c.h" gameboard.o
	aarch64-linux-gnu-nm -ju "$copy"/6.1.*-arm64/gameboard.o >"$scratch/calls"
	grep -q gpiod "$scratch/calls"
	expect_status 1 grep i2c "$scratch/calls"
}

test_it_builds_for_the_newest_linux() {
	silently kbuild '*-arm64' . modules
}

# Debian's kernels do not export all that the rig calls, so it is not linked.
test_sparse_finds_nothing_in_the_rig() {
	silently kbuild '6.12.*-arm64' ./$RIG C=2 rig.o
}

echo "# Kernels: $(cd "$FETCHED/kernels" && echo *)"
run_tests
