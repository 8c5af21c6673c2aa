/*
 * The state of the search mode: one search or, for the modes that build on it, several side by
 * side. Each search is run to its end first, and a timeline then divides it into frames.
 *
 * After an edit the search is run again, or repaired where that is possible. A large room is
 * planned in a background job, so that the editor still responds to keys. The playback position is
 * stored as a phase and a step (the bookmark) instead of a frame number, so that the user stays at
 * the same stage of the search even if the number of frames changes.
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
    bool repairs;         /* repair the last plan; only A, B and the `changed` areas differ */
    struct areas changed; /* the areas edited since the last plan */
};

struct searches {
    struct mode mode;
    int rivals;              /* how many panes are side by side; 0 for the usual single one */
    bool rescue;             /* run the wave to rescue a stuck robot */
    late_edits_t late_edits; /* cells edited while an exploring robot was under way */
    bool is_recording;       /* this is a copy, and must replay exactly what the original did */

    bool is_current; /* `order` matches the current state of the room */
    bool has_plan;   /* false while planning, after cancelling, or when memory ran out */
    bool was_stopped;
    struct search_request order;

    /* While the job runs, only the job may use these members. */
    struct pane panes[MOST_PANES];
    struct margin_trials trials[MARGINS_TRIED];
    struct point terrain; /* any one terrain cell, or NOWHERE if the room has none */
    bool succeeded;

    /* In a large room, the reason why there is no path is found after the result is shown. */
    struct job diagnosis;
    struct search diagnosed; /* a shallow copy of the first pane's search, for that job alone */
    bool has_diagnosis;

    struct timeline timeline; /* the longest timeline of any pane */
    struct moment bookmark;   /* the playback position; it survives replanning */
};

/* Returns the search state, given the search mode or a mode that builds on it. */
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

/* Stops the planning, and the search for a reason. */
void searches_stop(struct searches *searches);

void searches_follow(struct mode *mode);
void searches_free(struct mode *mode);

#endif
