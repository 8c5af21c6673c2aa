/*
 * Reads YAML or JSON one value at a time. A tree of a whole large document would take too much
 * memory, so a visitor function is called for each scalar and at the end of each list or mapping.
 * Each value comes with its path from the root, which the visitor can match with yaml_is_at.
 */
#ifndef FORMATS_TEXT_YAML_WALK_H
#define FORMATS_TEXT_YAML_WALK_H

#include "files/lines.h"

enum {
    YAML_DEEPEST = 16,
    YAML_KEY_SIZE = 64,
};

struct yaml_level {
    char key[YAML_KEY_SIZE]; /* empty in a list */
    int index;               /* the position within the list or mapping */
};

struct yaml_value {
    const char *text; /* NULL at the end of a list or a mapping */
    int line;
    struct yaml_level levels[YAML_DEEPEST]; /* the path from the root to this value */
    int depth;
};

/* True if the value's path matches `place`, as in "map/obstacles/#". # is any item, * any key. */
bool yaml_is_at(const struct yaml_value *value, const char *place);

bool yaml_read_whole_number(const struct yaml_value *value, int *number, struct error *error);

/* Replaces tabs and no-break spaces with plain spaces, which YAML needs for indentation. */
void yaml_mend_blanks(char *line);

/* A visitor that fails sets the error and returns false. The walk adds the file name and line. */
typedef bool yaml_visitor(void *context, const struct yaml_value *value, struct error *error);

/* Visits every value, skipping any title above the document. Text that begins with {" is JSON. */
bool yaml_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context);

/* The JSON reader, which yaml_walk calls. */
bool json_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context);

#endif
