/* The user's config file: lines of :set, :bind and :unbind. */
#ifndef EDITOR_FILES_CONFIG_H
#define EDITOR_FILES_CONFIG_H

#include "editor/editor.h"

/*
 * Runs a config file in an editor that has no room yet. An empty path means the default file, if it
 * exists. A bad line does not stop the others; the error describes the first bad line.
 */
bool config_load(struct editor *editor, const char *path, struct error *error);

#endif
