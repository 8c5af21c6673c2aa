/*
 * The state of the mode that shows conflict-based search (CBS). The room is solved first, and the
 * frames are then derived from the recorded constraint tree. Frame 0 shows the agents on their
 * starts. Next comes one frame for each agent's own shortest path, and then three for each split of
 * the tree: the conflict and its two children. One frame shows the outcome, and the remaining
 * frames are the ticks of the plan.
 */
#ifndef MODES_CBS_CBS_PLAYER_H
#define MODES_CBS_CBS_PLAYER_H

#include "agents/cbs/optimal.h"
#include "modes/precomputed.h"

struct cbs_player {
    struct precomputed base;
    struct cbs_history history;
    struct fleet_result result;
};

enum cbs_phase {
    CBS_STARTS,
    CBS_OWN_PATH,
    CBS_CONFLICT,
    CBS_CHILD,
    CBS_OUTCOME,
    CBS_DRIVE,
};

enum {
    FRAMES_IN_A_SPLIT = 3
};

struct cbs_moment {
    enum cbs_phase phase;
    int node;   /* the node whose paths are shown; NO_NODE at the start and for the result */
    int grown;  /* how many nodes the tree has by now */
    int splits; /* how many splits have begun */
    int number; /* the agent that just planned, the child (1 or 2), or the tick of the drive */
};

static inline struct cbs_player *cbs_player_of(const struct mode *mode)
{
    return (struct cbs_player *)mode;
}

/* These need a mode that is ready. */
struct cbs_moment cbs_moment_of(const struct mode *mode);
void cbs_give_scene(const struct mode *mode, int pane, struct scene *scene);
void cbs_give_chart(const struct mode *mode, struct chart *chart, struct point cursor);
void cbs_narrate(const struct mode *mode, struct narration *narration, struct point cursor);

static inline struct point cbs_point(const struct cbs *tree, int vertex)
{
    return space_point(&tree->problem->space, tree->problem->cells[vertex]);
}

#endif
