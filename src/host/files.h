/*
 * The file system operations that the core needs beyond stdio; see also safe_save.h. A host without
 * files reports that nothing exists, and fails to create anything.
 */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include <stdio.h>
#include <time.h>

#include "base/error.h"
#include "base/text.h"

enum file_kind {
    FILE_ABSENT,
    FILE_PLAIN,
    FILE_FOLDER,
    FILE_STREAM, /* a terminal, a pipe or the like */
    FILE_OTHER,  /* anything else, or it cannot be examined; opening it will tell why */
};

struct file_status {
    enum file_kind kind;
    long long size;
    time_t modified;
    long modified_nanoseconds;
    unsigned long long device, inode; /* together they identify the file */
};

/* Symbolic links are followed. */
struct file_status file_status_of(const char *path);

/* The size in bytes, or 0 if it is unknown, as for a pipe. */
long long stream_size(FILE *stream);

/* Calls `visit` with each name in the folder, in any order, until `visit` returns false. */
bool folder_visit(const char *path, bool (*visit)(void *context, const char *name), void *context,
                  struct error *error);

/* Creates any missing parent folders of `path`, with the permissions `mode`. */
bool make_folders_for(const char *path, unsigned mode, struct error *error);

/*
 * Makes the path absolute and resolves symbolic links. The file need not exist. If its folder does
 * not exist either, the path is copied unchanged.
 */
void make_absolute(const char *path, char absolute[TEXT_PATH_SIZE]);

/*
 * A lock file holds a short label, and stays locked while its process lives. lock_file_create
 * replaces the XXXXXX at the end of the path, and sets errno on failure. lock_file_adopt takes over
 * a file that no process has locked, and reads its label. Both return a handle, or -1.
 */
int lock_file_create(char *path, const char *label);
int lock_file_adopt(const char *path, char *label, size_t size);
void lock_file_release(int handle);

#endif
