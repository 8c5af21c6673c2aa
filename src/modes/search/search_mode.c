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
        job_stop(&mode->context->reader);
        searches->late_edits.count = 0;
        searches->has_plan = searches->is_current = false;
    }
    if (event == MODE_CLOSED)
        searches_free(mode);
    if (event == MODE_GIVE_UP) {
        searches->was_stopped |= searches_are_planning(searches);
        job_stop(&mode->context->reader);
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
    return !job_wait(&mode->context->reader, 1);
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
    return (struct mode_status){searches->has_plan, .frame = frame, .last_frame = last,
                                .wanted_frame = frame, .has_ended = frame == last};
}

struct mode_outline search_outline(const struct mode *mode)
{
    const struct searches *searches = searches_of(mode);
    const struct search *search =
        searches->has_plan ? search_final(&searches->panes[0].search) : NULL;
    const struct algorithm *chosen = algorithm_at(mode->context->room->rules.algorithm);
    struct mode_outline outline = {
        .subject = chosen->title,
        .way_out = "N changes the algorithm",
        .algorithm = search ? search->algorithm : chosen,
        .largest_number = search ? search->largest_number : 0,
        .search = search,
    };
    if (chosen == algorithm_at(ALGORITHM_WAVE) && search && search->visited == 0) {
        outline.subject = "a room where none can start";
        outline.way_out = "b places B";
    }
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
    if (!searches_of(mode)->rivals && rules.algorithm != ALGORITHM_WAVE)
        TEXT_APPEND(summary->rules, "%s · ", algorithm->name);
    if (!searches_of(mode)->rivals)
        describe_tuning(mode->context->room, algorithm, summary);
    if (algorithm->moves_straight && !searches_of(mode)->rescue)
        rules.moves = MOVES_4;
    mode_summary_add_moves(summary, rules);
    if (rules.full)
        TEXT_APPEND(summary->rules, " · full");
}

static void notice_outcome(const struct searches *searches, struct notice *notice)
{
    const struct algorithm *algorithm = searches->panes[0].search.algorithm;
    const struct search *search = search_final(&searches->panes[0].search);
    if (search->outcome == OUTCOME_BAD_ENDS)
        NOTICE(notice, ROLE_ACCENT, "%s: a places A, and b places B.", search->reason.text);
    else if (searches->rivals > 0)
        return;
    else if (search->outcome != OUTCOME_FOUND && search->outcome != OUTCOME_STUCK)
        NOTICE(notice, ROLE_WARNING, "No path: %s.", search->reason.text);
    else if (search->warning[0])
        NOTICE(notice, ROLE_ACCENT, "%s", search->warning);
    else if (point_is_placed(searches->terrain) && !algorithm->uses_terrain)
        NOTICE(notice, ROLE_ACCENT,
               "%c%s is unweighted: it ignores terrain. N changes the algorithm.",
               toupper((unsigned char)algorithm->title[0]), algorithm->title + 1);
}

static void notice_state(const struct mode *mode, struct notice *notice)
{
    const struct searches *searches = searches_of(mode);
    if (searches_are_planning(searches))
        NOTICE(notice, ROLE_ACCENT, "Planning, %d%% done. Esc cancels.",
               mode->context->reader.percent);
    else if (searches->was_stopped)
        NOTICE(notice, ROLE_ACCENT, "Planning was cancelled. Space starts it again.");
    else if (!searches->has_plan)
        NOTICE(notice, ROLE_WARNING, "Not enough memory to plan this room. It can still be saved.");
    else
        notice_outcome(searches, notice);
}

static const struct hints usual_hints = {{
    {"play", "play", .rank = 1},
    {"step", "step", .rank = 2},
    {"back", "back", .rank = 10},
    {ARROW_COMMANDS, "move", 3, "←↑↓→"},
    {"wall", "wall", .rank = 2},
    {"draw", "pen", .rank = 7},
    {"start, goal", "put", .rank = 3},
    {"cycle algo", "algorithm", .rank = 8},
    {"compare", "compare", .rank = 9},
    {"cycle moves", "moves", .rank = 10},
    {"cycle inflate back, cycle inflate", "margin", .rank = 11},
    {"faster, slower", "speed", .rank = 10},
    {"cycle fine", "fine", .rank = 12},
    {"agent", "agent", .rank = 11},
    {"zoom in, zoom out", "zoom", .rank = 12},
    {"open", "open", .rank = 6},
    {"save", "save", .rank = 4},
    {"quit", "quit", .rank = 5},
    {"palette", "find", .rank = 7},
    {"help", "help", .rank = 0},
}};

void search_summarise(const struct mode *mode, struct mode_summary *summary)
{
    search_summarise_rules(mode, summary);
    notice_state(mode, &summary->notice);
    summary->hints = usual_hints;
    /* Until the user takes a step, offer the tour in place of the "open" hint. */
    for (struct hint *hint = summary->hints.items; hint->action; hint++)
        if (text_equal(hint->commands, "open") && searches_of(mode)->bookmark.phase == PHASE_ROOM)
            *hint = (struct hint){"lesson", "tour", .rank = hint->rank};
}

void search_seek(struct mode *mode, int frame)
{
    searches_of(mode)->bookmark = timeline_bookmark(&searches_of(mode)->timeline, frame);
}

/* Robots glide only in the plain search, where a frame is one move of one robot. */
struct frame_style search_frame_style(const struct mode *mode, int frame)
{
    enum phase phase = timeline_moment(&searches_of(mode)->timeline, frame).phase;
    return (struct frame_style){phase == PHASE_WALK    ? ROLE_TRAIL
                                : phase == PHASE_TRACE ? ROLE_PATH
                                                       : ROLE_ACCENT,
                                !mode->base && (phase == PHASE_WALK || phase == PHASE_WANDER)};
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
    return stuck_timeline(mode) ||
           FAIL(call->error, "no robot is stuck here; N chooses the algorithm");
}

static bool rescue(struct mode *mode, const struct mode_call *call)
{
    mode->context->requests.plays_from = timeline_last_frame(stuck_timeline(mode));
    searches_of(mode)->rescue = true;
    searches_of(mode)->is_current = false;
    return true;
}

static const struct quick_help quick_help = {
    "Watch the search",
    {{"play", .action = "play or pause"},
     {"step, back", .action = "step forward or back"},
     {"first, last", .action = "jump to the start or the end"},
     {"faster, slower", .action = "play faster or slower"},
     {"start, goal", .action = "put A or B at the cursor"},
     {"cycle moves", .action = "switch diagonals on or off"},
     {"cycle algo, choose algo", .action = "try the next algorithm, or any"},
     {"compare", .action = "compare searches side by side"},
     {"agent", .action = "add an agent"},
     {"lesson", .action = "take the guided tour"}}};

const struct mode_kind search_mode = {
    .size = sizeof(struct searches),
    .quick_help = &quick_help,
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
