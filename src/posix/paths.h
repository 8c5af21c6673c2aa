/* Path functions that the portable core does not need, and so are not part of host/files.h. */
#ifndef POSIX_PATHS_H
#define POSIX_PATHS_H

#include "base/text.h"

/* Follows symbolic links, even to a file that does not exist yet. On failure, sets errno. */
bool follow_links(const char *path, char target[TEXT_PATH_SIZE]);

/* The file of the running program. It is empty on a system that does not tell. */
void path_of_program(char path[TEXT_PATH_SIZE]);

/* Whether `path` is `folder` or lies inside it, even if `path` does not exist yet. */
bool is_inside_folder(const char *path, const char *folder);

#endif
