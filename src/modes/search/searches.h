/*
 * The state of the search mode: one search or, for the modes that build on it, several side by
 * side. A large room is planned by the context's job, while the keys are answered.
 */
#ifndef MODES_SEARCH_SEARCHES_H
#define MODES_SEARCH_SEARCHES_H

#include "modes/modes.h"
#include "search/comparison_entry.h"
#include "search/drive.h"
#include "search/timeline.h"

enum {
    MARGINS_TRIED = 4
};

struct pane {
    char entry[COMPARISON_ENTRY_SIZE]; /* empty for the room's own rules */
    struct search search;
    struct timeline timeline;
    struct drive drive; /* empty unless the robot drifts */
};

/* What is being planned. The job reads this, and nothing else but the room's cells. */
struct search_request {
    struct room room; /* without agents */
    unsigned long revision;
    enum keep keep;
    bool drifts, rescue;
    bool repairs; /* the last plan is to be mended, since the room differs only in its ends */
    struct areas changed; /* and here */
};

struct searches {
    struct mode mode;
    int rivals;              /* how many panes are side by side; 0 for the usual single one */
    bool rescue;             /* a stuck robot gets the wave's help */
    late_edits_t late_edits; /* for a robot that finds things out: what was built on its way */
    bool is_recording;       /* it is a copy, which is to play just what the original did */

    bool is_current; /* the order is for the room as it is */
    bool has_plan;   /* false while planning, once that was stopped, or when memory ran out */
    bool was_stopped;
    struct search_request order;

    /* While the job runs, these are its own. */
    struct pane panes[MOST_PANES];
    struct margin_trials trials[MARGINS_TRIED];
    struct point terrain; /* any cell of it, or NOWHERE */
    bool succeeded;

    struct timeline timeline; /* the longest of the panes' */
    struct moment bookmark;   /* the place in it; it outlives replanning */
};

/* Of the search mode, or of one that builds on it. */
static inline struct searches *searches_of(const struct mode *mode)
{
    return (struct searches *)(mode->base ? mode->base : mode);
}

static inline bool searches_are_planning(const struct searches *searches)
{
    return job_is_running(&searches->mode.context->reader);
}

static inline int searches_pane_count(const struct searches *searches)
{
    return max(1, searches->rivals);
}

static inline int searches_frame(const struct searches *searches)
{
    return timeline_frame(&searches->timeline, searches->bookmark);
}

void searches_follow(struct mode *mode);
void searches_free(struct mode *mode);

#endif
