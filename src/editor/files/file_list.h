/* The files that :next and :previous step through: those named at startup, or a folder's maps. */
#ifndef EDITOR_FILES_FILE_LIST_H
#define EDITOR_FILES_FILE_LIST_H

#include "base/folder.h"
#include "editor/document.h"

struct editor;

struct file_list {
    ARRAY(char *) paths;
    /*
     * The file last tried, and the index it was tried from, so that stepping can skip a bad file.
     */
    int tried, tried_from;
    /* If not NULL, this opens each file, so that the command-line options apply to all of them. */
    bool (*open)(struct editor *editor, const char *path, const void *context, struct error *error);
    const void *context;
};

enum {
    NOT_LISTED = -1
};

/* Adds a file, or all the maps in a folder. Fails if the folder has no maps. */
bool file_list_add(struct file_list *list, const char *path, struct error *error);
void file_list_free(struct file_list *list);

/* The index of the document's file, or NOT_LISTED. */
int file_list_place(const struct file_list *list, const struct document *document);

/* Keeps only the folders, and the files that look like maps. `path` is as for folder_list. */
void folder_keep_maps(folder_t *folder, const char *path);

#endif
