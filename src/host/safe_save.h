/*
 * Replacing files without ever leaving one half written. The new contents are drafted in a file
 * that has no name, so an interruption leaves nothing behind. Once all are whole, each is put
 * beside its file, and takes that name in one step.
 */
#ifndef HOST_SAFE_SAVE_H
#define HOST_SAFE_SAVE_H

#include <stdio.h>

#include "base/error.h"
#include "base/text.h"

enum {
    SAVE_MOST_FILES = 2
};

/* It need not check the stream for errors. */
typedef bool save_writer(const void *contents, FILE *stream, struct error *error);

struct save_file {
    const char *path;
    save_writer *write;
    const void *contents;
};

/* For a save where nobody can be asked. */
struct save_mode {
    bool takes_streams; /* such as "-", /dev/stdout or a pipe; they are simply written to */
    bool keeps_old;     /* a file that is replaced by something different stays as NAME~ */
    char kept[SAVE_MOST_FILES][TEXT_PATH_SIZE]; /* those names afterwards; or empty */
};

/*
 * Replaces all the files or none. Each keeps its permissions and, where allowed, its owner. A
 * symbolic link stays a link, and the file it names is replaced. `manner` may be NULL.
 */
bool safe_save_together(const struct save_file *files, int count, struct save_mode *save_mode,
                        struct error *error);

static inline bool safe_save(const char *path, save_writer *writer, const void *contents,
                             struct save_mode *save_mode, struct error *error)
{
    return safe_save_together(&(struct save_file){path, writer, contents}, 1, save_mode, error);
}

#endif
