/*
 * A live crowd that can be played. Seeking only says which moment is wanted; the way there is
 * made in small pieces of work, between which the editor answers keys.
 *
 * An edit does not restart the crowd: it carries on from where it stands, and what had been ahead
 * is forgotten. Rewinding to before an edit puts the agents where they were, in the room as it is.
 */
#ifndef MODES_CROWD_CROWD_PLAYER_H
#define MODES_CROWD_CROWD_PLAYER_H

#include "agents/whca/crowd.h"
#include "modes/crowd/crowd_history.h"
#include "modes/mode.h"
#include "search/wave/flood.h"

enum {
    ALL_PLANS = INT_MAX
};

/* The state of the crowd mode. */
struct crowd_player {
    struct mode mode;
    unsigned long revision; /* of the room when the crowd was built; 0 before that */
    bool has_crowd;
    struct error failure; /* why not */
    struct crowd crowd;
    struct crowd_history history;

    int wanted_tick;
    int wanted_plans; /* how many of that tick's plans; in fine steps they come one by one */
    bool fine;
    int last_tick; /* the furthest reached since the last edit */

    /* Agents that edits at this tick removed or moved, so that undo can put them back in place. */
    ARRAY(struct agent) departed;
    int departed_tick;

    struct wave wave; /* of the agent in focus, for showing its numbers */
    int wave_goal;
};

static inline struct crowd_player *crowd_player_of(const struct mode *mode)
{
    return (struct crowd_player *)mode;
}

/* Three of the mode's operations. Freed, it is as new. */
void crowd_player_follow(struct mode *mode);
bool crowd_player_work(struct mode *mode);
void crowd_player_free(struct mode *mode);

/* The rest need a player that has a crowd. */

void crowd_player_seek(struct crowd_player *player, int tick, int plans);

/* Moves by ticks or, in fine steps, by plans. */
void crowd_player_step(struct mode *mode, int steps);

bool crowd_player_is_busy(const struct crowd_player *player);

bool crowd_player_has_ended(const struct crowd_player *player);

/* How long the timeline should be: the end if it is known, or else a guess. */
int crowd_player_horizon(const struct crowd_player *player);

/* These return an agent's index, or NOBODY. */
int crowd_player_selected(const struct crowd_player *player);

/* In fine steps the agent that has just planned; otherwise the selected one. */
int crowd_player_focus(const struct crowd_player *player);

/* The operations for its picture, its words and its chart. */
void crowd_give_scene(const struct mode *mode, int pane, struct scene *scene);
void crowd_narrate(const struct mode *mode, struct narration *narration, struct point cursor);
/* The rows are the cells on the way of the agent in focus, or else those nearest to the cursor. */
void crowd_give_chart(const struct mode *mode, struct chart *chart, struct point cursor);

#endif
