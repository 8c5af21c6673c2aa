/* Commands that play, step and seek. */
#include "editor/commands/arguments.h"

#include "base/scan.h"

/* The variant is the direction. */
static bool step(struct editor *editor, const struct call *call)
{
    int count;
    if (!call_count(call, &count))
        return false;
    playback_step(&editor->playback, editor_mode(editor), call->variant * count);
    return true;
}

static bool first(struct editor *editor, const struct call *call)
{
    playback_seek(&editor->playback, editor_mode(editor), 0);
    return true;
}

static bool last(struct editor *editor, const struct call *call)
{
    struct mode *mode = editor_mode(editor);
    playback_seek(&editor->playback, mode, INT_MAX);
    if (mode_status(mode).is_endless)
        editor_say(editor, "roaming has no end; :seek N goes on to tick N");
    return true;
}

static bool seek(struct editor *editor, const struct call *call)
{
    int frame;
    if (!parse_number(call->arguments, 0, 999999999, &frame, call->error))
        return false;
    playback_seek(&editor->playback, editor_mode(editor), frame);
    return true;
}

static bool play(struct editor *editor, const struct call *call)
{
    int count;
    if (!call_count(call, &count))
        return false;
    if (editor->playback.is_playing && !*call->arguments)
        playback_pause(&editor->playback, editor_mode(editor));
    else
        playback_play(&editor->playback, editor_mode(editor), *call->arguments ? count : INT_MAX);
    return true;
}

static bool change_speed(struct editor *editor, const struct call *call)
{
    playback_change_speed(editor_shown(editor), call->variant);
    return true;
}

static const struct command commands[] = {
    {"play", "[N]", "Play or pause; or play N steps", play, .keys = {"Space"},
     .synonyms = "animate run start stop"},
    {"step", "[N]", "Step forward", step, +1, .keys = {".", "PgDn"}},
    {"back", "[N]", "Step back", step, -1, .keys = {",", "PgUp"}},
    {"first", NULL, "Jump to the beginning", first, .keys = {"Home"},
     .synonyms = "rewind reset restart"},
    {"last", NULL, "Jump to the end", last, .keys = {"End"}, .synonyms = "finish solve"},
    {"seek", "N", "Jump to a frame or tick, counted from 0", .run = seek},
    {"faster", NULL, "Play faster", change_speed, +1, .keys = {"+", "="}, .synonyms = "speed"},
    {"slower", NULL, "Play slower", change_speed, -1, .keys = {"-"}, .synonyms = "speed"},
    {0},
};

const struct command_group playback_commands = {"Playback", .commands = commands};
