/*
 * Atomic saves: a file is never left half written. The new contents first go to an unlinked
 * temporary file (the draft), so an interruption leaves nothing behind. When all drafts are
 * complete, each is copied to a hidden file beside its target and then renamed over the target,
 * which is a single atomic step.
 */
#ifndef HOST_SAFE_SAVE_H
#define HOST_SAFE_SAVE_H

#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

enum {
    SAVE_MOST_FILES = 2
};

/* Writes `contents` to the stream. It need not check for write errors; the caller does that. */
typedef bool save_writer(const void *contents, FILE *stream, struct error *error);

struct save_file {
    const char *path;
    save_writer *write;
    const void *contents;
};

/* Options for a non-interactive save, where the user cannot be asked before overwriting. */
struct save_mode {
    bool takes_streams; /* allow "-", /dev/stdout or a pipe, and write to it directly */
    bool keeps_old;     /* if the contents change, keep the old file as NAME~ */
    char kept[SAVE_MOST_FILES][TEXT_PATH_SIZE]; /* output: the backups' names, or empty */
};

/*
 * Replaces all the files or none. Each keeps its permissions and, where allowed, its owner. A
 * symbolic link stays a link, and the file it names is replaced. `save_mode` may be NULL.
 */
bool safe_save_together(const struct save_file *files, int count, struct save_mode *save_mode,
                        struct error *error);

static inline bool safe_save(const char *path, save_writer *writer, const void *contents,
                             struct save_mode *save_mode, struct error *error)
{
    return safe_save_together(&(struct save_file){path, writer, contents}, 1, save_mode, error);
}

#endif
