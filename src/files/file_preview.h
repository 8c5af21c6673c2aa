/*
 * Statistics about the first lines of a file, from which its format is detected. Detection uses the
 * content because a file's name says too little: many are just .txt.
 */
#ifndef FILES_FILE_PREVIEW_H
#define FILES_FILE_PREVIEW_H

#include "files/lines.h"

struct file_preview {
    char magic[16];   /* the first bytes, padded with zeros; all zeros if the file is decoded */
    const char *line; /* the most recent line; empty before the first */
    bool has_colon;   /* that line may be a header's "key: value" */

    /* These counts cover the lines so far that may be grid rows, not words or headers. */
    int bytes[UINT8_MAX + 1];
    int apart[UINT8_MAX + 1]; /* like `bytes`, but omits bytes next to a digit, as in 1.5e3 */
    int values;               /* digits and truth values, but not the digit of terrain, as in ~2 */
    int empty_fields;

    bool has_header;  /* some line had a colon */
    bool has_odd_row; /* a line of words may be a row: it is as long as the line above */
    size_t last_length;
};

void file_preview_begin(struct file_preview *preview, struct lines *lines);

/* Adds the next line. Returns false at the end of the preview; the caller then rewinds. */
bool file_preview_advance(struct file_preview *preview, struct lines *lines);

/* The sum of `counts` for each of the bytes. */
int file_preview_count(const int counts[UINT8_MAX + 1], const char *bytes);

/* Whether `text` starts with `word`, ignoring case and leading blanks, quotes and braces. */
bool file_preview_begins_with(const char *text, const char *word);

/* Counts # and block characters, which draw walls. In UTF-8, every block begins with 0xE2. */
static inline int file_preview_blocks(const struct file_preview *preview)
{
    return file_preview_count(preview->bytes, "#\xE2");
}

static inline int file_preview_room_cells(const struct file_preview *preview)
{
    return preview->apart['.'] + file_preview_count(preview->bytes, "Xx~");
}

#endif
