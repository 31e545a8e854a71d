// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * SQLite reaches a page only through the header, the schema and the pages above it, and any of
 * those may be the damaged one. So each page in turn is made the root of a table in a small
 * database of our own, where SQLite decodes it. See "Database File Format" in SQLite's manual.
 */
#include "store/rescue.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/schema.h"
#include "store/sql.h"
#include "store/tables.h"

#define PAGE_BYTES_DEFAULT 4096
#define PAGE_BYTES_MIN 512
#define PAGE_SIZE_OFFSET 16
#define CELL_COUNT_OFFSET 3
#define LEAF_HEADER_BYTES 8
#define INTERIOR_HEADER_BYTES 12
#define CHILD_POINTER_BYTES 4

/* A page's first byte. A table WITHOUT ROWID is stored as an index. */
enum { INDEX_INTERIOR = 2, INDEX_LEAF = 10, TABLE_LEAF = 13 };

/* With c1, these are more columns than any table of ours has. */
#define COLUMNS "c2, c3, c4, c5, c6, c7, c8, c9, c10"

/* The roots of these tables are the second page and the third. */
#define DECODER_TABLES                                                   \
	"CREATE TABLE with_rowid (c1 INTEGER PRIMARY KEY, " COLUMNS ");" \
	"CREATE TABLE without_rowid (c1 PRIMARY KEY, " COLUMNS ") WITHOUT ROWID"
#define DECODER_ROWS "SELECT * FROM with_rowid; SELECT * FROM without_rowid"

struct rescue {
	int fd, page_bytes;
	sqlite3 *decoder; /* with DECODER_TABLES, and no rows */
	sqlite3 *found;
};

static int get_u16(const unsigned char *bytes)
{
	return bytes[0] << 8 | bytes[1];
}

/* The header may be the damaged part. Only a person's VACUUM changes the size from the default. */
static int read_page_bytes(int fd)
{
	unsigned char header[PAGE_SIZE_OFFSET + 2] = { 0 };
	int size;

	if (pread(fd, header, sizeof(header), 0) < 0 ||
	    memcmp(header, "SQLite format 3", PAGE_SIZE_OFFSET) != 0)
		return PAGE_BYTES_DEFAULT;
	size = get_u16(header + PAGE_SIZE_OFFSET);
	if (size == 1)
		return 1 << 16;
	return size >= PAGE_BYTES_MIN && !(size & (size - 1)) ? size : PAGE_BYTES_DEFAULT;
}

/* An index keeps rows in its interior pages too, each behind a pointer to a child. */
static void make_leaf(unsigned char *page, int page_bytes)
{
	int cells =
		min(get_u16(page + CELL_COUNT_OFFSET), (page_bytes - INTERIOR_HEADER_BYTES) / 2);

	page[0] = INDEX_LEAF;
	for (int i = 0; i < cells; i++) {
		int offset = get_u16(page + INTERIOR_HEADER_BYTES + 2 * i) + CHILD_POINTER_BYTES;

		page[LEAF_HEADER_BYTES + 2 * i] = offset >> 8;
		page[LEAF_HEADER_BYTES + 2 * i + 1] = offset;
	}
}

static int adopt_row(sqlite3_stmt *row, void *found)
{
	return tables_adopt(found, row);
}

static int rescue_page(const struct rescue *rescue, off_t offset)
{
	sqlite3_int64 size;
	unsigned char *image = sqlite3_serialize(rescue->decoder, "main", &size, 0), *page;
	unsigned char type = 0;
	sqlite3 *db;
	int code;

	if (!image)
		return SQLITE_NOMEM;
	page = image + rescue->page_bytes;
	if (pread(rescue->fd, &type, 1, offset) == 1 && type != TABLE_LEAF)
		page += rescue->page_bytes;
	if ((type != TABLE_LEAF && type != INDEX_LEAF && type != INDEX_INTERIOR) ||
	    pread(rescue->fd, page, rescue->page_bytes, offset) != rescue->page_bytes) {
		sqlite3_free(image);
		return SQLITE_OK;
	}
	if (type == INDEX_INTERIOR)
		make_leaf(page, rescue->page_bytes);

	code = sql_open_image(image, size, &db);
	code = code ?: sql_read(db, DECODER_ROWS, NULL, adopt_row, rescue->found);
	sqlite3_close(db);
	/* Any other failure is this page's own damage. */
	return code == SQLITE_NOMEM ? code : SQLITE_OK;
}

static int rescue_pages(struct rescue *rescue)
{
	char *script = sqlite3_mprintf("PRAGMA page_size = %d;" DECODER_TABLES, rescue->page_bytes);
	int code = script ? sql_open(":memory:", &rescue->decoder) : SQLITE_NOMEM;
	off_t end = lseek(rescue->fd, 0, SEEK_END);

	code = code ?: sql_run(rescue->decoder, script, NULL);
	/* The first page holds only the header and the schema. */
	for (off_t offset = rescue->page_bytes; !code && offset < end; offset += rescue->page_bytes)
		code = rescue_page(rescue, offset);
	sqlite3_close(rescue->decoder);
	sqlite3_free(script);
	return code;
}

int rescue_open(const char *path, sqlite3 **db)
{
	struct rescue rescue = { .fd = open(path, O_RDONLY | O_CLOEXEC) };
	int code;

	*db = NULL;
	if (rescue.fd < 0)
		return sql_code_of(-errno);
	rescue.page_bytes = read_page_bytes(rescue.fd);
	code = schema_open_empty(&rescue.found) ?: rescue_pages(&rescue);
	close(rescue.fd);
	*db = rescue.found;
	return code;
}
