#include "editor/document.h"

#include <string.h>

#include "base/progress.h"
#include "files/map_file.h"
#include "host/files.h"
#include "search/room_settings.h"

static void add_version(struct file_stamp *stamp, struct file_status status)
{
    TEXT_APPEND(stamp->version, "%s%lld %lld.%09ld", stamp->version[0] ? " " : "", status.size,
                (long long)status.modified, status.modified_nanoseconds);
}

struct file_stamp file_stamp_of(const char *path)
{
    struct file_status status = file_status_of(path);
    char companion[TEXT_PATH_SIZE];
    if (status.kind != FILE_PLAIN)
        return (struct file_stamp){0};
    struct file_stamp stamp = {true, status.device, status.inode, ""};
    add_version(&stamp, status);
    if (map_target_of(path).format->find_companion && map_find_companion(path, companion) &&
        file_status_of(companion).kind == FILE_PLAIN)
        add_version(&stamp, file_status_of(companion));
    return stamp;
}

static void change_free(struct change *change)
{
    ARRAY_FREE(&change->flips);
    if (change->other)
        room_free(change->other);
    free(change->other);
    *change = (struct change){0};
}

static void forget_from(struct document *document, int first)
{
    while (document->history.count > first)
        change_free(&document->history.items[--document->history.count]);
}

/* Stops the reader job and records which cells are affected. Call it before they change. */
static void touch(struct document *document, struct rect cells)
{
    if (document->reader)
        job_stop(document->reader);
    changes_note(&document->changes, cells);
}

static const struct rect all_cells = {0, 0, GRID_MAX_SIDE, GRID_MAX_SIDE};

void document_free(struct document *document)
{
    touch(document, all_cells);
    forget_from(document, 0);
    ARRAY_FREE(&document->history);
    change_free(&document->open);
    room_free(&document->room);
}

void document_reset(struct document *document, struct room *room, const char *name,
                    const char *path)
{
    struct document fresh = {*room, .stamp = file_stamp_of(path), .reader = document->reader};
    TEXT_FORMAT(fresh.name, "%s", name);
    TEXT_FORMAT(fresh.path, "%s", path);
    document_free(document);
    fresh.changes = document->changes;
    *document = fresh;
    *room = room_blank();
}

/* Labels the open change, and reserves space in the history so that the commit cannot fail. */
static bool begin_edit(struct document *document, struct error *error)
{
    if (!document->open.label.what[0])
        document->open.label = document->doing;
    return ARRAY_RESERVE(&document->history, document->applied + 1) || FAIL_NO_MEMORY(error);
}

static bool record_flip(struct change *change, struct flip flip)
{
    if (change->flips.count > 0) {
        struct flip *last = &ARRAY_LAST(&change->flips);
        if (last->bits == flip.bits && last->first + last->count == flip.first) {
            last->count += flip.count;
            return true;
        }
    }
    return ARRAY_PUSH(&change->flips, flip);
}

/* Paints part of one row, recording one flip for each run of equal cells. */
static bool paint_run(struct document *document, struct rect run, enum cell cell)
{
    struct grid *grid = &document->room.grid;
    int first = grid_index(grid, rect_corner(run));
    for (int x = 0, count; x < run.width; x += count) {
        uint8_t *cells = &grid->cells[first + x];
        for (count = 1; x + count < run.width && cells[count] == *cells;)
            count++;
        if (*cells == cell)
            continue;
        if (!record_flip(&document->open,
                         (struct flip){first + x, count, (uint8_t)(*cells ^ cell)}))
            return false;
        touch(document, (struct rect){run.x + x, run.y, count, 1});
        memset(cells, (int)cell, (size_t)count);
    }
    return true;
}

bool document_paint(struct document *document, const stencil_t *stencil, struct error *error)
{
    if (!begin_edit(document, error))
        return false;
    for (int i = 0; i < stencil->count; i++) {
        if (!progress_report_seldom(i + 1, i, stencil->count)) {
            document_abandon(document);
            return FAIL_STOPPED(error);
        }
        struct span span = stencil->items[i];
        struct rect run = rect_overlap(span_rect(span), grid_bounds(&document->room.grid));
        bool blocks = span.cell == CELL_WALL || span.cell == CELL_UNKNOWN;
        bool needs_care = blocks && room_is_occupied(&document->room, run);
        struct rect piece = {run.x, run.y, needs_care ? 1 : run.width, 1};
        for (; rect_contains(run, rect_corner(piece)); piece.x += piece.width)
            if (!(needs_care && room_is_occupied(&document->room, piece)) &&
                !paint_run(document, piece, span.cell))
                return FAIL_NO_MEMORY(error);
    }
    return true;
}

struct room *document_revise(struct document *document, struct error *error)
{
    if (!begin_edit(document, error))
        return NULL;
    if (!document->open.other) {
        struct room *before = malloc(sizeof *before);
        if (!before || !room_copy_details(before, &document->room)) {
            free(before);
            error_no_memory(error);
            return NULL;
        }
        document->open.other = before;
    }
    document->changes.revision++;
    return &document->room;
}

bool document_replace_grid(struct document *document, struct grid *grid, struct error *error)
{
    document_commit(document);
    struct room *room = document_revise(document, error);
    if (!room) {
        grid_free(grid);
        return false;
    }
    touch(document, all_cells);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it misses that change_free has zeroed this. */
    document->open.other->grid = room->grid;
    room->grid = *grid;
    *grid = (struct grid){0};
    return true;
}

static bool has_open_change(const struct document *document)
{
    const struct room *before = document->open.other;
    return document->open.flips.count > 0 ||
           (before && (before->grid.cells || !room_details_equal(before, &document->room)));
}

