/* Saving the document, and checking what a save would overwrite. */
#include "editor/document.h"

#include "files/map_file.h"
#include "host/files.h"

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
