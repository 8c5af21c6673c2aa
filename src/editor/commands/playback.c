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
        editor_say(editor, "Agents that roam never finish. This is the furthest tick so far.");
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
    editor->hides_cursor |= editor->playback.is_playing && editor->tool.kind == TOOL_NONE;
    return true;
}

static bool change_speed(struct editor *editor, const struct call *call)
{
    const struct preferences *preferences = &editor->modes.preferences;
    playback_change_speed(editor_shown(editor), call->variant);
    if (editor_shown(editor)->kind->shows_agents)
        editor_say(editor, "Each tick now lasts %g s.", preferences->tick_length / 1000.0);
    else
        editor_say(editor, "The speed is now %d step%s a second.", preferences->speed,
                   text_plural(preferences->speed));
    return true;
}

static const struct command commands[] = {
    {"play", "[N]", "Play the algorithm's steps one after another, or pause", play,
     .synonyms = "animate run start stop", .label = "Play or pause"},
    {"step", "[N]", "Show the algorithm's next step", step, +1, .label = "Step forward"},
    {"back", "[N]", "Go back one step", step, -1, .label = "Step back"},
    {"first", NULL, "Go back to the room as it was before the first step", first,
     .synonyms = "rewind reset restart", .label = "Go to the start"},
    {"last", NULL, "Skip to the finished path", last, .synonyms = "finish solve",
     .label = "Go to the end"},
    {"seek", "N", "Go to the step or tick with this number, counted from 0", .run = seek,
     .label = "Go to a step"},
    {"faster", NULL, "Play faster", change_speed, +1, .synonyms = "speed", .label = "Faster"},
    {"slower", NULL, "Play slower", change_speed, -1, .synonyms = "speed", .label = "Slower"},
    {0},
};

const struct command_group playback_commands = {"Playback", .commands = commands};
