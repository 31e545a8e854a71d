// SPDX-License-Identifier: GPL-2.0-or-later
#include "file_watch.h"

#include <ftw.h>
#include <libgen.h>
#include <limits.h>

#include "config/load.h"
#include "config/setting_types.h"
#include "render/hash.h"

/* In one folder and those below it, in case a setting names a whole disk. */
#define FILES_MAX 20000
#define OPEN_FOLDERS_MAX 8

/* nftw() passes no context. */
static uint64_t hash;
static int files_left;

static int add_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	if (kind == FTW_F)
		hash += hash_pair(hash_text(status->st_size, path), status->st_ctim.tv_sec,
				  status->st_ctim.tv_nsec);
	return --files_left <= 0;
}

static void add_tree(const char *path)
{
	files_left = FILES_MAX;
	nftw(path, add_file, OPEN_FOLDERS_MAX, 0);
}

uint64_t file_watch_hash(const char *settings_path, const struct settings *settings)
{
	char path[PATH_MAX] = SETTINGS_PATH;

	hash = 0;
	add_tree(dirname(path));
	if (settings_path) {
		add_tree(settings_path);
		snprintf(path, sizeof(path), "%s.d", settings_path);
		add_tree(path);
		add_tree(settings_language_folder(settings_path, path));
	}
	for (size_t i = 0; i < settings->schema.count; i++) {
		const struct conf_key *key = &settings->schema.keys[i];
		const char *value = (const char *)settings + key->offset;

		if ((key->type == &setting_path || key->type == &setting_theme ||
		     key->type == &setting_font) &&
		    *value == '/')
			add_tree(value);
	}
	return hash;
}
