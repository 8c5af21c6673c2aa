/* Two to four crowds in one room, side by side. Each is run to its end first, and then played. */
#include "agents/contender.h"
#include "base/scan.h"
#include "modes/modes.h"
#include "modes/solving.h"
#include "scene/agents.h"
#include "search/contender.h"

struct race {
    struct mode mode;
    int count; /* of the crowds; 0 while it is off */
    char contenders[MOST_PANES][CONTENDER_SIZE];
    int tick;

    /* While the job runs, these are its own. */
    struct solving solving;
    struct crowd_outcome outcomes[MOST_PANES];
    struct error trouble; /* empty if all have run */
};

static struct race *race_of(const struct mode *mode)
{
    return (struct race *)mode;
}

static bool is_wanted(const struct mode *mode)
{
    return race_of(mode)->count > 0 && mode->context->room->agents.count > 0;
}

static void drop_outcomes(struct mode *mode)
{
    struct race *race = race_of(mode);
    solving_free(&race->solving);
    for (int i = 0; i < MOST_PANES; i++)
        solution_free(&race->outcomes[i].solution);
    race->trouble = (struct error){0};
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_GIVE_UP)
        job_stop(&race_of(mode)->solving.job);
    if (event == MODE_NEW_ROOM || event == MODE_NEW_LAYOUT) {
        drop_outcomes(mode);
        race_of(mode)->count = 0;
    }
}

static void run_all(void *context)
{
    struct race *race = context;
    for (int i = 0; i < race->count && !race->trouble.text[0]; i++)
        crowd_contender_run(race->contenders[i], &race->solving.room, race->solving.limits,
                            &race->outcomes[i], &race->trouble);
}

static void follow(struct mode *mode)
{
    struct race *race = race_of(mode);
    if (race->solving.revision != mode->context->changes->revision) {
        drop_outcomes(mode);
        solving_start(&race->solving, mode->context, run_all, race);
    }
    job_wait(&race->solving.job, 0);
}

static bool work(struct mode *mode)
{
    return !job_wait(&race_of(mode)->solving.job, 1);
}

static struct mode_status status(const struct mode *mode)
{
    const struct race *race = race_of(mode);
    if (job_is_running(&race->solving.job))
        return (struct mode_status){.work = WORK_IN_JOB};
    if (!race->solving.was_started || race->trouble.text[0])
        return (struct mode_status){.trouble =
                                        race->solving.was_started ? race->trouble.text : NULL};
    int last = 0;
    for (int i = 0; i < race->count; i++)
        last = max(last, race->outcomes[i].solution.makespan);
    int tick = min(race->tick, last);
    return (struct mode_status){true, NULL, WORK_NONE, tick, last, tick, .has_ended = tick == last};
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"a comparison of crowds", ":compare off ends it", TAKES_COMPARE,
                                 .panes = race_of(mode)->count};
}

static void describe_rules(const struct mode *mode, char *text, size_t size)
{
    mode_describe_moves(room_agent_rules(mode->context->room), text, size);
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "Running the crowds. Esc stops a solver that takes too long.");
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "The crowds cannot run: %s.",
               now.trouble ? now.trouble : "there is not enough memory");
}

static struct hints hints(const struct mode *mode)
{
    return (struct hints){{{"Space", "play", 1},
                           {".", "step", 2},
                           {",", "back", 4},
                           {"x", "wall", 3},
                           {"|", "stop comparing", 3},
                           {"q", "quit", 5},
                           {"?", "help", 0}}};
}

static void seek(struct mode *mode, int frame)
{
    race_of(mode)->tick = clamp(frame, 0, status(mode).last_frame);
}

static void give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    const struct room *room = mode->context->room;
    const struct crowd_outcome *outcome = &race_of(mode)->outcomes[pane];
    scene_add_floor(scene, room);
    if (outcome->solution.paths.count == 0)
        scene_add_errands(scene, room->agents.items, room->agents.count, 0);
    else
        scene_add_plan(scene, room, &outcome->solution, status(mode).frame, outcome->leave);
}

