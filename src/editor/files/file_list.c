#include "editor/files/file_list.h"

#include <string.h>

#include "base/folder.h"
#include "base/text.h"
#include "files/map_file.h"

enum {
    LARGEST_GUESS_BYTES = 64 << 10
};

/* A small file with an unknown extension counts as a map if it loads as one. */
static bool is_map(const struct folder_entry *file, const char *path)
{
    struct room room;
    if (map_has_map_ending(file->name))
        return true;
    if (file->size > LARGEST_GUESS_BYTES || text_ends_with(file->name, "~") ||
        !has_contents(path) || !map_load(&room, path, &(struct error){0}))
        return false;
    room_free(&room);
    return true;
}

void folder_keep_maps(folder_t *folder, const char *path)
{
    int kept = 0;
    for (int i = 0; i < folder->count; i++) {
        const struct folder_entry *file = &folder->items[i];
        char whole[TEXT_PATH_SIZE];
        if (file->is_folder || (folder_join(path, file->name, whole) && is_map(file, whole)))
            folder->items[kept++] = *file;
    }
    folder->count = kept;
}

static bool add_file(struct file_list *list, const char *path, struct error *error)
{
    char *copy = text_duplicate(path);
    if (copy && ARRAY_PUSH(&list->paths, copy))
        return true;
    free(copy);
    return FAIL_NO_MEMORY(error);
}

/* A ROS map is a YAML file and an image. Detects the image, so that the map is listed once. */
static bool is_image_of_map(const char *path)
{
    char map[TEXT_PATH_SIZE];
    return !text_ends_with(path, ".yaml") && text_change_ending(path, ".yaml", map) &&
           has_contents(map) && map_uses_file(map, path);
}

static bool add_folder(struct file_list *list, const char *path, struct error *error)
{
    folder_t folder = {0};
    int before = list->paths.count;
    bool added = folder_list(&folder, path, "", error);
    folder_keep_maps(&folder, path);
    for (int i = 0; added && i < folder.count; i++) {
        char whole[TEXT_PATH_SIZE];
        if (!folder.items[i].is_folder && folder_join(path, folder.items[i].name, whole) &&
            !is_image_of_map(whole))
            added = add_file(list, whole, error);
    }
    ARRAY_FREE(&folder);
    return added && (list->paths.count > before ||
                     FAIL(error, "there is no room in the folder %s", *path ? path : "."));
}

bool file_list_add(struct file_list *list, const char *path, struct error *error)
{
    char folder[TEXT_PATH_SIZE];
    list->tried = list->tried_from = NOT_LISTED;
    if (*path && !is_folder(path))
        return add_file(list, path, error);
    TEXT_FORMAT(folder, "%s%s", path, !*path || text_ends_with(path, "/") ? "" : "/");
    return add_folder(list, folder, error);
}

void file_list_free(struct file_list *list)
{
    for (int i = 0; i < list->paths.count; i++)
        free(list->paths.items[i]);
    ARRAY_FREE(&list->paths);
    *list = (struct file_list){0};
}

int file_list_place(const struct file_list *list, const struct document *document)
{
    /* A shipped room has no path, so it is matched by name. */
    const char *file = *document_file(document) ? document_file(document) : document->name;
    for (int i = 0; i < list->paths.count; i++) {
        /* A file can be named twice, so the search starts at the one that was opened last. */
        int index = (max(0, list->tried) + i) % list->paths.count;
        if (text_equal(list->paths.items[index], file) ||
            text_equal(list->paths.items[index], document->source))
            return index;
    }
    return NOT_LISTED;
}
