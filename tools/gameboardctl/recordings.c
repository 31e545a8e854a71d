// SPDX-License-Identifier: GPL-2.0-or-later
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "command.h"
#include "store/archive.h"
#include "table.h"
#include "util/lines.h"

static const struct column columns[] = {
	{ "number", "NUMBER" }, { "game", "GAME" },   { "mode", "MODE" },
	{ "time", "TIME" },	{ "bytes", "BYTES" },
};

struct listing {
	uint32_t last;
	struct table table;
};

static int read_recording(sd_bus_message *reply, void *context)
{
	struct listing *listing = context;
	struct table *table = &listing->table;
	const char *game, *mode;
	int64_t wall_s, bytes;
	int ret = sd_bus_message_read(reply, "(" RECORDING_RECORD_TYPES ")", &listing->last, &game,
				      &mode, &wall_s, &bytes);

	if (ret <= 0)
		return ret;
	table_number(table, listing->last);
	table_text(table, game);
	table_text(table, mode);
	table_time(table, wall_s);
	table_number(table, bytes);
	return ret;
}

static int fetch_list(struct listing *listing)
{
	sd_bus_message *reply;
	int status = client_call("ListRecordings", &reply, "");

	*listing = (struct listing){ .table = TABLE(columns) };
	return status ?: client_read_records(reply, read_recording, listing);
}

static int find_last(int64_t *number)
{
	struct listing listing;
	int status = fetch_list(&listing);

	json_object_put(table_take(&listing.table));
	*number = listing.last;
	if (!status && !listing.last)
		return command_failed("no game has been recorded yet");
	return status;
}

static int save(const char *which, const char *path)
{
	int status = EXIT_SUCCESS;
	struct blob blob = { 0 };
	sd_bus_message *reply;
	int64_t number;

	if (strcasecmp(which, "last") == 0)
		status = find_last(&number);
	else if (!parse_integer(which, 0, UINT32_MAX, &number))
		return command_misused("'%s' is neither a recording's number nor 'last'", which);
	status = status ?: client_call("OpenRecording", &reply, "u", (uint32_t)number);
	status = status ?: client_read_file(reply, ARCHIVE_FILE_BYTES_MAX, &blob);
	status = status ?: blob_save(path, &blob);
	free(blob.bytes);
	return status;
}

static int recordings(int argc, char **argv)
{
	enum table_format format;
	struct listing listing;
	int status;

	if (!table_parse_options(argc, argv, &format))
		return command_usage();
	if (argc - optind > (format == TABLE_TEXT ? 2 : 0))
		return command_usage();
	if (optind < argc)
		return save(argv[optind], argv[optind + 1] ?: "-");
	status = fetch_list(&listing);
	return table_finish(&listing.table, format, status);
}

const struct command recordings_command = {
	.name = "recordings",
	.arguments = "[--json | --csv | NUMBER [FILE]]",
	.summary = "List the recordings of the last games, or fetch one",
	.details = "NUMBER may be 'last'. Without a FILE, the recording is printed.\n"
		   "'gameboardctl replay' plays it again.\n",
	.run = recordings,
};
