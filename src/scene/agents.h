/* How agents and their goals look, whoever has planned for them. */
#ifndef SCENE_AGENTS_H
#define SCENE_AGENTS_H

#include "agents/solution.h"
#include "scene/scene.h"

/* With more agents than this, all their plans at once would be a tangle. */
enum {
    MOST_PLANS_SHOWN = 8
};

/* An agent's colour, as a fill in the given role or as a pen. */
struct ink agent_ink(enum role role, int agent);
struct pen agent_pen(int agent);

/* An agent that is `fraction` of the way through a move. */
void scene_add_agent(const struct scene *scene, struct point from, struct point to, double fraction,
                     int agent, bool crashed);
void scene_add_goal(const struct scene *scene, struct point at, int agent);
/* A goal at which agents leave, and which many may share. */
void scene_add_exit(const struct scene *scene, struct point at);
/* When an agent will be on the cell. It must not look like a wave's number, or an agent's. */
void scene_add_tick(const struct scene *scene, struct point at, int tick);
/* The room's cells as agents see them, for whom terrain is floor. */
void scene_add_floor(struct scene *scene, const struct room *room);
/* A way from that step on, which may jump, or leave the room. It is drawn where it does neither. */
void scene_add_any_way(const struct scene *scene, const struct grid *grid, const path_t *path,
                       int first, struct ink ink);

/* A sound plan for the room's agents at a tick, with what is left of each one's way. */
void scene_add_plan(const struct scene *scene, const struct room *room,
                    const struct solution *solution, int tick, bool leave);
/* An agent on its start, and its goal. */
void scene_add_tasks(const struct scene *scene, const struct agent_task *tasks, int count,
                     int first_agent);

#endif
