/* Questions about paths that only the command line asks, and so are not part of host/files.h. */
#ifndef POSIX_PATHS_H
#define POSIX_PATHS_H

#include "base/text.h"

/* Unlike realpath, this also follows a link to a file that does not exist yet. Sets errno. */
bool follow_links(const char *path, char target[TEXT_PATH_SIZE]);

/* Whether the path is that folder or leads into it, even if the path does not exist yet. */
bool is_inside_folder(const char *path, const char *folder);

#endif
