/* The line for messages, and for what is wrong with the room. */
#include "editor/screen/parts.h"

#include <math.h>

#include "editor/editor.h"
#include "map/measure.h"

enum {
    LONGEST_MESSAGE_ROWS = 6
};

static void describe_zoom(const struct editor *editor, struct notice *notice)
{
    struct projection projection = layout_projection(editor);
    int stride = projection.scale.stride;
    int largest = mode_outline(editor_shown(editor)).largest_number;
    int wall = stride > 1
                   ? overview_cover(&editor->overview, (struct point){0, 0}, GRID_MAX_SIDE).wall
                   : 0;
    if (projection.frame.is_picture) {
        if (projection.scale.width == 1)
            NOTICE(notice, ROLE_QUIET, "Zoom in with z to read the numbers.");
    } else if (stride > 2 && 3 * wall > COVER_FULL)
        NOTICE(notice, ROLE_QUIET, "A pixel is %dx%d cells; z shows the finer walls.", stride,
               stride);
    else if (stride > 1)
        NOTICE(notice, ROLE_QUIET, "A pixel is %dx%d cells; z zooms in.", stride, stride);
    else if (!zoom_shows_numbers(projection.zoom))
        NOTICE(notice, ROLE_QUIET, "Zoom in with z to read the numbers.");
    else if (text_digit_count(largest) >= projection.scale.width)
        NOTICE(notice, ROLE_QUIET, "' stands for the first digits of a number. Zoom in with z.");
}

/* Describes the current shape, selection, clip or proposal. Returns false if there is none. */
static bool describe_tool(const struct editor *editor, struct notice *notice)
{
    static const char *const names[TOOL_AGENT + 1] = {
        [TOOL_LINE] = "Line",        [TOOL_RECTANGLE] = "Rectangle", [TOOL_BLOCK] = "Block",
        [TOOL_SELECT] = "Selection", [TOOL_PASTE] = "Pasting",       [TOOL_STAMP] = "Stamp",
        [TOOL_MOVE] = "Moving"};
    const struct room *room = &editor->document.room;
    const struct tool *tool = &editor->tool;
    struct rect area = tool_area(editor);
    char *text = notice->words.text;
    size_t size = sizeof notice->words.text;
    if (tool->kind == TOOL_PROPOSAL)
        NOTICE(notice, ROLE_ACCENT, "%s.", tool->proposal.words);
    if (!names[tool->kind])
        return tool->kind == TOOL_PROPOSAL;
    NOTICE(notice, ROLE_ACCENT, "%s ", names[tool->kind]);
    measure_describe_size(room, rect_size(area), text, size);
    if (tool->kind == TOOL_LINE && world_is_known(&room->world) && min(area.width, area.height) > 1)
        text_append(text, size, ", %.3g m long",
                    hypot(area.width, area.height) * room->world.resolution);
    if (tool->kind > TOOL_SELECT && tool->options.transparent)
        text_append(text, size, ", walls only");
    return true;
}

/* Describes the current state. A message, by contrast, reports something that has just happened. */
static struct notice describe_state(const struct editor *editor, const char *sentence)
{
    struct notice state = {0};
    if (describe_tool(editor, &state))
        return state;
    describe_zoom(editor, &state);
    if (*sentence && (!state.words.text[0] || mode_status(editor_shown(editor)).frame > 0))
        NOTICE(&state, ROLE_PLAIN, "%s", sentence);
    struct notice notice = mode_summary(editor_shown(editor)).notice;
    if (notice.words.text[0])
        state = notice;
    return state;
}

/* Draws a notice that ends on `row` and grows upwards. Returns the number of rows used. */
static int draw_notice(const struct notice *notice, struct canvas *canvas, struct rect row)
{
    const char *text = notice->words.text;
    bool is_sentence = notice->role == ROLE_PLAIN;
    int rows = clamp(canvas_paragraph_height(text, row.width - 2), 1,
                     is_sentence ? 1 : LONGEST_MESSAGE_ROWS);
    struct rect box = {row.x, row.y + 1 - rows, row.width, rows};
    canvas_fill(canvas, box, INK(ROLE_PLAIN));
    if (is_sentence)
        canvas_text_within(canvas, (struct point){box.x + 1, box.y}, BOLD_PEN(ROLE_PLAIN), text,
                           box.width - 1);
    else
        canvas_paragraph(
            canvas, rect_inset(box, 1, 0),
            PEN_IF(notice->role, notice->role == ROLE_WARNING || notice->role == ROLE_ACCENT),
            text);
    return rows;
}

/* Draws the pen's options and the cursor's position at the right, in at most `spare` columns. */
static void draw_cursor(const struct editor *editor, struct canvas *canvas, struct rect row,
                        int spare)
{
    static const char *const mirrors[] = {"", "mirror left-right  ", "mirror top-bottom  ",
                                          "mirror both ways  "};
    const struct drawing_options *options = &editor->tool.options;
    const struct room *room = &editor->document.room;
    struct position metres = world_position(&room->world, room->grid.height, editor->cursor);
    char pen[48] = "";
    char place[96];
    if (options->pen > 1)
        TEXT_FORMAT(pen, "pen %d  ", options->pen);
    TEXT_APPEND(pen, "%s", mirrors[options->symmetry]);
    if ((int)strlen(pen) - 2 > spare)
        pen[0] = '\0';
    spare -= (int)strlen(pen);

    TEXT_FORMAT(place, "cursor %d,%d", editor->cursor.x, room_name(room, editor->cursor).y);
    if (world_is_known(&room->world))
        TEXT_APPEND(place, "  %.2fm,%.2fm", metres.x, metres.y);
    /* If both do not fit, keep the metres, since the panel also names the cell. */
    const char *shown = (int)strlen(place) > spare && world_is_known(&room->world)
                            ? strrchr(place, ' ') + 1
                            : place;
    if ((int)strlen(shown) > spare)
        shown = "";
    struct point at = {row.width - 1 - (int)(strlen(pen) + strlen(shown)) + (*shown ? 0 : 2),
                       row.y};
    canvas_text(canvas, canvas_text(canvas, at, BOLD_PEN(ROLE_ACCENT), pen), PEN(ROLE_QUIET),
                shown);
}

void status_draw(const struct editor *editor, struct canvas *canvas, struct rect area,
                 const char *sentence)
{
    struct notice state = describe_state(editor, sentence);
    struct notice message = {editor->message_is_error ? ROLE_WARNING : ROLE_GOOD,
                             .words = editor->message};
    enum work work = mode_status(editor_shown(editor)).work;
    /* A message must not hide a job's progress or a state that it caused, so each gets a line. */
    bool shows_state =
        !message.words.text[0] || work == WORK_IN_JOB || work == WORK_IN_LONG_JOB ||
        (!editor->message_is_error && (state.role == ROLE_WARNING || state.follows_messages));
    struct rect row = area;
    if (shows_state)
        row.y -= draw_notice(&state, canvas, row);
    if (message.words.text[0])
        draw_notice(&message, canvas, row);
    draw_cursor(editor, canvas, area,
                area.width - 4 - canvas_text_width((shows_state ? state : message).words.text));
}
