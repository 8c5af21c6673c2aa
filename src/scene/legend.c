#include "scene/legend.h"

#include "base/attributes.h"

/* The default entries. A, B and the floor need no explanation. */
static const struct legend_entry usual[] = {
    {{ROLE_WALL, 0, 0}, "wall"},       {{ROLE_MARGIN, 0, 0}, "margin"},
    {{ROLE_TERRAIN, 5, 0}, "terrain"}, {{ROLE_UNKNOWN, 0, 0}, "unknown"},
    {{ROLE_WATER, 0, 0}, "water"},     {{ROLE_WAVE, 80, 0}, "wave"},
    {{ROLE_QUEUED, 0, 0}, "queued"},   {{ROLE_FRONTIER, 0, 0}, "new ring"},
    {{ROLE_PATH, 0, 0}, "path"},       {{ROLE_TRAIL, 0, 0}, "driven"},
    {{ROLE_STOP, 0, 0}, "stop"},       {{ROLE_ROBOT, 0, 0}, "robot"},
    {{ROLE_AGENT, 0, 0}, "agent"},     {{ROLE_HARD_CLAIM, 0, 0}, "reserved"},
    {{ROLE_SOFT_CLAIM, 0, 0}, "soft"}, {{ROLE_CRASH, 0, 0}, "crash"},
    {{ROLE_DOUBT, 0, 0}, "too high"},  {{ROLE_GUIDE, 0, 0}, "best"},
    {{ROLE_FLOOR, 0, 0}, NULL},
};

struct legend legend_of(const struct narration *narration, roles_t seen)
{
    struct legend legend = {.count = 0};
    for (int i = 0; i < COUNT_OF(usual); i++) {
        struct legend_entry entry = usual[i];
        for (const struct legend_entry *own = narration->legend; own && own->meaning; own++)
            entry = own->ink.role == entry.ink.role ? *own : entry;
        if (entry.ink.role == ROLE_HARD_CLAIM)
            entry.ink.shade = narration->claim_shade;
        if (entry.meaning && (seen & ROLE_BIT(entry.ink.role)))
            legend.entries[legend.count++] = entry;
    }
    return legend;
}
