/*
 * Splits a slide's text into paragraphs, one per line. A line is an item if it begins with "- ",
 * "* " or a number such as "2. ", after two spaces for each level of nesting. A line that begins
 * with PROSE_CODE is code, and is shown as it is. In any other line, **these words** are bold.
 */
#ifndef SCENE_PROSE_H
#define SCENE_PROSE_H

#include <stdbool.h>

#define PROSE_CODE "\t"

enum {
    PROSE_SIZE = 2400,
    PROSE_MOST_LEVELS = 4,
};

struct paragraph {
    char marker[8]; /* a bullet or a number such as "2."; empty unless it is a list item */
    int level;      /* of an item, from 1; otherwise 0 */
    bool is_code, has_bold;
    char text[PROSE_SIZE];
    bool is_bold[PROSE_SIZE]; /* for each byte of the text */
};

bool prose_is_item(const char *line);

/* Reads the next paragraph and advances `*prose` past it. Returns false at the end of the text. */
bool prose_next(const char **prose, struct paragraph *paragraph);

/* Where the run of equally bold text that begins at `from` ends. */
int paragraph_run_end(const struct paragraph *paragraph, int from);

#endif
