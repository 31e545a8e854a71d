// SPDX-License-Identifier: GPL-2.0-or-later
#include "store/state_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "util/file.h"
#include "util/util.h"

struct state_file {
	struct state_file *next;
	struct state_files *files;
	const char *name;
	char *wanted; /* NULL for no file */
	bool changed; /* since the job took its copy */
	int error; /* of the last write */

	struct job job; /* owns the members below while it is busy */
	char *text;
	int result;
};

char *state_file_read(const char *directory, const char *name)
{
	char path[PATH_MAX];

	snprintf(path, sizeof(path), "%s/%s", directory, name);
	return file_read_text(path);
}

static void write_text(struct job *job)
{
	struct state_file *file = container_of(job, struct state_file, job);
	char path[PATH_MAX], *old;

	snprintf(path, sizeof(path), "%s/%s", file->files->directory, file->name);
	old = file_read_text(path);
	if (!file->text)
		file->result = file_remove(path);
	else if (old && strcmp(old, file->text) == 0)
		file->result = 0;
	else
		file->result = file_replace(path, file->text, strlen(file->text));
	free(old);
}

static void submit(struct state_file *file)
{
	file->changed = file->job.busy;
	if (file->job.busy)
		return;
	file->text = file->wanted ? strdup(file->wanted) : NULL;
	if (file->text || !file->wanted)
		worker_submit(file->files->worker, &file->job);
	else
		file->error = -ENOMEM;
}

static void text_written(struct job *job)
{
	struct state_file *file = container_of(job, struct state_file, job);

	free(file->text);
	file->error = file->result;
	if (file->changed)
		submit(file);
	file->files->written(file->files->context);
}

static struct state_file *find_or_add(struct state_files *files, const char *name)
{
	struct state_file *file;

	for (file = files->first; file; file = file->next)
		if (strcmp(file->name, name) == 0)
			return file;
	file = malloc(sizeof(*file));
	if (!file)
		return NULL;
	*file = (struct state_file){
		.next = files->first,
		.files = files,
		.name = name,
		.job = { .run = write_text, .done = text_written },
	};
	files->first = file;
	return file;
}

void state_files_save(struct state_files *files, const char *name, const char *text)
{
	struct state_file *file = find_or_add(files, name);
	char *copy = file && text ? strdup(text) : NULL;

	if (!file || (text && !copy))
		return;
	free(file->wanted);
	file->wanted = copy;
	submit(file);
}

bool state_files_waiting(const struct state_files *files)
{
	for (const struct state_file *file = files->first; file; file = file->next)
		if (file->changed)
			return true;
	return false;
}

void state_files_retry(struct state_files *files)
{
	for (struct state_file *file = files->first; file; file = file->next)
		if (file->error && !file->job.busy)
			submit(file);
}

const char *state_files_failure(const struct state_files *files, int *error)
{
	for (const struct state_file *file = files->first; file; file = file->next) {
		*error = file->error;
		if (*error)
			return file->name;
	}
	return NULL;
}

void state_files_release(struct state_files *files)
{
	while (files->first) {
		struct state_file *file = files->first;

		files->first = file->next;
		free(file->wanted);
		free(file);
	}
}
