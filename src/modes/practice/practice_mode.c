/*
 * Practice for the wave. The next ring is hidden, and the student types the number of each of its
 * cells. When the wave is complete, the student walks the path from A to B. Each answer is checked
 * against a finished search, which is shown only as far as the last completed ring.
 */
#include "base/scan.h"
#include "modes/search/search_mode.h"
#include "search/wave/history.h"
#include "search/wave/reasons.h"

struct practice {
    struct mode mode;
    unsigned long revision; /* the room's revision; an edit restarts the ring */
    int ring;               /* the last ring shown; 0 before practice has begun */
    path_t found;           /* the cells of the next ring that the student has numbered */
    path_t walked;          /* the path that the student has walked from A */
    char typed[8];
    int mistakes;
};

static struct practice *practice_of(const struct mode *mode)
{
    return (struct practice *)mode;
}

static const struct search *search_of(const struct mode *mode)
{
    return &searches_of(mode)->panes[0].search;
}

static void start_over(struct mode *mode)
{
    struct practice *practice = practice_of(mode);
    ARRAY_FREE(&practice->found);
    ARRAY_FREE(&practice->walked);
    *practice = (struct practice){.mode = *mode};
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_NEW_ROOM || event == MODE_HIDDEN || event == MODE_CLOSED)
        start_over(mode);
}

/* A movie shows the whole wave, so the copy has practice turned off. */
static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    to->context->preferences.practice = false;
    return true;
}

/* Stops the timeline at the end of the wave, and resets the answers when the ring changes. */
static void follow(struct mode *mode)
{
    struct practice *practice = practice_of(mode);
    struct searches *searches = searches_of(mode);
    struct mode_context *context = mode->context;
    searches_follow(mode);
    if (!mode_is_on(mode))
        return;

    /* Practice begins with the first ring, wherever the timeline had been. */
    int first = timeline_frame(&searches->timeline, (struct moment){PHASE_MARK, 1});
    int last = timeline_frame(&searches->timeline, (struct moment){PHASE_SPREAD, INT_MAX});
    if (practice->ring == 0) {
        last = first;
        context->requests.moves_cursor = true;
        context->requests.cursor = search_of(mode)->goal;
    }
    int frame = searches_frame(searches);
    context->requests.pauses |= frame >= last;
    searches->bookmark = timeline_moment(&searches->timeline, clamp(frame, first, last));

    struct search_state state = timeline_state(&searches->timeline, searches->bookmark);
    if (wave_ring_at(&state) != practice->ring || practice->revision != context->changes->revision)
        practice->found.count = practice->walked.count = 0;
    practice->ring = wave_ring_at(&state);
    practice->revision = context->changes->revision;
}

static struct mode_outline outline(const struct mode *mode)
{
    struct mode_outline outline = search_outline(mode);
    outline.subject = "practice";
    return outline;
}

/* How many cells of the next ring are still to be numbered; 0 when the wave is complete. */
static int count_cells_left(const struct practice *practice)
{
    const struct wave *wave = search_wave(search_of(&practice->mode));
    return wave_ring_size(wave, practice->ring + 1) - practice->found.count;
}

static bool is_found(const struct practice *practice, struct point at)
{
    for (int i = 0; i < practice->found.count; i++)
        if (point_equal(practice->found.items[i], at))
            return true;
    return false;
}

/* A cell beyond the next ring is refused without giving its number away. */
static bool judge_in_ring(const struct search *search, int ring, struct point at, int number,
                          struct error *reason)
{
    int own = wave_number(search_wave(search), space_index(&search->space, at));
    if (own == WAVE_OBSTACLE || own == ring + 1)
        return judge_number(search, at, number, reason);
    if (own != WAVE_EMPTY && own <= ring)
        return FAIL(reason, "this cell already has a number, and a number never changes");
    struct point name = search_name(search, at);
    error_set(reason,
              "no move leads from " CELL_FORMAT " to a cell numbered %d, so it is not in this ring",
              name.x, name.y, notation_value(search->notation, ring));
    judge_add_forbidden_diagonal(search, at, notation_value(search->notation, ring + 1), NULL,
                                 reason);
    return false;
}

static bool answer_number(struct mode *mode, struct point at, int number, struct error *reason)
{
    struct practice *practice = practice_of(mode);
    if (!judge_in_ring(search_of(mode), practice->ring, at, number, reason)) {
        practice->mistakes++;
        return false;
    }
    if (!is_found(practice, at) && !ARRAY_PUSH(&practice->found, at))
        return FAIL_NO_MEMORY(reason);
    bool completes = count_cells_left(practice) == 0;
    if (completes)
        searches_of(mode)->bookmark = (struct moment){PHASE_SPREAD, practice->ring + 1 - WAVE_GOAL};
    message_set(&mode->context->requests.message, "That is right%s.",
                completes ? ", and it completes the ring" : "");
    return true;
}

static bool answer_step(struct mode *mode, struct point to, struct error *reason)
{
    const struct search *search = search_of(mode);
    path_t *walked = &practice_of(mode)->walked;
    if (count_cells_left(practice_of(mode)) > 0)
        return FAIL(reason, "type the cell's number first");
    if (search->outcome != OUTCOME_FOUND)
        return FAIL(reason, "there is no path to walk");
    if (walked->count == 0 && !ARRAY_PUSH(walked, search->start))
        return FAIL_NO_MEMORY(reason);
    if (point_equal(to, ARRAY_LAST(walked)) || point_equal(ARRAY_LAST(walked), search->goal))
        return true;
    if (judge_step(search, ARRAY_LAST(walked), to, reason))
        return ARRAY_PUSH(walked, to) || FAIL_NO_MEMORY(reason);
    practice_of(mode)->mistakes++;
    return false;
}

