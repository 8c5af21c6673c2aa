/* The legend, or colour key. It lists only the roles that are currently visible. */
#ifndef SCENE_LEGEND_H
#define SCENE_LEGEND_H

#include "search/narration.h"

struct legend_item {
    struct ink ink;
    const char *meaning;
    const char *symbol; /* written in the swatch, or in its place if role_is_line; may be NULL */
};

struct legend {
    struct legend_item items[ROLE_COUNT];
    int count;
};

/*
 * Builds the legend for the roles in `seen`. The narration may override the default entries.
 * `has_labels` says whether the cells are large enough for lines and text.
 */
struct legend legend_of(const struct narration *narration, roles_t seen, bool has_labels);

#endif
