/* The narration of one frame of conflict-based search. */
#include "modes/cbs/cbs_player.h"

enum line {
    LINE_ROOT,
    LINE_TAKE,
    LINE_DONE,
    LINE_SPLIT,
};

static const struct legend_entry legend[] = {{{ROLE_PLAN, 0, 0}, "its path"},
                                             {{ROLE_TICK, 0, 0}, "at tick"},
                                             {{ROLE_CRASH, 0, 0}, "conflict"},
                                             {{ROLE_DOUBT, 0, 0}, "forbidden"},
                                             {{0}, NULL}};

static void tell_own_path(struct narration *narration, const struct cbs *tree, int agent)
{
    int cost = tree->root_paths[agent].cost;
    narration_light(narration, LINE_ROOT);
    TEXT_FORMAT(narration->progress, "path %d of %d", agent + 1, tree->problem->agents);
    NARRATE(narration, "Alone, agent %d needs %d tick%s.", agent + 1, cost, text_plural(cost));
    if (agent + 1 == tree->problem->agents)
        NARRATE(narration, " The root of the tree costs the sum, %ld.", tree->nodes.items[0].cost);
}

static void tell_conflict(struct narration *narration, const struct cbs *tree,
                          const struct cbs_node *node)
{
    const struct constraint *sides = node->conflict.sides;
    struct point at = cbs_point(tree, sides[0].vertex);
    struct point other = cbs_point(tree, sides[1].vertex);
    narration_light(narration, LINE_TAKE);
    NARRATE(narration, "The cheapest node costs %ld. Agents %d and %d ", node->cost,
            sides[0].agent + 1, sides[1].agent + 1);
    if (sides[0].kind == CONSTRAINT_VERTEX)
        NARRATE(narration, "meet on " CELL_FORMAT, CELL_NAME(narration, at));
    else
        NARRATE(narration, "swap " CELL_FORMAT " and " CELL_FORMAT, CELL_NAME(narration, other),
                CELL_NAME(narration, at));
    NARRATE(narration, " at tick %d.", sides[0].tick);
}

static void tell_child(struct narration *narration, const struct cbs *tree,
                       struct cbs_moment moment)
{
    const struct cbs_node *node = &tree->nodes.items[moment.node];
    struct constraint constraint = node->constraint;
    struct point at = cbs_point(tree, constraint.vertex);
    struct point from = cbs_point(tree, constraint.from);
    narration_light(narration, LINE_SPLIT);
    NARRATE(narration, "%s agent %d may not ", moment.number == 1 ? "Either" : "Or",
            constraint.agent + 1);
    if (constraint.kind == CONSTRAINT_VERTEX)
        NARRATE(narration, "be on " CELL_FORMAT, CELL_NAME(narration, at));
    else
        NARRATE(narration, "go from " CELL_FORMAT " to " CELL_FORMAT, CELL_NAME(narration, from),
                CELL_NAME(narration, at));
    if (node->cost == NO_PATH)
        NARRATE(narration, " at tick %d. Then it has no path.", constraint.tick);
    else
        NARRATE(narration, " at tick %d. The cost becomes %ld.", constraint.tick, node->cost);
}

static void tell_outcome(struct narration *narration, const struct cbs_player *player)
{
    const struct cbs *tree = &player->history.tree;
    TEXT_FORMAT(narration->progress, "%s", fleet_status_name(player->result.status));
    if (player->result.status != FLEET_SOLVED) {
        NARRATE(narration, "%s", player->result.message.text);
        return;
    }
    narration_light(narration, LINE_DONE);
    if (tree->goal != NO_NODE)
        NARRATE(narration,
                "The cheapest node costs %ld, and has no conflict, so no plan costs less.",
                player->result.cost);
    else
        NARRATE(narration, "The tree is too large to show. The best plan costs %ld.",
                player->result.cost);
}

static void explain_cell(struct narration *narration, const struct cbs *tree, int node,
                         struct point at)
{
    int listed = 0;
    TEXT_FORMAT(narration->cell, CELL_FORMAT " is", CELL_NAME(narration, at));
    for (; node > 0; node = tree->nodes.items[node].parent) {
        struct constraint each = tree->nodes.items[node].constraint;
        if (point_equal(cbs_point(tree, each.vertex), at))
            TEXT_APPEND(narration->cell, "%s to agent %d at tick %d%s",
                        listed++ ? ", and" : " forbidden", each.agent + 1, each.tick,
                        each.kind == CONSTRAINT_EDGE ? " from one side" : "");
    }
    bool is_wall = cell_blocks(grid_get(&narration->room->grid, at), &narration->room->rules);
    TEXT_APPEND(narration->cell, "%s",
                listed    ? "."
                : is_wall ? " a wall."
                          : " not forbidden to any agent.");
}

void cbs_narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    const struct cbs_player *player = cbs_player_of(mode);
    const struct cbs *tree = &player->history.tree;
    struct cbs_moment moment = cbs_moment_of(mode);
    TEXT_FORMAT(narration->heading, "Conflict-based search");
    TEXT_FORMAT(narration->code[LINE_ROOT], "start with each agent's own shortest path");
    TEXT_FORMAT(narration->code[LINE_TAKE], "take the cheapest node; find its first conflict");
    TEXT_FORMAT(narration->code[LINE_DONE], "if it has none, that is the plan");
    TEXT_FORMAT(narration->code[LINE_SPLIT], "forbid it to one agent in each child; repeat");
    narration->legend = legend;
    TEXT_FORMAT(narration->progress, "split %d of %d", moment.splits, tree->expanded.count);
    if (moment.phase == CBS_STARTS) {
        TEXT_FORMAT(narration->progress, "ready");
        NARRATE(narration, "Which plan gets all the agents home in the fewest ticks, added up?");
    } else if (moment.phase == CBS_OWN_PATH) {
        tell_own_path(narration, tree, moment.number);
    } else if (moment.phase == CBS_CONFLICT) {
        tell_conflict(narration, tree, &tree->nodes.items[moment.node]);
    } else if (moment.phase == CBS_CHILD) {
        tell_child(narration, tree, moment);
    } else if (moment.phase == CBS_OUTCOME) {
        tell_outcome(narration, player);
    } else {
        TEXT_FORMAT(narration->progress, "tick %d of %d", moment.number,
                    player->result.solution.makespan);
        NARRATE(narration, "The agents follow the plan, whose sum of costs is %ld.",
                player->result.cost);
    }
    if (point_is_placed(cursor))
        explain_cell(narration, tree, moment.phase >= CBS_OUTCOME ? tree->goal : moment.node,
                     cursor);
}
