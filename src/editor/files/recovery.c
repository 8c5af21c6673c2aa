#include "editor/files/recovery.h"

#include <errno.h>
#include <string.h>

#include "base/folder.h"
#include "base/scan.h"
#include "files/lines.h"
#include "files/map_file.h"
#include "files/room_format.h"
#include "host/safe_save.h"
#include "map/changes.h"
#include "map/grid.h"
#include "search/room_settings.h"

/*
 * A patch file holds changed cells, to be applied to an older copy of the grid. Each line is part
 * of one row, as "X Y CELLS", such as "120 7 XX..33". A cell is written as its letter in a room
 * file or, for terrain, as its cost.
 */

struct patch {
    const struct grid *grid;
    const struct areas *areas;
};

static int letter_of(enum cell cell)
{
    return cell_is_terrain(cell) ? '0' + (int)cell : room_letters[cell];
}

static bool write_patch(const void *contents, FILE *stream, struct error *error)
{
    const struct patch *patch = contents;
    for (int i = 0; i < patch->areas->count; i++) {
        struct rect area = patch->areas->items[i];
        for (struct point row = rect_corner(area); rect_contains(area, row); row.y++) {
            fprintf(stream, "%d %d ", row.x, row.y);
            for (struct point at = row; rect_contains(area, at); at.x++)
                putc(letter_of(grid_get(patch->grid, at)), stream);
            putc('\n', stream);
        }
    }
    return true;
}

static bool patch_save(const struct grid *grid, const struct areas *areas, const char *path,
                       struct error *error)
{
    return safe_save(path, write_patch, &(struct patch){grid, areas}, &(struct save_mode){0},
                     error);
}

static bool apply_line(struct grid *grid, struct lines *lines)
{
    const char *text = lines->text;
    struct point at;
    if (!scan_number(&text, &at.x) || *text++ != ' ' || !scan_number(&text, &at.y) ||
        *text++ != ' ')
        return FAIL_AT(lines, lines->text, "expected a column, a row and cells");
    for (; *text; text++, at.x++) {
        enum cell cell = CELL_FLOOR;
        while (cell < CELL_KINDS && letter_of(cell) != *text)
            cell++;
        if (cell == CELL_KINDS)
            return FAIL_AT(lines, text, "this is not a cell");
        if (!grid_contains(grid, at))
            return FAIL_AT(lines, text, "this cell lies outside the room");
        grid_set(grid, at, cell);
    }
    return true;
}

static bool patch_apply(struct grid *grid, const char *path, struct error *error)
{
    struct lines lines;
    if (!lines_open_file(&lines, path, error))
        return false;
    while (lines_next_filled(&lines) && apply_line(grid, &lines))
        continue;
    return lines_close(&lines);
}

#define PREFIX "unsaved-"

enum {
    SMALLEST_PATCHED_ROOM = 256 * 256, /* cells */
    PATCHED_SHARE = 16,                /* a patch holds at most 1/16 of the cells */
    LABEL_SIZE = FILE_VERSION_SIZE + TEXT_PATH_SIZE,
};

static bool state_folder(char path[TEXT_PATH_SIZE])
{
    return folder_of_user("XDG_STATE_HOME", ".local/state", path);
}

struct paths {
    char room[TEXT_PATH_SIZE], next_room[TEXT_PATH_SIZE], patch[TEXT_PATH_SIZE];
};

static struct paths paths_of(const struct recovery_files *files)
{
    struct paths paths;
    TEXT_FORMAT(paths.room, "%s.room", files->path);
    TEXT_FORMAT(paths.next_room, "%s-next.room", files->path);
    TEXT_FORMAT(paths.patch, "%s.edits", files->path);
    return paths;
}

void recovery_release(struct recovery_files *files, bool removes)
{
    if (files->is_held && removes) {
        struct paths paths = paths_of(files);
        remove(paths.room);
        remove(paths.next_room);
        remove(paths.patch);
        remove(files->path);
    }
    if (files->is_held)
        lock_file_release(files->lock);
    *files = (struct recovery_files){0};
}

