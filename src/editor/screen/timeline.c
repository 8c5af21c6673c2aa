/* Draws the timeline. */
#include "editor/screen/parts.h"

static void describe_pace(const struct editor *editor, char *text, size_t size)
{
    const struct mode *mode = editor_shown(editor);
    text_append(text, size, "%s ",
                editor->playback.is_playing           ? "playing"
                : mode_status(mode).work != WORK_NONE ? "working"
                                                      : "paused");
    if (mode->kind->shows_agents)
        text_append(text, size, "%g s/tick", editor->modes.preferences.tick_length / 1000.0);
    else
        text_append(text, size, "%d/s", editor->modes.preferences.speed);
}

void timeline_draw(const struct editor *editor, struct canvas *canvas, const struct layout *layout,
                   const char *progress)
{
    const struct mode *mode = editor_shown(editor);
    struct mode_status status = mode_status(mode);
    struct rect track = layout->track;
    int last = status.last_frame;
    int knob = layout_track_column(track, status.frame, last);

    canvas_text(canvas, (struct point){layout->timeline.x + 1, track.y}, BOLD_PEN(ROLE_PLAIN),
                editor->playback.is_playing ? "‖" : "▶");
    for (struct point at = {track.x, track.y}; at.x < track.x + track.width; at.x++) {
        int frame = layout_track_frame(track, at.x, last);
        struct pen pen = PEN(mode_frame_style(mode, frame).role);
        if (at.x == knob)
            canvas_text(canvas, at, BOLD_PEN(ROLE_PLAIN), "●");
        else
            canvas_text(canvas, at, pen, at.x < knob ? "━" : "╌");
    }

    const findings_t *faults = mode_outline(mode).faults;
    for (int i = 0; faults && i < faults->count; i++) {
        struct point at = {layout_track_column(track, faults->items[i].tick, last), track.y};
        if (at.x != knob)
            canvas_text(canvas, at, BOLD_PEN(ROLE_WARNING), "×");
    }

    char speed[32] = "";
    describe_pace(editor, speed, sizeof speed);
    struct point label = {track.x + track.width + 2, track.y};
    struct point end = canvas_text(canvas, label, BOLD_PEN(ROLE_PLAIN), progress);
    struct point right = {layout->timeline.x + layout->timeline.width - 1 - (int)strlen(speed),
                          track.y};
    if (right.x > end.x)
        canvas_text(canvas, right, PEN(ROLE_QUIET), speed);
}
