// SPDX-License-Identifier: GPL-2.0-or-later
#include "board/module.h"

#include <libkmod.h>

#include "board/sysfs.h"

bool module_is_loaded(void)
{
	return sysfs_has("/sys/module", "gameboard");
}

bool module_is_installed(const char *release)
{
	static const char *const no_config[] = { NULL };
	struct path folder = path_of(MODULES_FOLDER "/%s", release ?: "");
	struct kmod_ctx *index = kmod_new(release ? folder.text : NULL, no_config);
	struct kmod_module *module = NULL;
	bool found = index && kmod_module_new_from_name(index, "gameboard", &module) == 0 &&
		     kmod_module_get_path(module);

	kmod_module_unref(module);
	kmod_unref(index);
	return found;
}
