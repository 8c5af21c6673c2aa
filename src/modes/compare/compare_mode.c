/* Two to four searches of one room, racing side by side. */
#include "agents/comparison_entry.h"
#include "base/scan.h"
#include "modes/race/race_mode.h"
#include "modes/search/search_mode.h"

static void set_rivals(struct searches *searches, char (*entries)[2 * COMPARISON_ENTRY_SIZE],
                       int count)
{
    job_stop(&searches->mode.context->reader);
    for (int i = 0; i < MOST_PANES; i++)
        TEXT_FORMAT(searches->panes[i].entry, "%s", i < count ? entries[i] : "");
    searches->rivals = count;
    searches->is_current = searches->has_plan = false;
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_LEFT)
        set_rivals(searches_of(mode), NULL, 0);
}

static struct mode_outline outline(const struct mode *mode)
{
    struct mode_outline outline = search_outline(mode);
    outline.subject = "a comparison";
    outline.algorithm = NULL;
    outline.panes = searches_of(mode)->rivals;
    return outline;
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    search_summarise(mode, summary);
    summary->badge = "COMPARE";
    summary->hints = (struct hints){{{"play", "play", .rank = 1},
                                     {"step", "step", .rank = 1},
                                     {"back", "back", .rank = 5},
                                     {"wall", "wall", .rank = 3},
                                     {"start, goal", "place", .rank = 4},
                                     {"cancel", "stop comparing", .rank = 0}}};
}

/* Counts the cells visited so far. In a comparison, each spreading step visits one cell. */
static int count_visited(const struct search_frame *frame)
{
    const struct trail *trail = &frame->timeline->search->trail;
    int moves = timeline_steps_done(frame->timeline, frame->moment, PHASE_WANDER);
    int visited = 0;
    for (int i = 0; i < min(moves + 1, trail->visits.count); i++)
        visited += trail->visits.items[i] == 1;
    if (frame->state.phase < PHASE_MARK)
        return visited;
    if (frame->state.search->algorithm->count_visited)
        return frame->state.search->algorithm->count_visited(frame->state.search,
                                                             frame->state.spread);
    int steps_to_go = frame->timeline->lengths[PHASE_SPREAD] - frame->state.spread;
    return visited + frame->state.search->visited - steps_to_go;
}

/* Names the algorithm, and then the rules that the entry gives, such as "inflate=1". */
static void name_pane(const struct pane *pane, struct narration *narration)
{
    const char *rest = pane->entry;
    TEXT_FORMAT(narration->heading, "%s", pane->search.algorithm->label);
    for (struct slice rule; scan_token(&rest, ",", &rule);) {
        if (text_starts_with(rule.text, "moves="))
            TEXT_APPEND(narration->heading, ", %sdiagonals",
                        pane->search.rules.moves == MOVES_4 ? "no " : "");
        else if (text_starts_with(rule.text, "inflate="))
            TEXT_APPEND(narration->heading, ", margin %d", pane->search.rules.inflate);
        else if (memchr(rule.text, '=', rule.length))
            TEXT_APPEND(narration->heading, ", %.*s", (int)rule.length, rule.text);
    }
}

/* Every pane gives the same measures in the same words, once playback has reached its result. */
static void narrate_pane(const struct mode *mode, int index, struct narration *narration)
{
    const struct pane *pane = &searches_of(mode)->panes[index];
    const struct search *search = search_final(&pane->search);
    struct search_frame frame = search_frame_of(mode, index);
    int steps = path_steps(&search->path);
    name_pane(pane, narration);
    TEXT_FORMAT(narration->progress, "%d visited", count_visited(&frame));
    if (timeline_frame(frame.timeline, frame.moment) <
        timeline_frame(frame.timeline, (struct moment){PHASE_SPREAD, INT_MAX}))
        return;
    if (search->outcome == OUTCOME_FOUND) {
        TEXT_APPEND(narration->progress, ", cost %.2f", search->measures.cost);
        NARRATE(narration, "Its %d step%s cost %.2f.", steps, text_plural(steps),
                search->measures.cost);
    } else {
        bool is_stuck = search->outcome == OUTCOME_STUCK;
        TEXT_APPEND(narration->progress, ", %s", is_stuck ? "stuck" : "no path");
        NARRATE(narration, "It %s.", is_stuck ? "gets stuck before it reaches B" : "finds no path");
    }
}

