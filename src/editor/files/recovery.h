/*
 * Keeps a copy of unsaved work under XDG_STATE_HOME, for when the editor does not end by quitting.
 *
 * Each editor has two files of its own there: NAME.room with the work, and NAME with the version
 * of its map and, on a second line, the map's path. It holds a lock on NAME. The system drops the
 * lock however the process ends, so a pair that nobody has locked was left behind.
 *
 * A large room is not written again for every wall. The cells that have changed since NAME.room
 * go into the patch NAME.edits, until that has grown large. A room that is to replace both is first
 * written as NAME-next.room, so that no patch can meet the wrong room.
 */
#ifndef EDITOR_FILES_RECOVERY_H
#define EDITOR_FILES_RECOVERY_H

#include <time.h>

#include "editor/document.h"

/* A zeroed one is not held. */
struct recovery_files {
    bool is_held;
    int lock;
    char path[TEXT_PATH_SIZE];       /* of the locked one */
    char map[TEXT_PATH_SIZE];        /* absolute; empty if the room came from no file */
    char version[FILE_VERSION_SIZE]; /* of that map, as the editor had read it */
    time_t written;
    unsigned long revision; /* of NAME.room, if this editor has written it and may patch it; or 0 */
};

/* A zeroed recovery has written nothing. One in use must stay where it is. */
struct recovery {
    struct recovery_files own;
    struct recovery_files found; /* left by another, while the user is asked about it */
    bool has_copy;
    unsigned long revision; /* of that copy */

    /* A large room takes a while to write, so a job does that. While it runs, these are its own. */
    struct job job;
    struct room room;
    unsigned long room_revision;
    struct areas patch;   /* empty if the whole room is to be written */
    struct error failure; /* empty unless the last write failed */
};

/* Whether recovery_update has anything to do. */
bool recovery_is_behind(const struct recovery *recovery, const struct document *document);

/* Begins to write the copy, or removes it once all is saved. Fails if the last try did. */
bool recovery_update(struct recovery *recovery, const struct document *document,
                     struct error *error);

/* The same, but returns only when the copy is up to date. */
bool recovery_flush(struct recovery *recovery, const struct document *document,
                    struct error *error);

/* Leaves the copy for the next start, or removes it. */
void recovery_end(struct recovery *recovery, bool keeps_copy);

/* Sets `found` to the newest work that was left behind: on that map or, for NULL, on any. */
bool recovery_find(struct recovery *recovery, const char *map);

bool recovery_load_found(const struct recovery *recovery, struct room *room, struct error *error);

/* Lets go of files, if they are held, and removes them if asked. */
void recovery_release(struct recovery_files *files, bool removes);

#endif
