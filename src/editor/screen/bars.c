/* Draws the timeline and parts of the title bar. */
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

void title_describe_rules(const struct editor *editor, const struct layout *layout, char *text,
                          size_t size)
{
    if (layout->has_short_timeline) {
        describe_pace(editor, text, size);
        text_append(text, size, " · ");
    }
    view_describe_rules(editor_shown(editor), text, size);
}

int brush_draw(const struct editor *editor, struct canvas *canvas, struct rect row)
{
    static const char label[] = " brush ";
    enum cell brush = editor->tool.brush;
    char name[16] = "";
    if (cell_is_terrain(brush))
        TEXT_FORMAT(name, " cost %d", brush);
    else if (brush == CELL_UNKNOWN)
        TEXT_FORMAT(name, " unknown");

    int width = min(row.width, (int)(strlen(label) + 2 + strlen(name) + 1));
    struct point at = {row.x + row.width - width, row.y};
    struct ink swatch = ink_toned(tile_of_ground((struct point){0, 0}, brush).fill, TONE_BARE);
    canvas_fill(canvas, (struct rect){at.x, at.y, width, 1}, INK(ROLE_BAR));
    at = canvas_text(canvas, at, PEN(ROLE_PLAIN), label);
    canvas_fill(canvas, (struct rect){at.x, at.y, 2, 1}, swatch);
    canvas_text(canvas, (struct point){at.x + 2, at.y}, BOLD_PEN(ROLE_ACCENT), name);
    return width;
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
    if (right.x > end.x && !layout->has_short_timeline)
        canvas_text(canvas, right, PEN(ROLE_QUIET), speed);
}