static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    if (narration->is_for_pane) {
        narrate_pane(mode, narration->pane, narration);
        return;
    }
    static const struct legend_entry legend[] = {{{ROLE_WAVE, 80, 0}, "visited"},
                                                 {{ROLE_QUEUED, 0, 0}, "open"},
                                                 {{ROLE_FRONTIER, 0, 0}, "next"},
                                                 {{ROLE_TRAIL, 0, 0}, "current"},
                                                 {{ROLE_CRASH, 0, 0}, "stuck"},
                                                 {{ROLE_GUIDE, 0, 0}, "guide"},
                                                 {{0}, NULL}};
    struct mode_status status = search_status(mode);
    narration->legend = legend;
    TEXT_FORMAT(narration->progress, "step %d of %d", status.frame, status.last_frame);
}

/* Without arguments, `compare` cycles through these presets, and then back to a single search. */
static const char *const line_ups[] = {
    "wave astar",      "dijkstra astar greedy", "walker wave dijkstra astar",
    "moves=8 moves=4", "inflate=0 inflate=1",   "",
};

static const char *next_line_up(const struct searches *searches)
{
    char shown[MOST_PANES * COMPARISON_ENTRY_SIZE] = "";
    for (int i = 0; i < searches->rivals; i++)
        TEXT_APPEND(shown, "%s%s", i ? " " : "", searches->panes[i].entry);
    for (int i = 0; i < COUNT_OF(line_ups); i++)
        if (text_equal(line_ups[i], shown))
            return line_ups[(i + 1) % COUNT_OF(line_ups)];
    return "";
}

/* The same command compares crowds, if its arguments are settings for agents. */
static bool compare(struct mode *mode, const struct mode_call *call)
{
    struct mode *race = modes_find(mode->context, &race_mode);
    if (comparison_entry_is_for_agents(call->arguments))
        return race_start(mode->context, call->arguments, call->error);
    const char *words = *call->arguments   ? call->arguments
                        : mode_is_on(race) ? ""
                                           : next_line_up(searches_of(mode));
    char entries[MOST_PANES + 1][2 * COMPARISON_ENTRY_SIZE] = {""};
    int count = 0;
    if (text_equal(words, "off"))
        words = "";
    for (; count <= MOST_PANES && !scan_end(words); count++) {
        scan_word(&words, entries[count], sizeof entries[0]);
        if (!comparison_entry_apply(entries[count], &(struct room){0}, call->error))
            return false;
    }
    if (count == 1 || count > MOST_PANES)
        return FAIL(call->error, "compare two to four, such as: wave astar, or: moves=8 moves=4");

    modes_leave(race);
    modes_leave(mode);
    if (count == 0)
        return true;
    modes_choose(mode);
    set_rivals(searches_of(mode), entries, count);
    /* Hide the live agents, which would otherwise be shown instead of the comparison. */
    if (mode->context->room->agents.count > 0)
        mode->context->preferences.crowd = false;
    return true;
}

const struct mode_kind compare_mode = {
    .size = sizeof(struct mode),
    .base = &search_mode,
    .commands = (const struct mode_command[]){{"compare", compare, NULL}, {0}},
    .follow = searches_follow,
    .outline = outline,
    .give_scene = search_give_scene,
    .give_foreground = search_give_foreground,
    .narrate = narrate,
    SEARCH_OPERATIONS,
    .accepts = "compare crowd arrows values drift",
    .summarise = summarise,
    .hear = hear,
};
