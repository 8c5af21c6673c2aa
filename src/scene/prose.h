/* Splits a slide's text into paragraphs, one per line. A paragraph may be a list item. */
#ifndef SCENE_PROSE_H
#define SCENE_PROSE_H

#include <stdbool.h>

enum {
    PROSE_SIZE = 1200
};

struct paragraph {
    char marker[8]; /* a bullet or a number such as "2."; empty unless it is a list item */
    char text[PROSE_SIZE];
};

/* Whether the line begins with "- ", "* " or a number such as "2. ". */
bool prose_is_item(const char *line);

/* Reads the next paragraph and advances `*prose` past it. Returns false at the end of the text. */
bool prose_next(const char **prose, struct paragraph *paragraph);

#endif