/* Thousands of agents take much memory, so a change stores the agents only if they differ. */
static void share_agents(struct change *change, const struct room *room)
{
    struct room *other = change->other;
    change->shares_agents = other && other->agents.count > 0 &&
                            other->agents.count == room->agents.count &&
                            memcmp(other->agents.items, room->agents.items,
                                   (size_t)room->agents.count * sizeof *room->agents.items) == 0;
    if (change->shares_agents)
        ARRAY_FREE(&other->agents);
}

/* A shallow copy of the change's stored details. Shared agents are taken from `beside`. */
static struct room other_details(const struct change *change, const struct room *beside)
{
    struct room other = *change->other;
    if (change->shares_agents)
        other.agents = beside->agents;
    return other;
}

void document_commit(struct document *document)
{
    if (!has_open_change(document)) {
        change_free(&document->open);
        return;
    }
    share_agents(&document->open, &document->room);
    forget_from(document, document->applied);
    if (document->saved > document->applied)
        document->saved = -1;
    document->history.items[document->history.count++] = document->open;
    document->applied++;
    document->open = (struct change){0};
}

static void flip_cells(struct document *document, const struct change *change)
{
    struct grid *grid = &document->room.grid;
    for (int i = 0; i < change->flips.count; i++) {
        struct flip flip = change->flips.items[i];
        struct point first = {flip.first % grid->width, flip.first / grid->width};
        int rows = divide_up(first.x + flip.count, grid->width);
        touch(document, rows > 1 ? (struct rect){0, first.y, grid->width, rows}
                                 : (struct rect){first.x, first.y, flip.count, 1});
        for (int index = flip.first; index < flip.first + flip.count; index++)
            grid->cells[index] ^= flip.bits;
    }
}

static void swap_rooms(struct document *document, const struct change *change)
{
    struct room *other = change->other;
    struct room mine =
        change->shares_agents ? room_without_agents(&document->room) : document->room;
    *other = other_details(change, &document->room);
    if (other->grid.cells) {
        touch(document, all_cells);
    } else {
        other->grid = mine.grid;
        mine.grid = (struct grid){0};
    }
    document->room = *other;
    *other = mine;
}

/* Undoes or redoes a change. Its flips belong to the new grid, so the order of steps matters. */
static void toggle(struct document *document, struct change *change, bool forwards)
{
    if (!forwards)
        flip_cells(document, change);
    if (change->other)
        swap_rooms(document, change);
    if (forwards)
        flip_cells(document, change);
    document->changes.revision++;
}

void document_abandon(struct document *document)
{
    toggle(document, &document->open, false);
    change_free(&document->open);
}

const struct change *document_undo(struct document *document)
{
    document_commit(document);
    if (document->applied == 0)
        return NULL;
    struct change *change = &document->history.items[--document->applied];
    toggle(document, change, false);
    return change;
}

const struct change *document_redo(struct document *document)
{
    document_commit(document);
    if (document->applied == document->history.count)
        return NULL;
    struct change *change = &document->history.items[document->applied++];
    toggle(document, change, true);
    return change;
}

static struct point nearest_flip(const struct change *change, int width)
{
    struct point nearest = NOWHERE;
    struct point cursor = change->label.cursor;
    for (int i = 0; i < change->flips.count; i++) {
        struct flip flip = change->flips.items[i];
        int wanted = clamp(cursor.y, flip.first / width, (flip.first + flip.count - 1) / width);
        int index = clamp(wanted * width + cursor.x, flip.first, flip.first + flip.count - 1);
        struct point cell = {index % width, index / width};
        if (i == 0 || line_length(cursor, cell) < line_length(cursor, nearest))
            nearest = cell;
    }
    return nearest;
}

/* Finds the first start or goal that differs. Returns where it is or, if removed, where it was. */
static struct point moved_end(const struct room *now, const struct room *other)
{
    const struct room *longer = now->agents.count < other->agents.count ? other : now;
    int shared = min(room_end_count(now), room_end_count(other));
    for (int i = 0; i < shared; i++)
        if (!point_equal(room_end(now, i), room_end(other, i)))
            return room_end(point_is_placed(room_end(longer, i)) ? longer : other, i);
    return room_end_count(longer) > shared ? room_end(longer, shared) : NOWHERE;
}

struct point document_place_of(const struct document *document, const struct change *change)
{
    if (change->other && change->other->grid.cells)
        return change->label.cursor;
    if (change->flips.count > 0)
        return nearest_flip(change, document->room.grid.width);
    if (!change->other)
        return NOWHERE;
    struct room other = other_details(change, &document->room);
    return moved_end(&document->room, &other);
}

static void room_take_rules(struct room *room, const struct room *other)
{
    room->rules = other->rules;
    room->tuning = other->tuning;
    room->crowd = other->crowd;
    room->drift = other->drift;
    room->notation = other->notation;
    room->scheme = other->scheme;
    room->seed = other->seed;
    room->arm.step = other->arm.step;
}

/* A setting that was changed and then changed back does not count as a modification. */
static bool differs_from_saved(const struct document *document, bool counts_rules)
{
    if (document->saved < 0 || document->saved > document->applied)
        return true;
    struct room as_saved = document->room;
    for (int i = document->applied; i >= document->saved; i--) {
        const struct change *change =
            i < document->applied ? &document->history.items[i] : &document->open;
        if (change->flips.count > 0 || (change->other && change->other->grid.cells))
            return true;
        if (change->other)
            as_saved = other_details(change, &as_saved);
    }
    if (!counts_rules)
        room_take_rules(&as_saved, &document->room);
    return !room_details_equal(&as_saved, &document->room);
}

bool document_is_modified(const struct document *document)
{
    return differs_from_saved(document, true);
}

bool document_has_unsaved_work(const struct document *document)
{
    return !document->is_slide && differs_from_saved(document, *document_file(document) != '\0');
}
