#include "editor/dialogs/picker.h"

#include <string.h>

#include "base/folder.h"
#include "base/text.h"
#include "editor/files/file_list.h"
#include "files/map_file.h"

/* Moving through the list must stay instant, so large files are not read until they are opened. */
enum {
    LARGEST_PREVIEW_BYTES = 4 << 20
};

/*
 * Adds a matching entry, after a heading if it is the first of its kind. Skips it if out of memory.
 */
static void add(struct picker *picker, const char *heading, struct picker_entry entry)
{
    if (!text_contains_any_case(entry.name, picker->query.text) ||
        !ARRAY_RESERVE(&picker->entries, picker->entries.count + 2))
        return;
    if (picker->entries.count == 0 || ARRAY_LAST(&picker->entries).kind != entry.kind)
        picker->entries.items[picker->entries.count++] =
            (struct picker_entry){ENTRY_HEADING, .name = heading};
    picker->entries.items[picker->entries.count++] = entry;
}

static void add_files(struct picker *picker, const char *heading, enum entry_kind kind)
{
    for (int i = 0; i < picker->files.count; i++)
        if (picker->files.items[i].is_folder == (kind == ENTRY_FOLDER))
            add(picker, heading, (struct picker_entry){kind, .name = picker->files.items[i].name});
}

static void add_recent(struct picker *picker)
{
    for (int i = 0; i < picker->recent.count; i++) {
        const char *path = picker->recent.paths[i];
        char here[TEXT_PATH_SIZE];
        if (!folder_join(picker->folder, text_file_name(path), here) || !is_same_file(here, path))
            add(picker, "Recent",
                (struct picker_entry){ENTRY_RECENT, text_file_name(path), .recent_path = path});
    }
}

static void fill(struct picker *picker)
{
    picker->entries.count = picker->chosen = picker->first_shown = 0;
    add_files(picker, picker->folder[0] ? picker->folder : "This folder", ENTRY_FILE);
    add_recent(picker);
    for (const struct shipped_file *file = shipped_rooms; file->name; file++)
        add(picker, "Examples", (struct picker_entry){ENTRY_SHIPPED, file->name, .shipped = file});
    if (!text_equal(picker->folder, "/"))
        add(picker, "Folders", (struct picker_entry){ENTRY_FOLDER, .name = "../"});
    add_files(picker, "Folders", ENTRY_FOLDER);
}

const struct picker_entry *picker_choice(const struct picker *picker)
{
    return picker->entries.count > 0 ? &picker->entries.items[picker->chosen] : NULL;
}

static void drop_preview(struct picker *picker)
{
    modes_free(&picker->modes);
    room_free(&picker->room);
    overview_free(&picker->overview);
    picker->has_preview = false;
}

static bool load_preview(struct picker *picker)
{
    const struct picker_entry *entry = picker_choice(picker);
    char path[TEXT_PATH_SIZE];
    if (!entry)
        return FAIL(&picker->failure, "No room here has that in its name.");
    if (entry->kind == ENTRY_SHIPPED)
        return map_load_shipped(&picker->room, entry->shipped, &picker->failure);
    if (entry->kind == ENTRY_FOLDER)
        return FAIL(&picker->failure, "This is a folder. Press Enter to go into it.");
    if (!picker_path(picker, path) || file_status_of(path).size > LARGEST_PREVIEW_BYTES)
        return FAIL(&picker->failure, "This room is too large to preview. Press Enter to open it.");
    if (!map_format_of(path)->read)
        return FAIL(&picker->failure, "This is not a plain file that can be read.");
    return map_load(&picker->room, path, &picker->failure);
}

