#include "mouse/mouse_player.h"

#include <string.h>

static void discard(struct precomputed *base)
{
    mouse_run_free(&mouse_player_of(&base->mode)->run);
}

static bool run(struct precomputed *base, struct error *error)
{
    struct mouse_player *player = mouse_player_of(&base->mode);
    player->run = (struct mouse_run){base->mode.argument,     &base->room.grid,
                                     mouse_goal(&base->room), true,
                                     player->resets,          .reset_count = player->reset_count};
    if (!mouse_check_maze(&base->room, error) || !mouse_run(&player->run, error))
        return false;
    base->last_frame = player->run.history.count - 1;
    return true;
}

static void seek(struct mode *mode, int frame)
{
    struct mouse_run *run = &mouse_player_of(mode)->run;
    precomputed_seek(mode, frame);
    drawings_seek(&run->session.drawings, run->history.items[mode_status(mode).frame].strokes);
}

static void follow(struct mode *mode)
{
    struct mouse_player *player = mouse_player_of(mode);
    /* The cursor starts in the middle, where it would hide the goal, so move it to a corner. */
    if (!player->has_placed_cursor)
        mode->context->requests = (struct mode_requests){.moves_cursor = true, .cursor = {1, 1}};
    player->has_placed_cursor = true;
    precomputed_follow(mode);
    if (mode_status(mode).is_ready)
        seek(mode, player->base.frame);
}

static void hear(struct mode *mode, enum mode_event event)
{
    struct mouse_player *player = mouse_player_of(mode);
    precomputed_hear(mode, event);
    if (event == MODE_NEW_ROOM) {
        player->reset_count = 0;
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
    return (struct mode_outline){"a micromouse", .keeps_panel = true, .hides_rulers = true};
}

static void notice(const struct mode *mode, struct notice *notice)
{
    const struct mouse_player *player = mouse_player_of(mode);
    struct mode_status now = mode_status(mode);
    if (now.work != WORK_NONE)
        NOTICE(notice, ROLE_ACCENT, "The program's run is %d%% done. Press %s to stop it.",
               now.percent, mode_key(mode, ":cancel"));
    else if (!now.is_ready)
        NOTICE(notice, ROLE_WARNING, "The program did not run: %s.", now.failure->text);
    else if (now.has_ended && player->run.ending.text[0])
        NOTICE(notice, ROLE_WARNING, "The run ends here: %s.", player->run.ending.text);
    else if (player->run.history.items[now.frame].is_reset_due)
        NOTICE(notice, ROLE_ACCENT, "The reset will happen when the program next calls wasReset.");
    else if (player->run.session.drawings.is_full)
        NOTICE(notice, ROLE_ACCENT,
               "The program has drawn too much, so its latest marks are not shown.");
    else
        NOTICE(notice, ROLE_QUIET, "Move the cursor to a square to read its text.");
}

static void summarise(const struct mode *mode, struct mode_summary *summary)
{
    struct point squares = maze_squares(&mode->context->room->grid);
    TEXT_FORMAT(summary->rules, "micromouse · %dx%d squares", squares.x, squares.y);
    notice(mode, &summary->notice);
    summary->hints = (struct hints){{{"play", "play", .rank = 1},
                                     {"step", "step", .rank = 1},
                                     {"back", "back", .rank = 5},
                                     {"rerun", "run again", .rank = 2},
                                     {"faster, slower", "speed", .rank = 4},
                                     {"wall", "wall", .rank = 5},
                                     {"quit", "quit", .rank = 3}}};
}

static struct frame_style frame_style(const struct mode *mode, int frame)
{
    return (struct frame_style){ROLE_ACCENT, .glides = true};
}

static bool rerun(struct mode *mode, const struct mode_call *call)
{
    precomputed_discard(mode);
    precomputed_of(mode)->frame = mouse_player_of(mode)->reset_count = 0;
    return true;
}

static bool can_reset(const struct mode *mode, const struct mode_call *call)
{
    return (mode_is_on(mode) && mode_status(mode).is_ready) ||
           FAIL(call->error, "no mouse has run");
}

/* Reruns the program from the beginning, with a reset requested at the current frame. */
static bool reset(struct mode *mode, const struct mode_call *call)
{
    struct mouse_player *player = mouse_player_of(mode);
    precomputed_discard(mode);
    while (player->reset_count > 0 && player->resets[player->reset_count - 1] >= player->base.frame)
        player->reset_count--;
    if (player->reset_count == MOST_RESETS)
        return FAIL(call->error, "a run has at most %d resets", MOST_RESETS);
    player->resets[player->reset_count++] = player->base.frame;
    return true;
}

const struct mode_kind mouse_mode = {
    .size = sizeof(struct mouse_player),
    .click = CLICK_POINTS,
    .commands =
        (const struct mode_command[]){{"rerun", rerun, NULL}, {"reset", reset, can_reset}, {0}},
    .follow = follow,
    .work = precomputed_work,
    .status = precomputed_status,
    .outline = outline,
    .seek = seek,
    .give_scene = mouse_give_scene,
    .narrate = mouse_narrate,
    .hear = hear,
    .copy = copy,
    .precomputation = &(const struct precomputation){run, .discard = discard},
    .summarise = summarise,
    .frame_style = frame_style,
};
