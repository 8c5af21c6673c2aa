/*
 * The room being edited, and its undo history. Every edit goes through document_paint,
 * document_revise or document_replace_grid.
 *
 * Edits collect in an open change until document_commit makes them one undo step. Copying a large
 * room at every step would cost too much, so a change stores only what differs, in a form that is
 * its own inverse. Cells are stored as the XOR of their old and new values. The room's details
 * (everything but the grid) are stored as a copy of the other version, which is swapped with the
 * current one. Undo and redo are therefore the same operation.
 */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "base/job.h"
#include "base/text.h"
#include "editor/drawing/stencil.h"
#include "files/map_save.h"
#include "map/changes.h"
#include "map/room.h"

struct flip {
    int first, count; /* a run of cells with consecutive indices */
    uint8_t bits;
};

/* What the user did, for the messages of undo and redo. */
struct undo_label {
    char what[48]; /* for example, "the rectangle" */
    struct point cursor;
};

struct change {
    struct undo_label label;
    ARRAY(struct flip) flips;
    struct room *other; /* NULL unless details changed; it has a grid only if that was replaced */
    bool shares_agents; /* the agents did not change, so `other` stores none */
};

enum {
    FILE_VERSION_SIZE = 128
};

/* Enough information to detect that a file has changed since it was read or written. */
struct file_stamp {
    bool exists;
    unsigned long long device, inode;
    char version[FILE_VERSION_SIZE]; /* size and time of the file and of any companion file */
};

struct file_stamp file_stamp_of(const char *path);

enum overwrite {
    OVERWRITES_NOTHING, /* nothing except the document's own last version */
    OVERWRITES_OTHER_FILE,
    OVERWRITES_OUTSIDE_EDIT,
};

struct document {
    struct room room;
    char path[TEXT_PATH_SIZE];   /* where it is saved; empty if nowhere yet */
    char source[TEXT_PATH_SIZE]; /* the file that it came from, in any format; or empty */
    char name[256];              /* the name shown on the screen */
    struct file_stamp stamp;
    bool is_slide; /* made by a lesson, so edits do not count as unsaved work */
    struct changes changes;
    struct job *reader; /* a job that reads the cells; it is stopped before they change */

    ARRAY(struct change) history;
    int applied; /* how many changes in the history are in effect; the rest can be redone */
    int saved;   /* what `applied` was at the last save; -1 if that state is gone */
    struct change open;
    struct undo_label doing; /* the label that the open change gets at its first edit */
};

/* Starts a new document, which takes ownership of the room. `document` must be zeroed or in use. */
void document_reset(struct document *document, struct room *room, const char *name,
                    const char *path);
void document_free(struct document *document);

/*
 * Applies a stencil to the grid. It skips cells outside the room, and never puts a wall or an
 * unknown cell on a start or a goal. If the user cancels, the open change is abandoned.
 */
bool document_paint(struct document *document, const stencil_t *stencil, struct error *error);

/* Returns the room so that the caller can change anything except its grid; NULL on failure. */
struct room *document_revise(struct document *document, struct error *error);

/* Starts a new change that swaps in `grid`, which the document owns even if this fails. */
bool document_replace_grid(struct document *document, struct grid *grid, struct error *error);

/* Closes the open change as one undo step. An empty change adds no step. */
void document_commit(struct document *document);

/* Reverts the open change without adding an undo step. */
void document_abandon(struct document *document);

/* These return the change, which lasts until the next edit; NULL when there is none. */
const struct change *document_undo(struct document *document);
const struct change *document_redo(struct document *document);

/* The cell to show after the change is undone or redone; NOWHERE if only a setting changed. */
struct point document_place_of(const struct document *document, const struct change *change);

/* The file that the document is saved in, or else the file it came from; empty if neither. */
static inline const char *document_file(const struct document *document)
{
    return document->path[0] ? document->path : document->source;
}

bool document_is_modified(const struct document *document);

/* Experiments on a slide do not count, and nor do other rules in a room that has no file. */
bool document_has_unsaved_work(const struct document *document);

enum overwrite document_would_overwrite(const struct document *document, const char *path);

/*
 * Saves to `path`, which becomes the document's path. If the format cannot hold the whole room, the
 * file counts only as a copy, and `losses` says what was left out. A failure changes nothing.
 */
bool document_save(struct document *document, const char *path, char losses[LOSSES_SIZE],
                   struct error *error);

#endif
