#include "teach/watch/watch.h"

#include "base/progress.h"

static void discard(struct precomputed *base)
{
    struct watch *watch = watch_of(&base->mode);
    test_case_free(&watch->test_case);
    for (int i = 0; i < SIDES; i++) {
        free(watch->sides[i].frames);
        free(watch->sides[i].values);
        watch->sides[i] = (struct side){0};
    }
}

/* This cannot be interrupted, so a program that the user stopped still shows how far it got. */
static bool lay_out(struct watch *watch, struct error *error)
{
    struct progress unwatched;
    progress_begin(&unwatched, (struct watcher){0});
    bool is_laid_out = watch_lay_out(watch);
    progress_end(&unwatched);
    return is_laid_out || FAIL_NO_MEMORY(error);
}

static bool run(struct precomputed *base, struct error *error)
{
    struct watch *watch = watch_of(&base->mode);
    const struct assignment *assignment = base->mode.argument;
    return test_case_prepare(&watch->test_case, assignment, &base->room, base->limits.seconds,
                             error) &&
           test_case_run(&watch->test_case, assignment->program.seconds, error) &&
           lay_out(watch, error);
}

static const struct precomputation precomputation = {run, discard, .stays_at_end = true};

static void hear(struct mode *mode, enum mode_event event)
{
    precomputed_hear(mode, event);
    if (event == MODE_NEW_ROOM)
        precomputed_of(mode)->frame = INT_MAX;
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"a program that you are watching", .panes = SIDES,
                                 .keeps_panel = true};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = mode_status(mode);
    const struct test_case *test_case = &watch_of(mode)->test_case;
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The program is running. Press %s to stop it.",
               mode_key(mode, ":cancel"));
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "The program did not run: %s.", now.failure->text);
    else if (test_case->status == TEST_CASE_PASSED)
        NOTICE(notice, ROLE_GOOD, "The answer is right.");
    else
        NOTICE(notice, ROLE_WARNING, "The answer is wrong: %s.", test_case->fault.text);
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    const struct assignment *assignment = mode->argument;
    TEXT_FORMAT(summary->rules, "check %s · ", task_words[assignment->task]);
    mode_summary_add_moves(summary, assignment_rules(assignment, mode->context->room));
    notice(mode, &summary->notice);
    summary->hints =
        (struct hints){{{"rerun", "run again", .rank = 0},
                        {"play", "play", .rank = 1},
                        {"step", "step", .rank = 1},
                        {"back", "back", .rank = 5},
                        {"conflict next", "next difference", .rank = 4},
                        {"wall", "wall", .rank = 3},
                        {mode->kind->shows_agents ? "agent" : "start, goal",
                         mode->kind->shows_agents ? "add an agent" : "place", .rank = 5},
                        {"quit", "quit", .rank = 3}}};
}

static bool rerun(struct mode *mode, const struct mode_call *call)
{
    precomputed_discard(mode);
    return true;
}

static bool can_rerun(const struct mode *mode, const struct mode_call *call)
{
    return mode_is_on(mode) ||
           FAIL(call->error,
                "no program is being watched; start one with wavefront check or wavefront mouse");
}

static bool can_show_difference(const struct mode *mode, const struct mode_call *call)
{
    if (!mode_is_on(mode))
        return FAIL(call->error, NO_WHOLE_PLAN);
    return (mode_status(mode).is_ready && point_is_placed(watch_of(mode)->difference)) ||
           FAIL(call->error, "no cell of the answer is wrong");
}

static bool show_difference(struct mode *mode, const struct mode_call *call)
{
    struct mode_requests *requests = &mode->context->requests;
    precomputed_seek(mode, watch_of(mode)->difference_frame);
    requests->pauses = requests->moves_cursor = true;
    requests->cursor = watch_of(mode)->difference;
    return true;
}

static const struct mode_command commands[] = {
    {"rerun", rerun, can_rerun}, {"conflict", show_difference, can_show_difference}, {0}};

#define WATCH_OPERATIONS                                                                           \
    .size = sizeof(struct watch), .precomputation = &precomputation, .commands = commands,         \
    .outline = outline, .summarise = summarise, .give_scene = watch_give_scene,                    \
    .narrate = watch_narrate, .hear = hear, PRECOMPUTED_OPERATIONS

const struct mode_kind watch_mode = {WATCH_OPERATIONS};
const struct mode_kind watch_agents_mode = {WATCH_OPERATIONS, .shows_agents = true};