static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    static const struct legend_entry legend[] = {{{ROLE_HARD_CLAIM, 0, 0}, "way"}, {{0}, NULL}};
    narration->legend = legend;
    TEXT_FORMAT(narration->progress, "tick %d of %d", status(mode).frame, status(mode).last_frame);
}

/* The verdict is held back until the crowd has reached it. */
static void narrate_pane(const struct mode *mode, int pane, struct narration *narration)
{
    const struct room *room = mode->context->room;
    const struct crowd_outcome *outcome = &race_of(mode)->outcomes[pane];
    const struct solution *solution = &outcome->solution;
    int tick = status(mode).frame;
    int home = 0;
    for (int agent = 0; agent < solution->paths.count; agent++)
        home += point_equal(solution_at(solution, agent, tick), room->agents.items[agent].goal);
    TEXT_FORMAT(narration->heading, "%s", race_of(mode)->contenders[pane]);
    TEXT_FORMAT(narration->progress, "%d of %d home", home, room->agents.count);
    if (tick < solution->makespan)
        return;
    if (outcome->is_solved) {
        TEXT_FORMAT(narration->progress, "cost %ld", outcome->cost);
        NARRATE(narration, "All are home at tick %d%s.", solution->makespan,
                outcome->is_optimal ? ", and no plan costs less" : "");
    } else {
        TEXT_FORMAT(narration->progress, "%s", outcome->status);
        if (outcome->lower_bound >= 0)
            NARRATE(narration, "No plan costs less than %ld.", outcome->lower_bound);
    }
}

/* Contenders that are searches go on to the mode that compares those. */
static bool compare(struct mode *mode, const struct mode_call *call)
{
    struct race *race = race_of(mode);
    char contenders[MOST_PANES + 1][2 * CONTENDER_SIZE] = {""};
    bool is_for_agents = contender_is_for_agents(call->arguments);
    int count = 0;
    for (const char *words = call->arguments;
         is_for_agents && count <= MOST_PANES && !scan_end(words); count++) {
        scan_word(&words, contenders[count], sizeof contenders[0]);
        if (!crowd_contender_check(contenders[count], mode->context->room, call->error))
            return false;
    }
    if (count == 1 || count > MOST_PANES)
        return FAIL(call->error, "compare two to four, such as: depth=8 depth=30 solver=cbs");
    bool ends = is_for_agents || (is_wanted(mode) && !*call->arguments);
    if (!modes_command(
            mode->context, "compare-searches",
            &(struct mode_call){ends ? "off" : call->arguments, call->cursor, call->error}))
        return false;
    drop_outcomes(mode);
    for (int i = 0; i < count; i++)
        TEXT_FORMAT(race->contenders[i], "%s", contenders[i]);
    race->count = count;
    race->tick = 0;
    return true;
}

static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    race_of(to)->count = race_of(from)->count;
    memcpy(race_of(to)->contenders, race_of(from)->contenders, sizeof race_of(to)->contenders);
    return true;
}

static const struct primer primer = {"Compare crowds",
                                     {{"Space", "play or pause", 0},
                                      {". ,", "step forward or back", 0},
                                      {"Home End", "jump to the start or the end", 0},
                                      {"+ -", "play faster or slower", 0},
                                      {"A *", "add an agent, or many", 0},
                                      {"D", "remove the agent here", 0},
                                      {"Y", "try another seed", 0},
                                      {":movie", "write the run as a GIF", 0},
                                      {":compare", "compare other settings", 0},
                                      {"|", "stop comparing", 0}}};

const struct mode_kind race_mode = {
    .size = sizeof(struct race),
    .shows_agents = true,
    .primer = &primer,
    .commands = (const struct mode_command[]){{"compare", compare, NULL}, {0}},
    .is_wanted = is_wanted,
    .follow = follow,
    .work = work,
    .status = status,
    .outline = outline,
    .describe_rules = describe_rules,
    .notice = notice,
    .hints = hints,
    .seek = seek,
    .give_scene = give_scene,
    .narrate = narrate,
    .narrate_pane = narrate_pane,
    .hear = hear,
    .copy = copy,
    .free = drop_outcomes,
    .agents = mode_room_agents,
    .agent_place = mode_errand_place,
};
