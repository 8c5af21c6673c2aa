/* The micromouse mode: runs a mouse's program to its end, then replays it motion by motion. */
#ifndef MOUSE_MOUSE_PLAYER_H
#define MOUSE_MOUSE_PLAYER_H

#include "modes/precomputed.h"
#include "mouse/run.h"

enum {
    MOST_RESETS = 32
};

struct mouse_player {
    struct precomputed base;
    bool has_placed_cursor;
    int resets[MOST_RESETS], reset_count; /* the motions after which the user has pressed reset */
    struct mouse_run run;
};

static inline struct mouse_player *mouse_player_of(const struct mode *mode)
{
    return (struct mouse_player *)mode;
}

/* The mode's argument is a struct mouse_setup. */
extern const struct mode_kind mouse_mode;

/* The mode's give_scene and narrate operations, in mouse_scene.c. */
void mouse_give_scene(const struct mode *mode, int pane, struct scene *scene);
void mouse_narrate(const struct mode *mode, struct narration *narration, struct point cursor);

#endif
