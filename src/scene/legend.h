/* The legend, or colour key. It lists only the roles that are currently visible. */
#ifndef SCENE_LEGEND_H
#define SCENE_LEGEND_H

#include "search/narration.h"

struct legend {
    struct legend_entry entries[ROLE_COUNT];
    int count;
};

/* Builds the legend for the roles in `seen`. The narration may override the default entries. */
struct legend legend_of(const struct narration *narration, roles_t seen);

#endif
