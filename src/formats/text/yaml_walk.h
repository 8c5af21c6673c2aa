/* Reads YAML or JSON a value at a time, so that a large document needs little memory. */
#ifndef FORMATS_TEXT_YAML_WALK_H
#define FORMATS_TEXT_YAML_WALK_H

#include "files/lines.h"

enum {
    YAML_DEEPEST = 16,
    YAML_KEY_SIZE = 64,
};

struct yaml_level {
    char key[YAML_KEY_SIZE]; /* empty in a list */
    int index;               /* among the items of its list or mapping */
};

struct yaml_value {
    const char *text; /* NULL at the end of a list or a mapping */
    int line;
    struct yaml_level levels[YAML_DEEPEST]; /* the way to it from the top */
    int depth;
};

/* Whether the value lies just there, as in "map/obstacles/#". A # is any item of a list, and a *
 * any key. */
bool yaml_is_at(const struct yaml_value *value, const char *place);

bool yaml_read_whole_number(const struct yaml_value *value, int *number, struct error *error);

/* YAML takes neither a tab nor a no-break space for the space that was meant. */
void yaml_mend_blanks(char *line);

/* On failure it leaves the cause, and the walk adds the file and the line. */
typedef bool yaml_visitor(void *context, const struct yaml_value *value, struct error *error);

/* Words above the document are passed over. A document that begins with {" is read as JSON. */
bool yaml_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context);

/* For yaml_walk. */
bool json_walk(struct lines *lines, long most_bytes, yaml_visitor *visit, void *context);

#endif
