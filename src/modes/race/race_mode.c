/* Compares two to four crowds side by side. Each is run to its end first, and then played back. */
#include "modes/race/race_mode.h"

#include "agents/comparison_entry.h"
#include "base/scan.h"
#include "modes/precomputed.h"
#include "scene/agents.h"
#include "search/comparison_entry.h"

struct race {
    struct precomputed base;
    int count; /* number of crowds */
    char entries[MOST_PANES][COMPARISON_ENTRY_SIZE];
    struct crowd_outcome outcomes[MOST_PANES];
};

static struct race *race_of(const struct mode *mode)
{
    return (struct race *)mode;
}

static void discard(struct precomputed *base)
{
    for (int i = 0; i < MOST_PANES; i++)
        solution_free(&race_of(&base->mode)->outcomes[i].solution);
}

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT)
        modes_leave(mode);
}

static bool run_all(struct precomputed *base, struct error *error)
{
    struct race *race = race_of(&base->mode);
    for (int i = 0; i < race->count; i++) {
        struct crowd_outcome *outcome = &race->outcomes[i];
        if (!crowd_entry_run(race->entries[i], &base->room, base->limits, outcome, error))
            return false;
        base->last_frame = max(base->last_frame, outcome->solution.makespan);
    }
    return true;
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"a comparison of agents", .counts_ticks = true,
                                 .panes = race_of(mode)->count};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = mode_status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "Running the agents. %s stops a solver that takes too long.",
               mode_key(mode, ":cancel"));
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "The agents cannot run: %s.", now.failure->text);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    mode_summary_add_moves(summary, room_agent_rules(mode->context->room));
    notice(mode, &summary->notice);
    summary->badge = "COMPARE";
    summary->hints = (struct hints){{{"play", "play", .rank = 1},
                                     {"step", "step", .rank = 1},
                                     {"back", "back", .rank = 5},
                                     {"wall", "wall", .rank = 4},
                                     {"cancel", "stop comparing", .rank = 0}}};
}

static void give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct room *room = mode->context->room;
    const struct crowd_outcome *outcome = &race_of(mode)->outcomes[pane];
    scene_add_floor(scene, room);
    if (outcome->solution.paths.count == 0)
        scene_add_tasks(scene, room->agents.items, room->agents.count, 0);
    else
        scene_add_plan(scene, room, &outcome->solution, mode_status(mode).frame, outcome->leave);
}

/* A crowd's result is shown only once playback has reached its last tick. */
static void narrate_pane(const struct mode *mode, int pane, struct narration *narration)
{
    const struct room *room = mode->context->room;
    const struct crowd_outcome *outcome = &race_of(mode)->outcomes[pane];
    const struct solution *solution = &outcome->solution;
    int tick = mode_status(mode).frame;
    int home = 0;
    for (int agent = 0; agent < solution->paths.count; agent++)
        home += point_equal(solution_at(solution, agent, tick), room->agents.items[agent].goal);
    TEXT_FORMAT(narration->heading, "%s", race_of(mode)->entries[pane]);
    TEXT_FORMAT(narration->progress, "%d of %d arrived", home, room->agents.count);
    if (tick < solution->makespan)
        return;
    if (outcome->is_solved) {
        TEXT_FORMAT(narration->progress, "cost %ld", outcome->cost);
        NARRATE(narration, "All have arrived at tick %d, at a total cost of %ld%s.",
                solution->makespan, outcome->cost,
                outcome->is_optimal ? ". No plan costs less" : "");
    } else {
        TEXT_FORMAT(narration->progress, "%s", outcome->status);
        if (outcome->lower_bound >= 0)
            NARRATE(narration, "No plan costs less than %ld.", outcome->lower_bound);
    }
}

static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    if (narration->is_for_pane) {
        narrate_pane(mode, narration->pane, narration);
        return;
    }
    TEXT_FORMAT(narration->progress, "tick %d of %d", mode_status(mode).frame,
                mode_status(mode).last_frame);
}

bool race_start(struct mode_context *modes, const char *words, struct error *error)
{
    struct race *race = race_of(modes_find(modes, &race_mode));
    char entries[MOST_PANES + 1][2 * COMPARISON_ENTRY_SIZE] = {""};
    int count = 0;
    for (; count <= MOST_PANES && !scan_end(words); count++) {
        scan_word(&words, entries[count], sizeof entries[0]);
        if (!crowd_entry_check(entries[count], modes->room, error))
            return false;
    }
    if (count == 1 || count > MOST_PANES)
        return FAIL(error, "compare two to four, such as: depth=8 depth=30 solver=cbs");
    modes_leave(modes_find(modes, &compare_mode));
    modes_choose(&race->base.mode);
    for (int i = 0; i < count; i++)
        TEXT_FORMAT(race->entries[i], "%s", entries[i]);
    race->count = count;
    return true;
}

static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    race_of(to)->count = race_of(from)->count;
    memcpy(race_of(to)->entries, race_of(from)->entries, sizeof race_of(to)->entries);
    return true;
}

const struct mode_kind race_mode = {
    .size = sizeof(struct race),
    .precomputation = &(const struct precomputation){run_all, .discard = discard},
    .shows_agents = true,
    .accepts = "compare",
    .outline = outline,
    .give_scene = give_scene,
    .narrate = narrate,
    .hear = hear,
    .copy = copy,
    .summarise = summarise,
    PRECOMPUTED_OPERATIONS,
};
