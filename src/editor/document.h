/*
 * The room being edited, and its history. Every edit goes through one of three functions here.
 *
 * Edits gather in an open change until document_commit makes them one undo step. A change holds
 * only what differs, and in a form that is its own inverse: cells as the bits that flipped, the
 * rest as "the other version", to be swapped with the room's. So undo and redo are the same code.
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
    int first, count; /* neighbouring cells, by index */
    uint8_t bits;
};

/* What the user did, for undo and redo to tell. */
struct undo_label {
    char what[48]; /* "the rectangle" */
    struct point cursor;
};

struct change {
    struct undo_label label;
    ARRAY(struct flip) flips;
    struct room *other; /* NULL unless details changed; it has a grid only if that was replaced */
    bool shares_agents; /* with the room before and after it, so `other` has none */
};

enum {
    FILE_VERSION_SIZE = 128
};

/* Enough to tell that a file is no longer the one that was read or written. */
struct file_stamp {
    bool exists;
    unsigned long long device, inode;
    char version[FILE_VERSION_SIZE]; /* size and time, its companion's too; recovery saves it */
};

struct file_stamp file_stamp_of(const char *path);

enum overwrite {
    OVERWRITES_NOTHING, /* but the document's own last version */
    OVERWRITES_OTHER_FILE,
    OVERWRITES_OUTSIDE_EDIT,
};

struct document {
    struct room room;
    char path[TEXT_PATH_SIZE];   /* where it is saved; empty if nowhere yet */
    char source[TEXT_PATH_SIZE]; /* the file that it came from, in any format; or empty */
    char name[256];              /* what the screen calls it */
    struct file_stamp stamp;
    bool is_slide; /* a lesson made it, so edits are only a "what if?" */
    struct changes changes;
    struct job *reader; /* work that reads the cells, and is stopped before they change */

    ARRAY(struct change) history;
    int applied; /* how many changes of the history the room has; the rest can be redone */
    int saved;   /* what `applied` was at the last save; -1 if that state is gone */
    struct change open;
    struct undo_label doing; /* a change takes this with its first edit */
};

/* Starts afresh with the room, which the document then owns. `document` is zeroed or in use. */
void document_reset(struct document *document, struct room *room, const char *name,
                    const char *path);
void document_free(struct document *document);

/*
 * Changes cells. It skips what lies outside the room, and blocks no start or goal. If the user
 * stops it, the open change is abandoned.
 */
bool document_paint(struct document *document, const stencil_t *stencil, struct error *error);

/* Returns the room for the caller to change anything in but the grid; NULL on failure. */
struct room *document_revise(struct document *document, struct error *error);

/* Starts a new change that swaps in `grid`, which the document owns even if this fails. */
bool document_replace_grid(struct document *document, struct grid *grid, struct error *error);

/* Closes the open change. One that changed nothing leaves no step. */
void document_commit(struct document *document);

/* Takes the open change back, and leaves no step. */
void document_abandon(struct document *document);

/* These return the change, which lasts until the next edit; NULL when there is none. */
const struct change *document_undo(struct document *document);
const struct change *document_redo(struct document *document);

/* Where to look after that change has been undone or redone. NOWHERE if it was only a setting. */
struct point document_place_of(const struct document *document, const struct change *change);

/* The file that it is saved in, or else the one that it came from; empty if neither. */
static inline const char *document_file(const struct document *document)
{
    return document->path[0] ? document->path : document->source;
}

bool document_is_modified(const struct document *document);

/* What is tried out on a slide is not work. */
static inline bool document_has_unsaved_work(const struct document *document)
{
    return !document->is_slide && document_is_modified(document);
}

enum overwrite document_would_overwrite(const struct document *document, const char *path);

/*
 * Saves to `path`, which becomes the document's own. If its format cannot hold the whole room, the
 * file is only a copy, and `losses` says what it lacks. A failure changes nothing.
 */
bool document_save(struct document *document, const char *path, char losses[LOSSES_SIZE],
                   struct error *error);

#endif
