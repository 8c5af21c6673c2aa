/*
 * Crash recovery: keeps a copy of unsaved work under XDG_STATE_HOME.
 *
 * Each running editor has two files there. NAME.room holds the work. NAME holds the version of the
 * original map and, on a second line, its path. The editor keeps NAME locked. The system releases
 * the lock however the process ends, so an unlocked pair belongs to no running editor.
 *
 * Rewriting a large room after every edit would be slow. The cells that have changed since
 * NAME.room was written go into a patch, NAME.edits, until the patch grows too large. The new room
 * is then written as NAME-next.room, the patch is removed, and the file is renamed. A crash at any
 * point therefore cannot cause a patch to be applied to the wrong room.
 */
#ifndef EDITOR_FILES_RECOVERY_H
#define EDITOR_FILES_RECOVERY_H

#include <time.h>

#include "editor/document.h"

/* One set of recovery files. A zeroed struct holds no lock. */
struct recovery_files {
    bool is_held;
    int lock;
    char path[TEXT_PATH_SIZE];       /* the lock file, NAME */
    char map[TEXT_PATH_SIZE];        /* absolute; empty if the room came from no file */
    char version[FILE_VERSION_SIZE]; /* the map's version when the editor read it */
    time_t written;
    unsigned long revision; /* the revision in NAME.room if this editor may patch it; or 0 */
};

/* A zeroed struct has written nothing. It must not be moved while in use. */
struct recovery {
    struct recovery_files own;
    struct recovery_files found; /* another editor's files, held while the user is asked */
    bool has_copy;
    unsigned long revision; /* the document's revision in that copy */

    /* A background job writes the copy. While it runs, only the job may use the members below. */
    struct job job;
    struct room room;
    unsigned long room_revision;
    struct areas patch;   /* empty if the whole room is to be written */
    struct error failure; /* empty unless the last write failed */
};

/* Whether recovery_update has anything to do. */
bool recovery_is_behind(const struct recovery *recovery, const struct document *document);

/* Starts writing the copy, or removes it once all is saved. Fails if the last write failed. */
bool recovery_update(struct recovery *recovery, const struct document *document,
                     struct error *error);

/* The same, but returns only when the copy is up to date. */
bool recovery_flush(struct recovery *recovery, const struct document *document,
                    struct error *error);

/* Stops recovery. `keeps_copy` says whether the copy stays on disk for the next start. */
void recovery_end(struct recovery *recovery, bool keeps_copy);

/* Sets `found` to the newest abandoned work on `map`, or on any map if NULL. False if none. */
bool recovery_find(struct recovery *recovery, const char *map);

bool recovery_load_found(const struct recovery *recovery, struct room *room, struct error *error);

/* Unlocks the files if they are held, and deletes them if `removes` is true. */
void recovery_release(struct recovery_files *files, bool removes);

#endif
