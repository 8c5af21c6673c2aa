/* Draws agents and their goals, the same way for every multi-agent planner. */
#ifndef SCENE_AGENTS_H
#define SCENE_AGENTS_H

#include "agents/solution.h"
#include "scene/scene.h"

/* With more agents than this, all their plans at once would be a tangle. */
enum {
    MOST_PLANS_SHOWN = 12
};

/* An agent's colour, as a fill in the given role or as a pen. */
struct ink agent_ink(enum role role, int agent);
struct pen agent_pen(int agent);

/* An agent that is `fraction` of the way through a move. */
void scene_add_agent(const struct scene *scene, struct point from, struct point to, double fraction,
                     int agent, bool crashed);
/* An agent that waits, with an arrow towards `blocker`; or without one, if that is its own cell. */
void scene_add_waiting(const struct scene *scene, struct point at, int agent, struct point blocker);
void scene_add_goal(const struct scene *scene, struct point at, int agent);
/* A goal at which agents leave, and which many may share. */
void scene_add_exit(const struct scene *scene, struct point at);
/* Labels a cell with an agent's arrival tick. A "t" prefix tells it from wave and agent numbers. */
void scene_add_tick(const struct scene *scene, struct point at, int tick, int agent);
/* Draws the room's cells with terrain shown as floor, since agents ignore terrain. */
void scene_add_floor(struct scene *scene, const struct room *room);
/* Draws an unchecked path from index `first` on, skipping any jumps and parts outside the room. */
void scene_add_any_way(const struct scene *scene, const struct grid *grid, const path_t *path,
                       int first, struct ink ink);

/* Draws a valid plan at `tick`: the agents, their goals and the rest of their paths. */
void scene_add_plan(const struct scene *scene, const struct room *room,
                    const struct solution *solution, int tick, bool leave);
/* Draws each task's agent on its start cell, and its goal. */
void scene_add_tasks(const struct scene *scene, const struct agent_task *tasks, int count,
                     int first_agent);

#endif
