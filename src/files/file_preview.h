/*
 * The start of a file, as far as it has been looked at. Formats are told by this, since a file's
 * name says too little: many are just .txt.
 */
#ifndef FILES_FILE_PREVIEW_H
#define FILES_FILE_PREVIEW_H

#include "files/lines.h"

struct file_preview {
    char magic[16];   /* the first bytes, padded with zeros; none if they had to be decoded */
    const char *line; /* the latest; empty before the first */
    bool has_colon;   /* that line may be a header's "key: value" */

    /* These count in all lines so far that may be rows: neither words nor headers. */
    int bytes[UINT8_MAX + 1];
    int apart[UINT8_MAX + 1]; /* without those beside a digit, such as the . and e of 1.5e3 */
    int values;               /* digits and truth values, but not the digit of terrain, as in ~2 */
    int empty_fields;

    bool has_header;  /* some line had a colon */
    bool has_odd_row; /* one that is taken for words is as long as the line above, and may be a row
                       */
    size_t last_length;
};

void file_preview_begin(struct file_preview *preview, struct lines *lines);

/* Takes in one more line. False once enough have been seen; the caller then rewinds them. */
bool file_preview_advance(struct file_preview *preview, struct lines *lines);

/* The sum of `counts` for each of the bytes. */
int file_preview_count(const int counts[UINT8_MAX + 1], const char *bytes);

/* In any case, and after blanks, a quote or a brace. */
bool file_preview_begins_with(const char *text, const char *word);

/* What drawings of walls and floor are made of. Every block character begins with 0xE2. */
static inline int file_preview_blocks(const struct file_preview *preview)
{
    return file_preview_count(preview->bytes, "#\xE2");
}

static inline int file_preview_room_cells(const struct file_preview *preview)
{
    return preview->apart['.'] + file_preview_count(preview->bytes, "Xx~");
}

#endif
