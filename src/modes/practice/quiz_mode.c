/*
 * Practice for a search that closes one cell at a time, such as A*. At each step the student picks
 * the cell that is closed next, and then types its values (g, h or f, depending on the algorithm).
 * Each answer is checked against a finished search.
 */
#include <math.h>

#include "base/scan.h"
#include "modes/search/search_mode.h"

struct quiz {
    struct mode mode;
    bool has_begun;
    unsigned long revision; /* the room's revision; an edit restarts the step */
    int step;               /* how many cells are closed */
    bool is_picked;         /* the student has picked the next cell */
    int values_given;       /* how many of that cell's values have been answered */
    char typed[12];
    int mistakes;
};

static struct quiz *quiz_of(const struct mode *mode)
{
    return (struct quiz *)mode;
}

static const struct search *search_of(const struct mode *mode)
{
    return &searches_of(mode)->panes[0].search;
}

static const struct examination *examination_of(const struct mode *mode)
{
    return search_of(mode)->algorithm->examination;
}

static bool is_over(const struct mode *mode)
{
    return quiz_of(mode)->step == search_of(mode)->steps;
}

static struct expansion next_of(const struct mode *mode)
{
    return examination_of(mode)->expansion(search_of(mode), quiz_of(mode)->step + 1);
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_NEW_ROOM || event == MODE_HIDDEN)
        *quiz_of(mode) = (struct quiz){.mode = *mode};
}

static void point_at(struct mode *mode, int cell)
{
    mode->context->requests.moves_cursor = true;
    mode->context->requests.cursor = space_point(&search_of(mode)->space, cell);
}

/* The quiz begins with A on the open list. The path is shown only after the last step. */
static void follow(struct mode *mode)
{
    struct quiz *quiz = quiz_of(mode);
    struct searches *searches = searches_of(mode);
    searches_follow(mode);
    if (!mode_is_on(mode))
        return;
    if (!quiz->has_begun || searches->bookmark.phase < PHASE_MARK)
        searches->bookmark = (struct moment){PHASE_MARK, 1};
    if (!quiz->has_begun)
        point_at(mode, space_index(&search_of(mode)->space, search_of(mode)->start));
    quiz->has_begun = true;

    int step = search_frame_of(mode, 0).state.spread;
    if (step != quiz->step || quiz->revision != mode->context->changes->revision)
        *quiz = (struct quiz){*mode, true, mode->context->changes->revision, step,
                              .mistakes = quiz->mistakes};
}

static struct mode_outline outline(const struct mode *mode)
{
    struct mode_outline outline = search_outline(mode);
    outline.subject = "practice";
    return outline;
}

/*
 * Returns true if the pick is accepted. A cell that only loses a tie-break is accepted too, but the
 * quiz continues with the cell that the search chose.
 */
static bool pick(struct mode *mode, struct point at, struct error *reason)
{
    struct quiz *quiz = quiz_of(mode);
    struct search_frame frame = search_frame_of(mode, 0);
    const struct space *space = &search_of(mode)->space;
    int next = next_of(mode).cell;
    if (!space_can_stand(space, at))
        error_set(reason, "the robot cannot stand there, so that cell is never opened");
    else if (space_index(space, at) == next)
        message_set(&mode->context->requests.message, "That is right.");
    else if (examination_of(mode)->explain_choice(&frame.state, space_index(space, at), reason))
        message_set(&mode->context->requests.message, "%s", reason->text);
    else
        next = NO_CELL;
    quiz->is_picked = next != NO_CELL && space_can_stand(space, at);
    quiz->mistakes += !quiz->is_picked;
    if (quiz->is_picked)
        point_at(mode, next);
    return quiz->is_picked;
}

static double value_of(struct expansion expansion, char letter)
{
    return letter == 'g' ? expansion.g : letter == 'h' ? expansion.h : expansion.f;
}

/* Accepts an answer that is rounded to one decimal, or that uses 1.4 for a diagonal step. */
static bool is_near_enough(const struct search *search, double given, double right)
{
    static const double rounding = 0.051;
    if (!search_has_decimals(search))
        return fabs(given - right) < rounding;
    return given <= right + rounding && given >= right * 1.4 / SQRT2 - rounding;
}

/* Goes on to the next cell, if all the values of this one have been given. */
static bool close_if_done(struct mode *mode)
{
    struct quiz *quiz = quiz_of(mode);
    if (examination_of(mode)->letters(search_of(mode))[quiz->values_given])
        return false;
    searches_of(mode)->bookmark = (struct moment){PHASE_SPREAD, quiz->step + 1};
    follow(mode);
    return true;
}

static bool give_value(struct mode *mode, double given, struct error *reason)
{
    struct quiz *quiz = quiz_of(mode);
    struct search_frame frame = search_frame_of(mode, 0);
    const char *letters = examination_of(mode)->letters(search_of(mode));
    char letter = letters[quiz->values_given];
    if (!is_near_enough(search_of(mode), given, value_of(next_of(mode), letter))) {
        quiz->mistakes++;
        examination_of(mode)->explain_value(&frame.state, letter, reason);
        return FAIL_WITHIN(reason, "%c is not %g: ", letter, given);
    }
    quiz->values_given++;
    message_set(&mode->context->requests.message, "That is right%s.",
                close_if_done(mode) ? ", and it closes the cell" : "");
    return true;
}

