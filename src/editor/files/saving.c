/* The document and its file. */
#include "editor/document.h"

#include "files/map_file.h"
#include "host/files.h"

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

enum overwrite document_would_overwrite(const struct document *document, const char *path)
{
    struct file_stamp now = file_stamp_of(path);
    struct file_stamp known = document->stamp;
    bool same_file = known.exists && now.device == known.device && now.inode == known.inode;
    if (!now.exists || (same_file && text_equal(now.version, known.version)))
        return OVERWRITES_NOTHING;
    return same_file || text_equal(path, document->path) ? OVERWRITES_OUTSIDE_EDIT
                                                         : OVERWRITES_OTHER_FILE;
}

bool document_save(struct document *document, const char *path, char losses[LOSSES_SIZE],
                   struct error *error)
{
    struct map_output output = map_output_for(&document->room, path, 0);
    if (!map_output_save(&output, NULL, error))
        return false;
    bool is_copy = map_output_losses(&output, losses);
    if (!is_copy || text_equal(path, document->path))
        document->stamp = file_stamp_of(path);
    if (is_copy)
        return true;
    document_commit(document);
    document->saved = document->applied;
    document->is_slide = false;
    if (path != document->path)
        TEXT_FORMAT(document->path, "%s", path);
    TEXT_FORMAT(document->name, "%s", text_file_name(path));
    return true;
}
