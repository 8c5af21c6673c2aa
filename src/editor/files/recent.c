#include "editor/files/recent.h"

#include <string.h>

#include "base/folder.h"

static bool list_path(char path[TEXT_PATH_SIZE])
{
    return folder_of_user("XDG_STATE_HOME", ".local/state", path) &&
           text_append(path, TEXT_PATH_SIZE, "/recent");
}

void recent_load(struct recent *recent)
{
    char path[TEXT_PATH_SIZE];
    FILE *list = list_path(path) && has_contents(path) ? fopen(path, "r") : NULL;
    recent->count = 0;
    if (!list)
        return;
    while (recent->count < MOST_RECENT && fgets(path, sizeof path, list)) {
        path[strcspn(path, "\n")] = '\0';
        if (path[0] == '/' && has_contents(path))
            memcpy(recent->paths[recent->count++], path, sizeof path);
    }
    fclose(list);
}

static void write_list(const char *first, const struct recent *others)
{
    char path[TEXT_PATH_SIZE];
    bool can_write = list_path(path) && make_folders_for(path, 0700, &(struct error){0});
    FILE *list = can_write ? fopen(path, "w") : NULL;
    if (!list)
        return;
    fprintf(list, "%s\n", first);
    for (int i = 0; i < others->count; i++)
        if (!text_equal(others->paths[i], first))
            fprintf(list, "%s\n", others->paths[i]);
    fclose(list);
}

void recent_note(const char *path)
{
    struct recent recent;
    char absolute[TEXT_PATH_SIZE];
    make_absolute(path, absolute);
    if (has_contents(path) && !strchr(absolute, '\n')) {
        recent_load(&recent);
        write_list(absolute, &recent);
    }
}
