/* Shows a student program's answer beside a right one. Every edit runs the program again. */
#ifndef TEACH_WATCH_WATCH_H
#define TEACH_WATCH_WATCH_H

#include "modes/precomputed.h"
#include "teach/check/test_case.h"

enum side_name {
    THEIRS,
    OURS,
    SIDES,
};

/* What one of the two panes shows. */
struct side {
    int *frames;    /* per cell: the frame in which it is reached; 0 if never */
    double *values; /* by cell; NAN for none */
    int last_frame;
    const struct solution *paths;
};

struct watch {
    struct precomputed base;
    struct test_case test_case;
    struct side sides[SIDES];
    struct point difference; /* the first cell where the answer goes wrong; or NOWHERE */
    int difference_frame;
};

static inline struct watch *watch_of(const struct mode *mode)
{
    return (struct watch *)mode;
}

static inline int watch_frame(const struct watch *watch)
{
    return mode_status(&watch->base.mode).frame;
}

/* Computes both sides and the difference from the test case. Returns false if memory runs out. */
bool watch_lay_out(struct watch *watch);

/* Both modes take a struct assignment as their argument. The second is for the task `agents`. */
extern const struct mode_kind watch_mode, watch_agents_mode;

/* The give_scene and narrate operations of both modes. */
void watch_give_scene(const struct mode *mode, int pane, struct scene *scene);
void watch_narrate(const struct mode *mode, struct narration *narration, struct point cursor);

#endif
