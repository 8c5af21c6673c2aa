/* The mode for a route with stops or smoothing. It plays each leg's search, and then the drive. */
#ifndef MODES_JOURNEY_JOURNEY_PLAYER_H
#define MODES_JOURNEY_JOURNEY_PLAYER_H

#include "modes/precomputed.h"
#include "modes/search/search_mode.h"
#include "search/journey.h"

struct player {
    struct precomputed base;
    struct journey journey;
    ARRAY(struct position) track; /* the robot's position in each frame of a smoothed drive */
    struct timeline timelines[ROOM_MOST_STOPS + 1];
    int first_frames[ROOM_MOST_STOPS + 2]; /* first frame of each leg, and then of the drive */
};

static inline struct player *player_of(const struct mode *mode)
{
    return (struct player *)mode;
}

/* Some of the mode's operations. */
void journey_give_scene(const struct mode *mode, int pane, struct scene *scene);
void journey_give_foreground(const struct mode *mode, int pane, const struct scene *scene);
void journey_narrate(const struct mode *mode, struct narration *narration, struct point cursor);
struct frame_style journey_frame_style(const struct mode *mode, int frame);

#endif
