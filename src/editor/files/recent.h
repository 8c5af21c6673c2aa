/* The list of recently opened or saved files, kept on disk between runs. Errors are ignored. */
#ifndef EDITOR_FILES_RECENT_H
#define EDITOR_FILES_RECENT_H

#include "base/text.h"

enum {
    MOST_RECENT = 8
};

struct recent {
    char paths[MOST_RECENT][TEXT_PATH_SIZE]; /* absolute paths, newest first */
    int count;
};

/* Files that are gone are left out. */
void recent_load(struct recent *recent);
void recent_note(const char *path);

#endif
