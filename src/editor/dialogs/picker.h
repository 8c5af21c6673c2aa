/* The list that `o` opens: the user's files, recent ones and the shipped rooms, with a preview. */
#ifndef EDITOR_DIALOGS_PICKER_H
#define EDITOR_DIALOGS_PICKER_H

#include "base/folder.h"
#include "editor/dialogs/query.h"
#include "editor/document.h"
#include "editor/files/recent.h"
#include "files/shipped.h"
#include "modes/modes.h"
#include "scene/overview.h"

enum entry_kind {
    ENTRY_HEADING,
    ENTRY_FILE,
    ENTRY_RECENT,
    ENTRY_SHIPPED,
    ENTRY_FOLDER,
};

struct picker_entry {
    enum entry_kind kind;
    const char *name; /* as it is shown */
    const char *recent_path;
    const struct shipped_file *shipped;
};

struct picker {
    char folder[TEXT_PATH_SIZE]; /* empty for the current one; otherwise it ends with a slash */
    folder_t files;
    struct recent recent;
    struct query query;

    ARRAY(struct picker_entry) entries; /* the entries that match the query */
    int chosen;
    int first_shown;

    bool has_preview;
    struct room room;
    struct overview overview;
    struct mode_context modes;
    struct error failure; /* why there is no preview */
};

/* Opens the list at the document's file or, if it has none, in the same folder as last time. */
bool picker_open(struct picker *picker, const struct document *document, struct error *error);
void picker_close(struct picker *picker);

/* Lists the entries that match the query, and selects the first whose name begins with it. */
void picker_filter(struct picker *picker);

/* NULL if the list is empty. */
const struct picker_entry *picker_choice(const struct picker *picker);

/* Chooses the entry, or if that is a heading, the next in the direction of travel. */
void picker_choose(struct picker *picker, int index);

/* Goes into the chosen entry, a folder. */
void picker_enter(struct picker *picker);

/* Scrolls so that the choice is among the `rows` in view. */
void picker_scroll(struct picker *picker, int rows);

/* The path of the chosen file. False if it is too long. */
bool picker_path(const struct picker *picker, char path[TEXT_PATH_SIZE]);

#endif