static bool is_on(const struct mode *mode, const struct mode_call *call)
{
    return mode_is_on(mode) || FAIL(call->error, "practice is off; the Learn menu turns it on");
}

static bool answer(struct mode *mode, const struct mode_call *call)
{
    int number;
    if (!*call->arguments)
        return answer_step(mode, call->cursor, call->error);
    if (!parse_number(call->arguments, 0, 9999999, &number, call->error))
        return false;
    return answer_number(mode, call->cursor, number, call->error);
}

static bool take_key(struct mode *mode, const struct event *event, struct point cursor)
{
    struct practice *practice = practice_of(mode);
    size_t length = strlen(practice->typed);
    if (event->key[0] >= '0' && event->key[0] <= '9') {
        TEXT_APPEND(practice->typed, "%s", event->key);
        return true;
    }
    if (event_is_key(event, "Backspace")) {
        practice->typed[length - (length > 0)] = '\0';
        return true;
    }
    /* As in a spreadsheet, moving on submits the number. A wrong one keeps the cursor there. */
    bool enters = event_is_key(event, "Enter");
    struct error error;
    bool is_wrong = (enters || (length > 0 && !event_is_key(event, "Esc"))) &&
                    !answer(mode, &(struct mode_call){practice->typed, cursor, &error});
    if (is_wrong)
        mode_complain(mode, &error);
    practice->typed[0] = '\0';
    return enters || is_wrong;
}

static void add_entry(const struct scene *scene, struct point at, enum role role, int number)
{
    scene->fill(scene, rect_at(at), INK(role));
    scene->label(scene, at, tile_of_text(role, NULL, number));
}

/* Draws the student's answers so far. */
static void give_foreground(const struct mode *mode, int pane, const struct scene *scene)
{
    const struct practice *practice = practice_of(mode);
    const struct search *search = search_of(mode);
    scene->path(scene, practice->walked.items, practice->walked.count, INK(ROLE_PATH));
    for (int i = 0; i < practice->walked.count; i++) {
        struct point at = practice->walked.items[i];
        int number = search->algorithm->number(search, space_index(&search->space, at));
        scene->label(scene, at, tile_of_text(ROLE_PATH, NULL, number));
    }
    search_give_foreground(mode, pane, scene);
    for (int i = 0; i < practice->found.count; i++)
        add_entry(scene, practice->found.items[i], ROLE_PATH,
                  notation_value(search->notation, practice->ring + 1));
    if (practice->typed[0])
        add_entry(scene, scene->cursor, ROLE_SELECTION, (int)strtol(practice->typed, NULL, 10));
}

static void give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    search_give_scene(mode, pane, scene);
    if (!scene->is_minimap)
        give_foreground(mode, pane, scene);
}

/* Replaces narration that would reveal answers, except in an export, where nobody can answer. */
static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    const struct practice *practice = practice_of(mode);
    const path_t *walked = &practice->walked;
    int left = count_cells_left(practice);
    search_narrate(mode, narration, cursor);
    if (narration->is_for_file)
        return;
    TEXT_FORMAT(narration->heading, "Practice");
    if (is_found(practice, cursor))
        TEXT_FORMAT(narration->cell, CELL_FORMAT " is %d, as you have answered.",
                    CELL_NAME(narration, cursor),
                    notation_value(search_of(mode)->notation, practice->ring + 1));
    narration->lit_lines = 0;
    narration->sentence[0] = '\0';
    TEXT_FORMAT(narration->progress, "%d mistake%s", practice->mistakes,
                text_plural(practice->mistakes));
    if (left > 0)
        NARRATE(narration,
                "Move to a cell of the next ring, and type its number. You have %d cell%s to go.",
                left, text_plural(left));
    else if (search_of(mode)->outcome != OUTCOME_FOUND)
        NARRATE(narration, "The wave is complete, and there is no path.");
    else if (walked->count == 0 || !point_equal(ARRAY_LAST(walked), search_of(mode)->goal))
        NARRATE(narration,
                "Now walk from A to B. Move to each cell of the path in turn, and press Enter.");
    else
        NARRATE(narration, "You found a shortest path of %d step%s, with %s.", path_steps(walked),
                text_plural(path_steps(walked)), narration->progress);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    static const struct hints answering = {{
        {ARROW_COMMANDS, "move", 1, "arrows"},
        {NULL, "number", 0, "0-9"},
        {NULL, "answer", 0, "Enter"},
        {"step", "show me", .rank = 2},
        {"cancel", "stop", .rank = 0},
    }};
    search_summarise(mode, summary);
    summary->badge = "PRACTICE";
    summary->hints = answering;
}

const struct mode_kind practice_mode = {
    .size = sizeof(struct practice),
    .base = &search_mode,
    .click = CLICK_POINTS,
    .commands = (const struct mode_command[]){{"answer", answer, is_on}, {0}},
    .follow = follow,
    .outline = outline,
    .give_scene = give_scene,
    .give_foreground = give_foreground,
    .narrate = narrate,
    .hear = hear,
    .copy = copy,
    .take_key = take_key,
    SEARCH_OPERATIONS,
    .summarise = summarise,
    .hides_answers = true,
    .accepts = "compare crowd practice arrows values",
};
