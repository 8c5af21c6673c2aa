/* The files under maps/ are compiled in, so the program finds them wherever it is run from. */
#ifndef FILES_SHIPPED_H
#define FILES_SHIPPED_H

#include "base/text.h"

struct shipped_file {
    const char *name; /* without folder or ending: "sample" */
    const unsigned char *bytes;
    size_t size;
};

/* In teaching order, ending with an entry that has no name. Made by maps/embed.sh. */
extern const struct shipped_file shipped_rooms[], shipped_lessons[];

/* From examples/starters/. */
extern const struct shipped_file shipped_python_starters[], shipped_c_starters[];

static inline const struct shipped_file *shipped_find(const struct shipped_file *table,
                                                      const char *name)
{
    for (; table->name; table++)
        if (text_equal(table->name, name))
            return table;
    return NULL;
}

#endif
