/* Draws one frame of conflict-based search: the paths in the room, and the constraint tree. */
#include "modes/cbs/cbs_player.h"

#include "scene/agents.h"

/* Returns the tick at which the agents are drawn: that of the conflict or constraint shown. */
static int tick_in_question(const struct cbs *tree, struct cbs_moment moment)
{
    const struct cbs_node *node = &tree->nodes.items[moment.node];
    return moment.phase == CBS_CONFLICT ? node->conflict.sides[0].tick
           : moment.phase == CBS_CHILD  ? node->constraint.tick
                                        : 0;
}

static void add_constraints(const struct cbs *tree, const struct scene *scene, int node)
{
    int agent = tree->nodes.items[node].constraint.agent;
    for (int above = node; above > 0; above = tree->nodes.items[above].parent) {
        struct constraint each = tree->nodes.items[above].constraint;
        if (each.agent != agent)
            continue;
        scene->fill(scene, rect_at(cbs_point(tree, each.vertex)), INK(ROLE_DOUBT));
        scene_add_tick(scene, cbs_point(tree, each.vertex), each.tick, agent);
    }
}

/* A conflict frame shows the paths of both agents. A child frame shows only the replanned path. */
static bool shows_path(const struct cbs *tree, struct cbs_moment moment, int agent)
{
    const struct cbs_node *node = &tree->nodes.items[moment.node];
    if (moment.phase == CBS_OWN_PATH)
        return agent <= moment.number && agent > moment.number - MOST_PLANS_SHOWN;
    if (moment.phase == CBS_CHILD)
        return agent == node->constraint.agent && node->cost != NO_PATH;
    return agent == node->conflict.sides[0].agent || agent == node->conflict.sides[1].agent;
}

static void add_node(const struct mode *mode, const struct solution *paths, struct scene *scene)
{
    const struct cbs *tree = &cbs_player_of(mode)->history.tree;
    struct cbs_moment moment = cbs_moment_of(mode);
    const struct conflict *conflict = &tree->nodes.items[moment.node].conflict;
    int tick = tick_in_question(tree, moment);
    for (int agent = 0; agent < paths->paths.count; agent++)
        if (shows_path(tree, moment, agent))
            scene->path(scene, paths->paths.items[agent].items, paths->paths.items[agent].count,
                        agent_ink(ROLE_PLAN, agent));
    for (int agent = 0; agent < paths->paths.count; agent++)
        scene_add_goal(scene, solution_at(paths, agent, INT_MAX), agent);
    if (moment.phase == CBS_CHILD)
        add_constraints(tree, scene, moment.node);
    for (int agent = 0; agent < paths->paths.count; agent++) {
        struct point at = solution_at(paths, agent, tick);
        if (moment.phase != CBS_CHILD || shows_path(tree, moment, agent))
            scene_add_agent(scene, at, at, 1, agent, false);
    }
    for (int side = 0; side < 2 && moment.phase == CBS_CONFLICT; side++) {
        struct point at = cbs_point(tree, conflict->sides[side].vertex);
        scene->token(scene, at, at, 1, tile_of_text(ROLE_CRASH, "×", NO_NUMBER));
    }
}

void cbs_give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct cbs_player *player = cbs_player_of(mode);
    const struct room *room = mode->context->room;
    struct cbs_moment moment = cbs_moment_of(mode);
    struct solution paths = {0};
    scene_add_floor(scene, room);
    if (moment.phase >= CBS_OUTCOME && player->result.status == FLEET_SOLVED)
        scene_add_plan(scene, room, &player->result.solution, moment.number, false);
    else if (moment.node != NO_NODE &&
             cbs_write_solution(&player->history.tree, moment.node, &paths))
        add_node(mode, &paths, scene);
    else
        scene_add_tasks(scene, room->agents.items, room->agents.count, 0);
    solution_free(&paths);
}

static enum role role_of(const struct cbs *tree, struct cbs_moment moment, int node)
{
    if (tree->nodes.items[node].cost == NO_PATH)
        return ROLE_WALL;
    if (moment.phase >= CBS_OUTCOME && node == tree->goal)
        return ROLE_START;
    for (int i = 0; i < moment.splits; i++)
        if (tree->expanded.items[i] == node)
            return i == moment.splits - 1 && moment.phase < CBS_OUTCOME ? ROLE_TRAIL : ROLE_WAVE;
    return node == moment.node && moment.phase == CBS_CHILD ? ROLE_FRONTIER : ROLE_QUEUED;
}

void cbs_give_chart(const struct mode *mode, struct chart *chart, struct point cursor)
{
    const struct cbs *tree = &cbs_player_of(mode)->history.tree;
    struct cbs_moment moment = cbs_moment_of(mode);
    TEXT_FORMAT(chart->heading, "The constraint tree");
    chart->key = "agent: forbidden cell and tick, then the cost";
    chart->is_tree = true;
    chart->node_count = min(moment.grown, MOST_TREE_NODES);
    chart->marked_node = moment.node != NO_NODE ? moment.node : tree->goal > 0 ? tree->goal : 0;
    for (int i = 0; i < chart->node_count; i++) {
        const struct cbs_node *node = &tree->nodes.items[i];
        struct tree_node *shown = &chart->nodes[i];
        struct point at = room_name(mode->context->room, cbs_point(tree, node->constraint.vertex));
        *shown = (struct tree_node){node->parent, SHADED_INK(role_of(tree, moment, i), 180),
                                    .edge_pen = agent_pen(node->constraint.agent), .text = "none"};
        if (node->cost != NO_PATH)
            TEXT_FORMAT(shown->text, "%ld", node->cost);
        if (i > 0)
            TEXT_FORMAT(shown->edge, "%d:%s%d,%d t%d", node->constraint.agent + 1,
                        node->constraint.kind == CONSTRAINT_EDGE ? "→" : " ", at.x, at.y,
                        node->constraint.tick);
    }
    chart_lay_tree_out(chart);
}
