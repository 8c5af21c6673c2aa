/*
 * What the core asks of a file system, beyond the streams of the C library. safe_save.h has the
 * rest. A host without files says that nothing exists, and fails to make anything.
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
    FILE_OTHER,  /* or it cannot be examined, so opening it will give the cause */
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

/* In bytes; 0 if that is unknown, as for a pipe. */
long long stream_size(FILE *stream);

/* Calls `visit` with each name in the folder, in any order, until that returns false. */
bool folder_visit(const char *path, bool (*visit)(void *context, const char *name), void *context,
                  struct error *error);

/* Makes the folders that lead to a file, with that mode. */
bool make_folders_for(const char *path, unsigned mode, struct error *error);

/* The path without links. The file need not exist. If its folder does not, the path is copied. */
void make_absolute(const char *path, char absolute[TEXT_PATH_SIZE]);

/*
 * A lock file holds a short label, and is locked for as long as its process lives. These two return
 * a handle, or -1. The first replaces the XXXXXX that ends the path, and sets errno if it fails.
 * The second takes over a file that no process holds.
 */
int lock_file_create(char *path, const char *label);
int lock_file_adopt(const char *path, char *label, size_t size);
void lock_file_release(int handle);

#endif
