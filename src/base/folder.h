/* Files and folders as the program needs them, built on the host's file system. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/array.h"
#include "host/files.h"

/* Whether it is a plain file that is not empty. */
bool has_contents(const char *path);

bool is_folder(const char *path);

/* Whether both names lead to one file that exists. */
bool is_same_file(const char *path, const char *other);

/* Whether it is "-", or a name such as /dev/stdout for whatever the output goes to. */
bool is_standard_output(const char *path);

/* Whether it is that, a device or a pipe: something to write to, and not to replace. */
bool is_stream(const char *path);

struct folder_entry {
    char name[258]; /* a folder's ends with a slash */
    bool is_folder;
    long long size;
};

typedef ARRAY(struct folder_entry) folder_t;

/*
 * Lists the folders and plain files in `path` whose names begin with `prefix`, by name. `path` is
 * empty or ends with a slash. Hidden names are left out unless the prefix asks for them.
 */
bool folder_list(folder_t *folder, const char *path, const char *prefix, struct error *error);

/* The path of an entry, which cannot be taken for an option or for "-". False if too long. */
bool folder_join(const char *folder, const char *name, char path[TEXT_PATH_SIZE]);

/* Replaces a leading "~/" with the home folder, as a shell would. False if it does not fit. */
bool folder_expand_home(const char *typed, char path[TEXT_PATH_SIZE]);

/* The program's own folder under an XDG variable, or under its default in the home. False if
 * neither is set. */
bool folder_of_user(const char *variable, const char *in_home, char path[TEXT_PATH_SIZE]);

#endif