/* Creates and locks this editor's files, unless it already has them for this version of the map. */
static bool claim(struct recovery_files *files, const struct document *document,
                  struct error *error)
{
    char absolute[TEXT_PATH_SIZE];
    make_absolute(document_file(document), absolute);
    if (files->is_held && text_equal(files->map, absolute) &&
        text_equal(files->version, document->stamp.version))
        return true;
    recovery_release(files, true);
    TEXT_FORMAT(files->version, "%s", document->stamp.version);
    memcpy(files->map, absolute, sizeof absolute);
    if (!state_folder(files->path) || !TEXT_APPEND(files->path, "/" PREFIX "XXXXXX"))
        return FAIL(error, "neither XDG_STATE_HOME nor HOME is set");
    if (!make_folders_for(files->path, 0700, error))
        return false;
    char label[LABEL_SIZE];
    TEXT_FORMAT(label, "%s\n%s", files->version, absolute);
    files->lock = lock_file_create(files->path, label);
    files->is_held = files->lock >= 0;
    return files->is_held || FAIL_SYSTEM(error, errno, "%s: ", files->path);
}

static void copy_cells(struct grid *grid, const struct grid *source, struct rect area)
{
    for (struct point row = rect_corner(area); rect_contains(area, row); row.y++)
        memcpy(&grid->cells[grid_index(grid, row)], &source->cells[grid_index(grid, row)],
               (size_t)area.width);
}

/* Copies the room for the job. Only changed cells are copied, to keep the editor responsive. */
static bool take_snapshot(struct recovery *recovery, const struct document *document,
                          struct error *error)
{
    const struct grid *source = &document->room.grid;
    struct grid grid = recovery->room.grid;
    struct areas changed;
    changes_since(&document->changes, recovery->room_revision, grid_bounds(source), &changed);
    ARRAY_FREE(&recovery->room.agents);
    bool copied = room_copy_details(&recovery->room, &document->room) || FAIL_NO_MEMORY(error);
    if (rect_equal(grid_bounds(&grid), grid_bounds(source))) {
        for (int i = 0; i < changed.count; i++)
            copy_cells(&grid, source, changed.items[i]);
    } else {
        grid_free(&grid);
        copied = copied && grid_init_from(&grid, source, source->width, source->height, error);
    }
    recovery->room.grid = grid;
    recovery->room_revision = document->changes.revision;
    return copied;
}

static bool replace_room(const struct room *room, const struct paths *paths, struct error *error)
{
    if (!has_contents(paths->patch) && !has_contents(paths->next_room))
        return map_save(room, paths->room, error);
    if (!map_save(room, paths->next_room, error))
        return false;
    return ((remove(paths->patch) == 0 || errno == ENOENT) &&
            rename(paths->next_room, paths->room) == 0) ||
           FAIL(error, "%s: %s", paths->room, strerror(errno));
}

static void write_copy(void *context)
{
    struct recovery *recovery = context;
    struct paths paths = paths_of(&recovery->own);
    if (recovery->patch.count > 0)
        patch_save(&recovery->room.grid, &recovery->patch, paths.patch, &recovery->failure);
    else if (replace_room(&recovery->room, &paths, &recovery->failure))
        recovery->own.revision = recovery->room_revision;
}

static void begin_copy(struct recovery *recovery, const struct document *document,
                       struct error *error)
{
    const struct grid *grid = &document->room.grid;
    changes_since(&document->changes, recovery->own.revision, grid_bounds(grid), &recovery->patch);
    bool is_patched = recovery->own.revision > 0 && grid_size(grid) >= SMALLEST_PATCHED_ROOM &&
                      recovery->patch.cells <= (long long)grid_size(grid) / PATCHED_SHARE &&
                      room_details_equal(&recovery->room, &document->room);
    if (!is_patched)
        recovery->patch.count = 0;
    if (recovery->patch.count == 0)
        recovery->own.revision = 0;
    if (take_snapshot(recovery, document, error))
        job_start(&recovery->job, write_copy, recovery);
    else
        recovery->own.revision = 0;
}

