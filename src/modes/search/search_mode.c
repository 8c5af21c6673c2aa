/* One search from A to B, by the room's algorithm. It is the default mode. */
#include "modes/search/search_mode.h"

#include <ctype.h>

#include "search/room_settings.h"

static void hear(struct mode *mode, enum mode_event event)
{
    struct searches *searches = searches_of(mode);
    if (event == MODE_NEW_ROOM)
        searches->bookmark = (struct moment){PHASE_ROOM, 1};
    if (event == MODE_NEW_ROOM || event == MODE_NEW_ALGORITHM)
        searches->rescue = false;
    if (event <= MODE_NEW_ALGORITHM) {
        searches_stop(searches);
        searches->late_edits.count = 0;
        searches->has_plan = searches->is_current = false;
    }
    if (event == MODE_CLOSED)
        searches_free(mode);
    if (event == MODE_GIVE_UP) {
        searches->was_stopped |= searches_are_planning(searches);
        searches_stop(searches);
    }
    if (event == MODE_RESUME && searches->was_stopped) {
        searches->is_current = false;
        searches_follow(mode);
    }
}

static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    searches_of(to)->is_recording = true;
    searches_of(to)->rescue = searches_of(from)->rescue;
    searches_of(to)->rivals = searches_of(from)->rivals;
    for (int i = 0; i < MOST_PANES; i++)
        TEXT_FORMAT(searches_of(to)->panes[i].entry, "%s", searches_of(from)->panes[i].entry);
    return ARRAY_COPY(&searches_of(to)->late_edits, &searches_of(from)->late_edits) ||
           FAIL_NO_MEMORY(error);
}

bool search_work(struct mode *mode)
{
    return !job_wait(&mode->context->reader, 1) || !job_wait(&searches_of(mode)->diagnosis, 1);
}

struct mode_status search_status(const struct mode *mode)
{
    enum {
        QUICK_PLAN_CELLS = 1 << 21
    };
    const struct searches *searches = searches_of(mode);
    if (searches_are_planning(searches)) {
        /* Most repairs end before they have any progress to report. */
        bool is_quick = grid_size(&searches->order.room.grid) <= QUICK_PLAN_CELLS ||
                        (searches->order.repairs && mode->context->reader.percent == 0);
        return (struct mode_status){.work = is_quick ? WORK_IN_JOB : WORK_IN_LONG_JOB,
                                    .percent = mode->context->reader.percent};
    }
    int frame = searches_frame(searches);
    int last = timeline_last_frame(&searches->timeline);
    return (struct mode_status){
        searches->has_plan,
        .work = job_is_running(&searches->diagnosis) ? WORK_IN_LONG_JOB : WORK_NONE,
        .frame = frame,
        .last_frame = last,
        .wanted_frame = frame,
        .has_ended = frame == last};
}

struct mode_outline search_outline(const struct mode *mode)
{
    const struct searches *searches = searches_of(mode);
    const struct search *search =
        searches->has_plan ? search_final(&searches->panes[0].search) : NULL;
    const struct algorithm *chosen = algorithm_at(mode->context->room->rules.algorithm);
    struct mode_outline outline = {
        .subject = chosen->title,
        .algorithm = search ? search->algorithm : chosen,
        .largest_number = search ? search->largest_number : 0,
        .search = search,
    };
    if (chosen == algorithm_at(ALGORITHM_WAVE) && search && search->visited == 0)
        outline.subject = "a room where the wave cannot start";
    return outline;
}

/* Appends those of the algorithm's tuning settings that differ from their defaults. */
static void describe_tuning(const struct room *room, const struct algorithm *algorithm,
                            struct mode_summary *summary)
{
    struct room usual = room_blank();
    for (const struct setting *setting = tuning_settings; setting->name; setting++) {
        char value[SETTING_VALUE_SIZE];
        if (!words_have_prefix(algorithm->tuned_by, setting->name) ||
            setting_equal(setting, room, &usual))
            continue;
        setting_format(setting, room, value);
        bool speaks_for_itself = text_equal(setting->name, "heuristic");
        TEXT_APPEND(summary->rules, "%s%s%s · ", speaks_for_itself ? "" : setting->name,
                    speaks_for_itself ? "" : " ", value);
    }
}

void search_summarise_rules(const struct mode *mode, struct mode_summary *summary)
{
    struct rules rules = room_rules(mode->context->room);
    const struct algorithm *algorithm = algorithm_at(rules.algorithm);
    if (!searches_of(mode)->rivals) {
        TEXT_APPEND(summary->rules, "%s · ", algorithm->label);
        describe_tuning(mode->context->room, algorithm, summary);
    }
    if (algorithm->moves_straight && !searches_of(mode)->rescue)
        rules.moves = MOVES_4;
    mode_summary_add_moves(summary, rules);
    if (rules.full)
        TEXT_APPEND(summary->rules, " · whole room");
}

void search_notice_ends(const struct mode *mode, const char *problem, struct notice *notice)
{
    const struct room *room = mode->context->room;
    const char *start = mode_key(mode, ":start");
    const char *goal = mode_key(mode, ":goal");
    if (point_is_placed(room->start) && point_is_placed(room->goal))
        NOTICE(notice, ROLE_ACCENT, "%s.", problem);
    else if (point_is_placed(room->start))
        NOTICE(notice, ROLE_ACCENT, "Move the cursor, and press %s to place the goal B.", goal);
    else if (point_is_placed(room->goal))
        NOTICE(notice, ROLE_ACCENT, "Move the cursor, and press %s to place the start A.", start);
    else
        NOTICE(notice, ROLE_ACCENT, "Draw walls by pen or mouse. Then place A and B.");
}

