/* Every setting that the editor has, and where each is kept. */
#ifndef EDITOR_SETTINGS_H
#define EDITOR_SETTINGS_H

#include "editor/state.h"

struct setting_group {
    const char *heading; /* NULL to continue under the previous heading */
    const struct setting *settings;
    size_t owner; /* the offset in the editor of the struct that holds them */
};

/* In the order of the manual. Ends with an entry that has no settings. */
extern const struct setting_group setting_groups[];

const struct setting *editor_find_setting(const char *name);

/* The struct that holds the setting. */
void *editor_owner_of(struct editor *editor, const struct setting *setting);

#endif
