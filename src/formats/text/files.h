/* What a path leads to. */
#ifndef FORMATS_TEXT_FILES_H
#define FORMATS_TEXT_FILES_H

#include "base/error.h"
#include "base/text.h"

/* Makes the folders that lead to a file, with that mode. */
bool make_folders_for(const char *path, unsigned mode, struct error *error);

/* Unlike realpath, this also follows a link to a file that does not exist yet. Sets errno. */
bool follow_links(const char *path, char target[TEXT_PATH_SIZE]);

/* Whether it is a plain file that is not empty. */
bool has_contents(const char *path);

bool is_folder(const char *path);

/* Whether both names lead to one file that exists. */
bool is_same_file(const char *path, const char *other);

/* Whether the path is that folder or leads into it, even if the path does not exist yet. */
bool is_inside_folder(const char *path, const char *folder);

/* Whether it is "-", or a name such as /dev/stdout for whatever the output goes to. */
bool is_standard_output(const char *path);

/* Whether it is that, a device or a pipe: something to write to, and not to replace. */
bool is_stream(const char *path);

#endif