void picker_choose(struct picker *picker, int index)
{
    index = clamp(index, 1, picker->entries.count - 1);
    if (picker->entries.count > 0 && picker->entries.items[index].kind == ENTRY_HEADING)
        index += index < picker->chosen ? -1 : 1;
    picker->chosen = index;

    drop_preview(picker);
    if (!load_preview(picker))
        return;
    overview_update(&picker->overview, &picker->room.grid);
    if (!modes_init(&picker->modes, &picker->room, NULL, &picker->failure))
        return;

    /* Preview the finished search, or its first frame if agents will be drawn over it. */
    picker->modes.preferences.crowd = false;
    struct mode *mode = modes_finish_work(&picker->modes);
    picker->has_preview = mode_status(mode).is_ready;
    if (picker->has_preview)
        mode->kind->seek(mode, picker->room.agents.count > 0 ? 0 : INT_MAX);
    else
        error_no_memory(&picker->failure);
}

/*
 * The first entry whose name starts with `name` (equals it, with `is_whole`); 0 if there is none.
 */
static int find(const struct picker *picker, const char *name, bool is_whole, enum entry_kind from)
{
    for (int i = 0; i < picker->entries.count; i++) {
        const struct picker_entry *entry = &picker->entries.items[i];
        if (entry->kind >= from && (is_whole ? text_equal(entry->name, name)
                                             : text_ncasecmp(entry->name, name, strlen(name)) == 0))
            return i;
    }
    return 0;
}

void picker_filter(struct picker *picker)
{
    fill(picker);
    picker_choose(picker, find(picker, picker->query.text, false, ENTRY_FILE));
}

/* An unreadable folder is listed as empty, so that the way back out is still there. */
static void list_folder(struct picker *picker)
{
    folder_list(&picker->files, picker->folder, "", &(struct error){0});
    folder_keep_maps(&picker->files, picker->folder);
    picker->query = (struct query){0};
    fill(picker);
}

bool picker_open(struct picker *picker, const struct document *document, struct error *error)
{
    const char *file = document_file(document);
    if (*file)
        TEXT_FORMAT(picker->folder, "%.*s", (int)(text_file_name(file) - file), file);
    recent_load(&picker->recent);
    list_folder(picker);
    /* The sample room opens by default, so do not preselect it: the user probably wants another. */
    bool is_sample = !*file && text_equal(document->name, shipped_rooms[0].name);
    picker_choose(picker, is_sample ? 0
                                    : find(picker, *file ? text_file_name(file) : document->name,
                                           true, *file ? ENTRY_FILE : ENTRY_SHIPPED));
    return picker->entries.count > 0 || FAIL_NO_MEMORY(error);
}

void picker_close(struct picker *picker)
{
    drop_preview(picker);
    ARRAY_FREE(&picker->entries);
    ARRAY_FREE(&picker->files);
}

bool picker_path(const struct picker *picker, char path[TEXT_PATH_SIZE])
{
    const struct picker_entry *entry = picker_choice(picker);
    return entry->recent_path ? folder_join("", entry->recent_path, path)
                              : folder_join(picker->folder, entry->name, path);
}

void picker_enter(struct picker *picker)
{
    char *folder = picker->folder;
    char path[TEXT_PATH_SIZE];
    bool above_start = !folder[0] || text_ends_with(folder, "./");
    if (text_equal(picker_choice(picker)->name, "../") && !above_start) {
        folder[strlen(folder) - 1] = '\0';
        folder[text_file_name(folder) - folder] = '\0';
    } else if (picker_path(picker, path)) {
        memcpy(folder, path, sizeof path);
    }
    list_folder(picker);
    /* If the folder has no rooms, select a folder, since the user is probably passing through. */
    bool has_rooms = picker->entries.count > 1 && picker->entries.items[1].kind == ENTRY_FILE;
    picker_choose(picker, has_rooms ? 1 : find(picker, "", false, ENTRY_FOLDER));
}

void picker_scroll(struct picker *picker, int rows)
{
    /* One row of context, which also brings a heading into view. */
    int first = clamp(picker->first_shown, picker->chosen + 2 - rows, picker->chosen - 1);
    picker->first_shown = clamp(first, 0, picker->entries.count - rows);
}
