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
    struct scale scale = projection.scale;
    const char *key = editor_key(editor, ":zoom in");
    int digits = text_digit_count(mode_outline(editor_shown(editor)).largest_number);
    if (scale.stride > 1 && !projection.frame.is_picture)
        NOTICE(notice, ROLE_QUIET, "Each dot is %dx%d cells. Press %s to zoom in.", scale.stride,
               scale.stride, key);
    else if (projection.frame.is_picture ? scale.width == 1 : max(2, digits) >= scale.width)
        NOTICE(notice, ROLE_QUIET, "Press %s to zoom in and read the numbers.", key);
}

/* Explains the chosen item, or says why it cannot be used now. */
static void describe_menu(const struct menu *menu, struct notice *notice)
{
    if (menu->items.count == 0)
        return;
    const struct menu_item *item = &menu->items.items[menu->chosen];
    if (item->objection[0])
        NOTICE(notice, ROLE_QUIET, "Not now: %s.", item->objection);
    else
        NOTICE(notice, ROLE_PLAIN, "%s.", item->help);
}

/* Describes the current shape, selection, clip or proposal. Returns false if there is none. */
static bool describe_tool(const struct editor *editor, struct notice *notice)
{
    static const char *const names[TOOL_AGENT + 1] = {
        [TOOL_LINE] = "The line spans",    [TOOL_RECTANGLE] = "The rectangle is",
        [TOOL_BLOCK] = "The rectangle is", [TOOL_SELECT] = "The selection is",
        [TOOL_PASTE] = "You are pasting",  [TOOL_STAMP] = "You are pasting",
        [TOOL_MOVE] = "You are moving"};
    const struct room *room = &editor->document.room;
    const struct tool *tool = &editor->tool;
    struct rect area = tool_area(editor);
    char *text = notice->words.text;
    size_t size = sizeof notice->words.text;
    if (tool->kind == TOOL_PROPOSAL || tool->kind == TOOL_AIM)
        NOTICE(notice, ROLE_ACCENT, "%s.", tool->proposal.words);
    if (tool->kind == TOOL_AGENT)
        NOTICE(notice, ROLE_ACCENT, "Now click agent %d's goal, or move there and press %s.",
               room->agents.count + 1, editor_key(editor, ":apply"));
    if (!names[tool->kind])
        return text[0] != '\0';
    NOTICE(notice, ROLE_ACCENT, "%s ", names[tool->kind]);
    measure_describe_size(room, rect_size(area), text, size);
    if (tool->kind == TOOL_LINE && world_is_known(&room->world) && min(area.width, area.height) > 1)
        text_append(text, size, ", %.3g m long",
                    hypot(area.width, area.height) * room->world.resolution);
    if (tool->kind > TOOL_SELECT && tool->options.transparent)
        text_append(text, size, ", walls only");
    text_append(text, size, ".");
    return true;
}

struct notice status_describe(const struct editor *editor, const char *sentence)
{
    struct notice state = {0};
    if (editor->focus == FOCUS_MENU)
        describe_menu(&editor->menu, &state);
    state.words = editor_words(editor, state.words.text);
    if (editor->focus == FOCUS_MENU || describe_tool(editor, &state))
        return state;
    if (mode_board_count(editor_shown(editor)) == 1)
        describe_zoom(editor, &state);
    if (*sentence && (!state.words.text[0] || mode_status(editor_shown(editor)).frame > 0))
        NOTICE(&state, ROLE_PLAIN, "%s", sentence);
    struct notice notice = mode_summary(editor_shown(editor)).notice;
    notice.words = editor_words(editor, notice.words.text);
    if (notice.words.text[0])
        state = notice;
    return state;
}

/* Draws a notice that ends on `row` and grows upwards. Returns the number of rows used. */
static int draw_notice(const struct notice *notice, struct canvas *canvas, struct rect row,
                       int most_rows)
{
    const char *text = notice->words.text;
    int rows = clamp(canvas_paragraph_height(text, row.width - 2), 1, most_rows);
    struct rect box = {row.x, row.y + 1 - rows, row.width, rows};
    canvas_fill(canvas, box, INK(ROLE_PLAIN));
    if (most_rows == 1)
        canvas_text_within(canvas, (struct point){box.x + 1, box.y}, BOLD_PEN(ROLE_PLAIN), text,
                           box.width - 1);
    else
        canvas_paragraph(
            canvas, rect_inset(box, 1, 0),
            PEN_IF(notice->role, notice->role != ROLE_GOOD && notice->role != ROLE_QUIET), text);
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

    TEXT_FORMAT(place, "cursor " CELL_FORMAT, ROOM_NAME(room, editor->cursor));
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
    struct notice state = status_describe(editor, sentence);
    struct notice message = {editor->message_is_error ? ROLE_WARNING : ROLE_GOOD,
                             .words = editor_words(editor, editor->message.text)};
    enum work work = mode_status(editor_shown(editor)).work;
    /* A message must not hide a job's progress or a state that it caused, so each gets a line. */
    bool shows_state =
        !message.words.text[0] || work == WORK_IN_JOB || work == WORK_IN_LONG_JOB ||
        (!editor->message_is_error && (state.role == ROLE_WARNING || state.follows_messages));
    /* While stepping, a sentence must not cover the timeline. A room's opening note may. */
    bool is_short = state.role == ROLE_PLAIN &&
                    (editor->focus == FOCUS_MENU || mode_status(editor_shown(editor)).frame > 0);
    struct rect row = area;
    if (shows_state)
        row.y -= draw_notice(&state, canvas, row, is_short ? 1 : LONGEST_MESSAGE_ROWS);
    if (message.words.text[0])
        draw_notice(&message, canvas, row, LONGEST_MESSAGE_ROWS);
    if (editor->focus != FOCUS_MENU && !editor->modes.side.has_focus)
        draw_cursor(editor, canvas, area,
                    area.width - 4 - canvas_text_width((shows_state ? state : message).words.text));
}