static void notice_outcome(const struct mode *mode, struct notice *notice)
{
    const struct searches *searches = searches_of(mode);
    const struct algorithm *algorithm = searches->panes[0].search.algorithm;
    const struct search *search = search_final(&searches->panes[0].search);
    if (search->outcome == OUTCOME_BAD_ENDS)
        search_notice_ends(mode, search->reason.text, notice);
    else if (searches->rivals > 0)
        return;
    else if (search->outcome != OUTCOME_FOUND && search->outcome != OUTCOME_STUCK)
        NOTICE(notice, ROLE_WARNING, "No path: %s.", search->reason.text);
    else if (search->warning[0])
        NOTICE(notice, ROLE_ACCENT, "%s", search->warning);
    else if (point_is_placed(searches->terrain) && !algorithm->uses_terrain)
        NOTICE(notice, ROLE_ACCENT,
               "%s ignores terrain. Press %s to choose Dijkstra or A*, which count it.",
               algorithm->label, mode_key(mode, ":choose algo"));
}

static void notice_state(const struct mode *mode, struct notice *notice)
{
    const struct searches *searches = searches_of(mode);
    if (searches_are_planning(searches))
        NOTICE(notice, ROLE_ACCENT, "Planning is %d%% done. Press %s to cancel.",
               mode->context->reader.percent, mode_key(mode, ":cancel"));
    else if (searches->was_stopped)
        NOTICE(notice, ROLE_ACCENT, "Planning was cancelled. Press %s to start it again.",
               mode_key(mode, ":play"));
    else if (!searches->has_plan)
        NOTICE(notice, ROLE_WARNING,
               "There is not enough memory to plan this room, but you can still save it.");
    else
        notice_outcome(mode, notice);
}

static const struct hints drawing_hints = {{
    {ARROW_COMMANDS, "move", 2, "←↑↓→"},
    {"wall", "wall", .rank = 1},
    {"draw", "pen", .rank = 1},
    {"start", "place A", .rank = 0},
    {"goal", "place B", .rank = 0},
    {"new", "new room", .rank = 2},
    {"open", "open", .rank = 4},
    {"undo", "undo", .rank = 4},
    {"save", "save", .rank = 5},
    {"quit", "quit", .rank = 6},
}};

static const struct hints usual_hints = {{
    {"play", "play", .rank = 1},
    {"step", "step", .rank = 1},
    {"back", "back", .rank = 7},
    {"choose algo", "algorithm", .rank = 3},
    {"new", "new room", .rank = 2},
    {"draw", "pen", .rank = 2},
    {"wall", "wall", .rank = 6},
    {"start, goal", "place", .rank = 6},
    {"cycle moves", "diagonals", .rank = 8},
    {"agent", "add an agent", .rank = 8},
    {"faster, slower", "speed", .rank = 9},
    {"zoom in, zoom out", "zoom", .rank = 10},
    {"undo", "undo", .rank = 7},
    {"open", "open", .rank = 7},
    {"save", "save", .rank = 3},
    {"lesson", "tour", .rank = 4},
    {"quit", "quit", .rank = 5},
}};

void search_summarise(const struct mode *mode, struct mode_summary *summary)
{
    const struct room *room = mode->context->room;
    search_summarise_rules(mode, summary);
    notice_state(mode, &summary->notice);
    summary->hints =
        point_is_placed(room->start) && point_is_placed(room->goal) ? usual_hints : drawing_hints;
}

void search_seek(struct mode *mode, int frame)
{
    searches_of(mode)->bookmark = timeline_bookmark(&searches_of(mode)->timeline, frame);
}

struct frame_style search_style_of(const struct timeline *timeline, int frame)
{
    enum phase phase = timeline_moment(timeline, frame).phase;
    return (struct frame_style){phase == PHASE_WALK    ? ROLE_TRAIL
                                : phase == PHASE_TRACE ? ROLE_PATH
                                                       : ROLE_ACCENT,
                                phase == PHASE_WALK || phase == PHASE_WANDER};
}

/* Robots glide only in the plain search, where a frame is one move of one robot. */
struct frame_style search_frame_style(const struct mode *mode, int frame)
{
    struct frame_style style = search_style_of(&searches_of(mode)->timeline, frame);
    style.glides &= !mode->base;
    return style;
}

/* Returns the timeline of the first stuck robot; NULL if there is none or no search is shown. */
static const struct timeline *stuck_timeline(const struct mode *mode)
{
    const struct searches *searches = searches_of(mode);
    bool is_shown = !modes_current(mode->context)->kind->shows_agents && searches->has_plan;
    for (int i = 0; is_shown && i < searches_pane_count(searches); i++)
        if (search_final(&searches->panes[i].search)->outcome == OUTCOME_STUCK)
            return &searches->panes[i].timeline;
    return NULL;
}

static bool can_rescue(const struct mode *mode, const struct mode_call *call)
{
    return stuck_timeline(mode) || FAIL(call->error, "no robot is stuck here");
}

static bool rescue(struct mode *mode, const struct mode_call *call)
{
    mode->context->requests.plays_from = timeline_last_frame(stuck_timeline(mode));
    searches_of(mode)->rescue = true;
    searches_of(mode)->is_current = false;
    return true;
}

const struct mode_kind search_mode = {
    .size = sizeof(struct searches),
    .commands = (const struct mode_command[]){{"rescue", rescue, can_rescue}, {0}},
    .follow = searches_follow,
    .outline = search_outline,
    .give_scene = search_give_scene,
    .give_foreground = search_give_foreground,
    .narrate = search_narrate,
    .hear = hear,
    .copy = copy,
    SEARCH_OPERATIONS,
    .summarise = search_summarise,
    .accepts = "compare crowd practice fine arrows values drift",
};