bool recovery_is_behind(const struct recovery *recovery, const struct document *document)
{
    return job_is_running(&recovery->job) ||
           (document_has_unsaved_work(document)
                ? !recovery->has_copy || recovery->revision != document->changes.revision
                : recovery->has_copy);
}

bool recovery_update(struct recovery *recovery, const struct document *document,
                     struct error *error)
{
    if (!job_wait(&recovery->job, 0))
        return true;
    *error = recovery->failure;
    recovery->failure.text[0] = '\0';
    if (!recovery_is_behind(recovery, document))
        return !error->text[0];

    recovery->has_copy = document_has_unsaved_work(document);
    recovery->revision = document->changes.revision;
    if (!recovery->has_copy)
        recovery_release(&recovery->own, true);
    else if (claim(&recovery->own, document, error))
        begin_copy(recovery, document, error);
    return !error->text[0];
}

bool recovery_flush(struct recovery *recovery, const struct document *document, struct error *error)
{
    job_finish(&recovery->job);
    /* The last try may have failed, so the copy is written afresh. */
    recovery->failure.text[0] = '\0';
    recovery->revision = document->changes.revision - 1;
    bool begun = recovery_update(recovery, document, error);
    job_finish(&recovery->job);
    return begun && recovery_update(recovery, document, error);
}

void recovery_end(struct recovery *recovery, bool keeps_copy)
{
    job_finish(&recovery->job);
    recovery_release(&recovery->own, !keeps_copy);
    recovery_release(&recovery->found, false);
    room_free(&recovery->room);
    recovery->has_copy = false;
    recovery->room_revision = 0;
}

static bool read_label(struct recovery_files *files, const char *label)
{
    const char *end = strchr(label, '\n');
    return end && TEXT_FORMAT(files->version, "%.*s", (int)(end - label), label) &&
           TEXT_FORMAT(files->map, "%s", end + 1);
}

/* Locks the files at `files->path`. Returns false if they are in use or incomplete. */
static bool adopt(struct recovery_files *files)
{
    struct paths paths = paths_of(files);
    struct file_status room = file_status_of(paths.room);
    struct file_status patch = file_status_of(paths.patch);
    char label[LABEL_SIZE];
    if (room.kind != FILE_PLAIN)
        return false;
    files->written = patch.kind == FILE_PLAIN ? patch.modified : room.modified;
    files->lock = lock_file_adopt(files->path, label, sizeof label);
    files->is_held = files->lock >= 0;
    if (files->is_held && read_label(files, label))
        return true;
    recovery_release(files, false);
    return false;
}

bool recovery_find(struct recovery *recovery, const char *map)
{
    char folder[TEXT_PATH_SIZE];
    char wanted[TEXT_PATH_SIZE];
    folder_t listing = {0};
    recovery_release(&recovery->found, false);
    make_absolute(map ? map : "", wanted);
    bool listed = state_folder(folder) && TEXT_APPEND(folder, "/") &&
                  folder_list(&listing, folder, PREFIX, &(struct error){0});
    for (int i = 0; listed && i < listing.count; i++) {
        struct recovery_files files = {0};
        TEXT_FORMAT(files.path, "%s%s", folder, listing.items[i].name);
        /* Skip our own lock file: merely opening and closing it would release the lock. */
        if (text_equal(files.path, recovery->own.path) || !adopt(&files))
            continue;
        bool is_better = (!map || text_equal(files.map, wanted)) &&
                         (!recovery->found.is_held || files.written > recovery->found.written);
        recovery_release(is_better ? &recovery->found : &files, false);
        if (is_better)
            recovery->found = files;
    }
    ARRAY_FREE(&listing);
    return recovery->found.is_held;
}

bool recovery_load_found(const struct recovery *recovery, struct room *room, struct error *error)
{
    struct paths paths = paths_of(&recovery->found);
    if (has_contents(paths.next_room))
        return map_load(room, paths.next_room, error);
    if (!map_load(room, paths.room, error))
        return false;
    if (!has_contents(paths.patch) || patch_apply(&room->grid, paths.patch, error))
        return true;
    room_free(room);
    return false;
}
