/* Files and folders as the program needs them, built on the host's file system. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/array.h"
#include "host/files.h"

/* Whether the path names a regular file that is not empty. */
bool has_contents(const char *path);

bool is_folder(const char *path);

/* Whether both names lead to one file that exists. */
bool is_same_file(const char *path, const char *other);

/* Whether the path is "-" or another name for standard output, such as /dev/stdout. */
bool is_standard_output(const char *path);

/* Whether the path is standard output, a device or a pipe, which is written to, not replaced. */
bool is_stream(const char *path);

struct folder_entry {
    char name[258]; /* a folder's name ends with a slash */
    bool is_folder;
    long long size;
};

typedef ARRAY(struct folder_entry) folder_t;

/*
 * Lists the folders and regular files in `path` whose names begin with `prefix`, sorted by name.
 * `path` is empty or ends with a slash. Hidden names appear only if the prefix starts with a dot.
 */
bool folder_list(folder_t *folder, const char *path, const char *prefix, struct error *error);

/* Joins the two, adding "./" if the result would look like an option. False if it is too long. */
bool folder_join(const char *folder, const char *name, char path[TEXT_PATH_SIZE]);

/* Replaces a leading "~/" with the home folder, as a shell would. False if it does not fit. */
bool folder_expand_home(const char *typed, char path[TEXT_PATH_SIZE]);

/*
 * Builds "$variable/wavefront" for an XDG variable, or else "$HOME/in_home/wavefront". Returns
 * false if neither variable is usable or the path does not fit.
 */
bool folder_of_user(const char *variable, const char *in_home, char path[TEXT_PATH_SIZE]);

#endif