/* Picks the cell at the cursor if none is picked yet, and checks any values, as in "3 4 7". */
static bool answer(struct mode *mode, const struct mode_call *call)
{
    const char *rest = call->arguments;
    int step = quiz_of(mode)->step;
    if (is_over(mode))
        return FAIL(call->error,
                    "the search is over; press %s to see its path, or %s to begin again",
                    mode_key(mode, ":play"), mode_key(mode, ":first"));
    if (!quiz_of(mode)->is_picked && !pick(mode, call->cursor, call->error))
        return false;
    close_if_done(mode);
    while (!scan_end(rest) && quiz_of(mode)->step == step) {
        double given;
        if (!scan_real(&rest, &given))
            return FAIL(call->error, "expected a number, not '%s'", call->arguments);
        if (!give_value(mode, given, call->error))
            return false;
    }
    return true;
}

static bool take_key(struct mode *mode, const struct event *event, struct point cursor)
{
    struct quiz *quiz = quiz_of(mode);
    size_t length = strlen(quiz->typed);
    bool is_point = length > 0 && (event_is_key(event, ".") || event_is_key(event, ","));
    if ((event->key[0] >= '0' && event->key[0] <= '9') || is_point) {
        TEXT_APPEND(quiz->typed, "%s", is_point ? "." : event->key);
        return true;
    }
    if (event_is_key(event, "Backspace")) {
        quiz->typed[length - (length > 0)] = '\0';
        return true;
    }
    char typed[sizeof quiz->typed];
    bool enters = event_is_key(event, "Enter") ||
                  (length > 0 && (event_is_key(event, "Space") || event_is_key(event, "Tab")));
    memcpy(typed, quiz->typed, sizeof typed);
    quiz->typed[0] = '\0';
    struct error error;
    if (enters && !answer(mode, &(struct mode_call){typed, cursor, &error}))
        mode_complain(mode, &error);
    return enters;
}

static void give_scene(const struct mode *mode, int pane, struct scene *scene)
{
    search_give_scene(mode, pane, scene);
    if (!quiz_of(mode)->is_picked)
        return;
    struct point at = space_point(&search_of(mode)->space, next_of(mode).cell);
    const char *letter =
        &examination_of(mode)->letters(search_of(mode))[quiz_of(mode)->values_given];
    static const char *const questions[] = {"f?", "g?", "h?"};
    scene->mark(scene, at, tile_of_text(ROLE_FRONTIER, questions[*letter - 'f'], NO_NUMBER));
}

static void ask_for_value(const struct mode *mode, struct narration *narration)
{
    const struct quiz *quiz = quiz_of(mode);
    const char *letters = examination_of(mode)->letters(search_of(mode));
    struct expansion next = next_of(mode);
    struct point at = space_point(&search_of(mode)->space, next.cell);
    NARRATE(narration, CELL_FORMAT " is next.", CELL_NAME(narration, at));
    for (int i = 0; i < quiz->values_given; i++)
        NARRATE(narration, " Its %c is %.*f.", letters[i],
                search_has_decimals(search_of(mode)) ? 2 : 0, value_of(next, letters[i]));
    NARRATE(narration, " Type its %c: %s_", letters[quiz->values_given], quiz->typed);
}

static void narrate(const struct mode *mode, struct narration *narration, struct point cursor)
{
    const struct quiz *quiz = quiz_of(mode);
    search_narrate(mode, narration, cursor);
    if (narration->is_for_file || searches_of(mode)->bookmark.phase > PHASE_SPREAD)
        return;
    TEXT_FORMAT(narration->heading, "Practice");
    narration->lit_lines = 0;
    narration->sentence[0] = '\0';
    TEXT_FORMAT(narration->progress, "%d mistake%s", quiz->mistakes, text_plural(quiz->mistakes));
    if (is_over(mode))
        NARRATE(narration, "You have finished, and closed %d cells with %s.", quiz->step,
                narration->progress);
    else if (quiz->is_picked)
        ask_for_value(mode, narration);
    else
        NARRATE(narration, "Which open cell is closed next? Move there, and press Enter.");
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    search_summarise(mode, summary);
    summary->badge = "PRACTICE";
    summary->hints =
        (struct hints){{{ARROW_COMMANDS, "move", 1, "arrows"},
                        {NULL, quiz_of(mode)->is_picked ? "answer" : "pick", 0, "Enter"},
                        {NULL, "value", 2, "0-9"},
                        {"step", "show me", .rank = 2},
                        {"cancel", "stop", .rank = 0}}};
    if (!quiz_of(mode)->is_picked || !search_status(mode).is_ready)
        return;
    /* Repeat the question in the status line, in case the side panel is hidden. */
    struct narration narration = {mode->context->room, .is_for_file = false};
    ask_for_value(mode, &narration);
    NOTICE(&summary->notice, ROLE_ACCENT, "%s", narration.sentence);
    summary->notice.follows_messages = true;
}

const struct mode_kind quiz_mode = {
    .size = sizeof(struct quiz),
    .base = &search_mode,
    .hides_answers = true,
    .click = CLICK_POINTS,
    .commands = (const struct mode_command[]){{"answer", answer, NULL}, {0}},
    .follow = follow,
    .outline = outline,
    .give_scene = give_scene,
    .give_foreground = search_give_foreground,
    .narrate = narrate,
    .hear = hear,
    .take_key = take_key,
    .summarise = summarise,
    .accepts = "compare crowd practice fine arrows values drift",
    SEARCH_OPERATIONS,
};
