#include "modes/watch/watch.h"

#include "base/progress.h"

static bool is_wanted(const struct mode *mode)
{
    const struct assignment *assignment = mode->context->watched.assignment;
    return assignment && (assignment->task == TASK_AGENTS) == mode->kind->shows_agents;
}

static void drop_run(struct mode *mode)
{
    struct watch *watch = watch_of(mode);
    solving_free(&watch->solving);
    trial_free(&watch->trial);
    for (int i = 0; i < SIDES; i++) {
        free(watch->sides[i].frames);
        free(watch->sides[i].values);
        watch->sides[i] = (struct side){0};
    }
    watch->is_ready = false;
    watch->trouble = (struct error){0};
}

/* This is not interrupted, so a program that the user has stopped still shows how far it got. */
static bool lay_out(struct watch *watch, struct error *error)
{
    struct progress unwatched;
    progress_begin(&unwatched, (struct watcher){0});
    bool is_laid_out = watch_lay_out(watch);
    progress_end(&unwatched);
    return is_laid_out || FAIL_NO_MEMORY(error);
}

static void run(void *context)
{
    struct watch *watch = context;
    const struct assignment *assignment = watch->mode.context->watched.assignment;
    watch->is_ready = trial_prepare(&watch->trial, assignment, &watch->solving.room,
                                    watch->solving.limits.seconds, &watch->trouble) &&
                      trial_run(&watch->trial, assignment->program.seconds, &watch->trouble) &&
                      lay_out(watch, &watch->trouble);
}

static void follow(struct mode *mode)
{
    struct watch *watch = watch_of(mode);
    if (watch->solving.revision != mode->context->changes->revision) {
        drop_run(mode);
        solving_start(&watch->solving, mode->context, run, watch);
    }
    job_wait(&watch->solving.job, 0);
}

static bool work(struct mode *mode)
{
    return !job_wait(&watch_of(mode)->solving.job, 1);
}

static void hear(struct mode *mode, enum mode_event event)
{
    if (event == MODE_GIVE_UP)
        job_stop(&watch_of(mode)->solving.job);
    if (event == MODE_NEW_ROOM)
        watch_of(mode)->frame = INT_MAX;
}

static struct mode_status status(const struct mode *mode)
{
    const struct watch *watch = watch_of(mode);
    if (job_is_running(&watch->solving.job))
        return (struct mode_status){.work = WORK_IN_JOB};
    if (!watch->is_ready)
        return (struct mode_status){.trouble = watch->trouble.text[0] ? watch->trouble.text : NULL};
    int frame = watch_frame(watch);
    return (struct mode_status){true,
                                NULL,
                                WORK_NONE,
                                frame,
                                watch->last_frame,
                                frame,
                                .has_ended = frame == watch->last_frame};
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"a program that is watched", "q ends that", .panes = SIDES,
                                 .keeps_panel = true};
}

static void describe_rules(const struct mode *mode, char *text, size_t size)
{
    const struct assignment *assignment = mode->context->watched.assignment;
    text_append(text, size, "check %s · ", task_words[assignment->task]);
    mode_describe_moves(assignment_rules(assignment, mode->context->room), text, size);
}

static void notice(const struct mode *mode, struct notice *notice)
{
    struct mode_status now = status(mode);
    const struct trial *trial = &watch_of(mode)->trial;
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The program is running. Esc stops it.");
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "Not run: %s.",
               now.trouble ? now.trouble : "there is not enough memory");
    else if (trial->status == TRIAL_PASSED)
        NOTICE(notice, ROLE_GOOD, "The answer is right.");
    else
        NOTICE(notice, ROLE_WARNING, "Wrong: %s.", trial->fault.text);
}

static struct hints hints(const struct mode *mode)
{
    return (struct hints){
        {{"F5", "run again", 0},
         {"Space", "play", 1},
         {". ,", "step", 2},
         {"}", "difference", 4},
         {"x", "wall", 3},
         {mode->kind->shows_agents ? "A" : "a b", mode->kind->shows_agents ? "agent" : "put", 5},
         {"q", "quit", 4},
         {"?", "help", 0}}};
}

static void seek(struct mode *mode, int frame)
{
    struct watch *watch = watch_of(mode);
    watch->frame = frame >= watch->last_frame ? INT_MAX : max(0, frame);
}

static bool rerun(struct mode *mode, const struct mode_call *call)
{
    drop_run(mode);
    return true;
}

static bool can_show_difference(const struct mode *mode, const struct mode_call *call)
{
    if (!is_wanted(mode))
        return FAIL(call->error, NO_WHOLE_PLAN);
    return (status(mode).is_ready && point_is_placed(watch_of(mode)->difference)) ||
           FAIL(call->error, "no cell of the answer is at fault");
}

static bool show_difference(struct mode *mode, const struct mode_call *call)
{
    struct mode_news *news = &mode->context->news;
    seek(mode, watch_of(mode)->difference_frame);
    news->pauses = news->moves_cursor = true;
    news->cursor = watch_of(mode)->difference;
    return true;
}

static const struct mode_command commands[] = {
    {"rerun", rerun, NULL}, {"conflict", show_difference, can_show_difference}, {0}};

static const struct primer primer = {"Watch your program",
                                     {{"F5", "run it again, after a change", 0},
                                      {"Space", "play its visits, or pause", 0},
                                      {". ,", "step forward or back", 0},
                                      {"Home End", "jump to the start or the end", 0},
                                      {"}", "go to the first difference", 0},
                                      {"+ -", "play faster or slower", 0},
                                      {"a b", "put A or B at the cursor", 0},
                                      {"m", "judge with diagonals or without", 0},
                                      {"P", "show or hide its log", 0},
                                      {":picture", "write both as a picture", 0}}};

#define WATCH_OPERATIONS                                                                           \
    .size = sizeof(struct watch), .primer = &primer, .commands = commands, .is_wanted = is_wanted, \
    .follow = follow, .work = work, .status = status, .outline = outline,                          \
    .describe_rules = describe_rules, .notice = notice, .hints = hints, .seek = seek,              \
    .give_scene = watch_give_scene, .narrate = watch_narrate, .narrate_pane = watch_narrate_pane,  \
    .hear = hear, .free = drop_run

const struct mode_kind watch_mode = {WATCH_OPERATIONS};

const struct mode_kind watch_agents_mode = {WATCH_OPERATIONS, .shows_agents = true,
                                            .agents = mode_room_agents,
                                            .agent_place = mode_errand_place};
