/*
 * Playback of a live crowd. The crowd is simulated on demand, not in advance. A seek records which
 * tick is wanted, and the simulation then advances in small pieces of work, between which the
 * editor handles keys. Rewinding restores a snapshot (see crowd_history.h).
 *
 * An edit does not restart the crowd: it continues from the current tick, and the snapshots of
 * later ticks are dropped. Rewinding to before an edit puts the agents back where they were, but in
 * the edited room.
 */
#ifndef MODES_CROWD_CROWD_PLAYER_H
#define MODES_CROWD_CROWD_PLAYER_H

#include "agents/whca/crowd.h"
#include "agents/whca/crowd_state.h"
#include "modes/mode.h"
#include "search/wave/flood.h"

/* crowd_history.c keeps past states of the crowd, for rewinding. */

enum {
    HISTORY_MEGABYTES = 64
};

struct snapshot {
    struct crowd_state state;
    unsigned long revision; /* the room's revision when the snapshot was taken */
};

/* A zeroed history is empty. */
struct crowd_history {
    ARRAY(struct snapshot) snapshots;
    size_t bytes;
};

/* Records a snapshot, dropping any for that tick or later. If memory runs out, it is skipped. */
void history_record(struct crowd_history *history, const struct crowd_state *state,
                    unsigned long revision);

/* Returns the stored snapshot that is nearest to `tick`, or NULL if there are none. */
const struct snapshot *history_nearest(const struct crowd_history *history, int tick);

void history_free(struct crowd_history *history);

enum {
    ALL_PLANS = INT_MAX
};

/* The state of the crowd mode. */
struct crowd_player {
    struct mode mode;
    unsigned long revision; /* the room's revision when the crowd was built; 0 before that */
    bool has_crowd;
    struct error failure; /* why there is no crowd */
    struct crowd crowd;
    struct crowd_history history;

    int wanted_tick;
    int wanted_plans; /* how many agents should have planned at that tick, or ALL_PLANS */
    bool fine;
    int last_tick; /* the furthest tick reached since the last edit */

    /* Agents that edits at this tick removed or moved, so that undo can put them back in place. */
    ARRAY(struct agent) departed;
    int departed_tick;

    struct wave wave; /* the wave from an exit that all agents share, to show its numbers */
    int wave_goal;
};

static inline struct crowd_player *crowd_player_of(const struct mode *mode)
{
    return (struct crowd_player *)mode;
}

/* Operations of the mode. crowd_player_free resets the player to its initial state. */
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

/* The focused agent: in fine steps the one that has just planned, otherwise the selected one. */
int crowd_player_focus(const struct crowd_player *player);

/* The operations that give the scene, the narration and the chart. */
void crowd_give_scene(const struct mode *mode, int pane, struct scene *scene);
void crowd_narrate(const struct mode *mode, struct narration *narration, struct point cursor);
/* The rows are the cells of the focused agent's plan, or else reserved cells near the cursor. */
void crowd_give_chart(const struct mode *mode, struct chart *chart, struct point cursor);

#endif
