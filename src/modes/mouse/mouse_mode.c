#include "modes/mouse/mouse_player.h"

#include <string.h>

static bool is_wanted(const struct mode *mode)
{
    return mode->context->watched.mouse != NULL;
}

static void drop_run(struct mode *mode)
{
    struct mouse_player *player = mouse_player_of(mode);
    solving_free(&player->solving);
    mouse_run_free(&player->run);
    player->is_ready = false;
    player->trouble = (struct error){0};
}

static void run(void *context)
{
    struct mouse_player *player = context;
    const struct room *room = &player->solving.room;
    player->run = (struct mouse_run){player->mode.context->watched.mouse, &room->grid, true,
                                     player->resets, .reset_count = player->reset_count};
    player->is_ready =
        mouse_check_maze(room, &player->trouble) && mouse_run(&player->run, &player->trouble);
}

static struct mode_status status(const struct mode *mode)
{
    const struct mouse_player *player = mouse_player_of(mode);
    if (job_is_running(&player->solving.job))
        return (struct mode_status){.work = WORK_IN_JOB};
    if (!player->is_ready)
        return (struct mode_status){.trouble =
                                        player->trouble.text[0] ? player->trouble.text : NULL};
    int last = player->run.history.count - 1;
    int frame = min(player->frame, last);
    return (struct mode_status){
        true, NULL, WORK_NONE, frame, last, frame, .has_ended = frame == last};
}

static void seek(struct mode *mode, int frame)
{
    struct mouse_player *player = mouse_player_of(mode);
    player->frame = clamp(frame, 0, status(mode).last_frame);
    drawings_seek(&player->run.session.drawings, player->run.history.items[player->frame].strokes);
}

static void follow(struct mode *mode)
{
    struct mouse_player *player = mouse_player_of(mode);
    if (player->solving.revision != mode->context->changes->revision) {
        /* In the middle, where it begins, the cursor would hide the goal. */
        if (!player->has_placed_cursor)
            mode->context->news = (struct mode_news){.moves_cursor = true, .cursor = {1, 1}};
        player->has_placed_cursor = true;
        drop_run(mode);
        solving_start(&player->solving, mode->context, run, player);
    }
    if (job_wait(&player->solving.job, 0) && player->is_ready)
        seek(mode, player->frame);
}

static bool work(struct mode *mode)
{
    return !job_wait(&mouse_player_of(mode)->solving.job, 1);
}

static void hear(struct mode *mode, enum mode_event event)
{
    struct mouse_player *player = mouse_player_of(mode);
    if (event == MODE_GIVE_UP)
        job_stop(&player->solving.job);
    if (event == MODE_NEW_ROOM) {
        drop_run(mode);
        player->frame = player->reset_count = 0;
        player->has_placed_cursor = false;
    }
}

static bool copy(struct mode *to, const struct mode *from, struct error *error)
{
    mouse_player_of(to)->reset_count = mouse_player_of(from)->reset_count;
    memcpy(mouse_player_of(to)->resets, mouse_player_of(from)->resets,
           sizeof mouse_player_of(to)->resets);
    return true;
}

static struct mode_outline outline(const struct mode *mode)
{
    return (struct mode_outline){"a micromouse", "q ends that", .keeps_panel = true,
                                 .hides_rulers = true};
}

static void describe_rules(const struct mode *mode, char *text, size_t size)
{
    struct point squares = maze_squares(&mode->context->room->grid);
    text_format(text, size, "micromouse · %dx%d squares", squares.x, squares.y);
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct mouse_player *player = mouse_player_of(mode);
    struct mode_status now = status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The program is running, %d%% done. Esc stops it.",
               player->solving.job.percent);
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "Not run: %s.",
               now.trouble ? now.trouble : "there is not enough memory");
    else if (now.has_ended && player->run.ending.text[0])
        NOTICE(notice, ROLE_WARNING, "The run ends here: %s.", player->run.ending.text);
    else if (player->run.history.items[now.frame].is_reset_due)
        NOTICE(notice, ROLE_ACCENT, "A reset is waiting until the program asks wasReset.");
    else if (player->run.session.drawings.is_full)
        NOTICE(notice, ROLE_ACCENT, "It has drawn too much; the last of that is left out.");
    else
        NOTICE(notice, ROLE_QUIET, "The cursor tells a square's text, and z zooms in.");
}

static struct hints hints(const struct mode *mode)
{
    return (struct hints){{{"Space", "play", 0},
                           {". ,", "step", 1},
                           {"F6", "reset", 2},
                           {"F5", "run again", 2},
                           {"+ -", "speed", 3},
                           {"x", "wall", 5},
                           {"q", "quit", 4},
                           {"?", "help", 0}}};
}

static bool glides(const struct mode *mode, int frame)
{
    return true;
}

static bool rerun(struct mode *mode, const struct mode_call *call)
{
    drop_run(mode);
    mouse_player_of(mode)->frame = mouse_player_of(mode)->reset_count = 0;
    return true;
}

static bool can_rerun(const struct mode *mode, const struct mode_call *call)
{
    return is_wanted(mode) ||
           FAIL(call->error,
                "no program is watched; only the subcommands check and mouse start one");
}

static bool can_reset(const struct mode *mode, const struct mode_call *call)
{
    return (is_wanted(mode) && status(mode).is_ready) || FAIL(call->error, "no mouse has run");
}

/* The program runs again, and is told of the reset when it has come this far. */
static bool reset(struct mode *mode, const struct mode_call *call)
{
    struct mouse_player *player = mouse_player_of(mode);
    drop_run(mode);
    while (player->reset_count > 0 && player->resets[player->reset_count - 1] >= player->frame)
        player->reset_count--;
    if (player->reset_count == MOST_RESETS)
        return FAIL(call->error, "a run has at most %d resets", MOST_RESETS);
    player->resets[player->reset_count++] = player->frame;
    return true;
}

static const struct primer primer = {"Watch the mouse",
                                     {{"Space", "play or pause", 0},
                                      {". ,", "step forward or back", 0},
                                      {"Home End", "jump to the start or the end", 0},
                                      {"+ -", "play faster or slower", 0},
                                      {"F6", "reset the mouse here", 0},
                                      {"F5", "run it again, after a change", 0},
                                      {"Ctrl-N", "go on to the next maze", 0},
                                      {"P", "show or hide its log", 0},
                                      {":picture", "write this as a picture", 0},
                                      {":movie", "write the run as a GIF", 0}}};

const struct mode_kind mouse_mode = {
    .size = sizeof(struct mouse_player),
    .click = CLICK_POINTS,
    .primer = &primer,
    .commands = (const struct mode_command[]){{"rerun", rerun, can_rerun},
                                              {"reset", reset, can_reset},
                                              {0}},
    .is_wanted = is_wanted,
    .follow = follow,
    .work = work,
    .status = status,
    .outline = outline,
    .describe_rules = describe_rules,
    .notice = notice,
    .hints = hints,
    .seek = seek,
    .give_scene = mouse_give_scene,
    .narrate = mouse_narrate,
    .hear = hear,
    .copy = copy,
    .free = drop_run,
    .glides = glides,
};
