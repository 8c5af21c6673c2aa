/* Commands that rearrange the room or a part of it, along with its starts, goals and agents. */
#include "editor/commands/arguments.h"

#include <ctype.h>

#include "base/scan.h"
#include "editor/drawing/selection.h"
#include "map/measure.h"

static const char *const line_words[] = {"column", "row", NULL};
static const char *const flip_words[] = {"horizontal", "vertical", NULL};
static const char *const rotate_words[] = {"right", "left", NULL};

/* The first four are in the order of enum direction. */
static const char *const side_words[] = {"top", "right", "bottom", "left", "all", NULL};
enum {
    ALL_SIDES = WEST + 1
};

/* Tells the user which of A, B, the agents and the stops were cut away since `before`. */
static void tell_losses(struct editor *editor, const struct room *before)
{
    const struct room *room = &editor->document.room;
    int agents = before->agents.count - room->agents.count;
    int stops = before->stop_count - room->stop_count;
    char lost[64] = "";
    char item[32];
    if (point_is_placed(before->start) && !point_is_placed(room->start))
        text_add_item(lost, sizeof lost, "A");
    if (point_is_placed(before->goal) && !point_is_placed(room->goal))
        text_add_item(lost, sizeof lost, "B");
    if (point_is_placed(before->arm.base) && !point_is_placed(room->arm.base))
        text_add_item(lost, sizeof lost, "the arm's base");
    if (agents > 0 && TEXT_FORMAT(item, "%d agent%s", agents, text_plural(agents)))
        text_add_item(lost, sizeof lost, item);
    if (stops > 0 && TEXT_FORMAT(item, "%d stop%s", stops, text_plural(stops)))
        text_add_item(lost, sizeof lost, item);
    text_end_list(lost, sizeof lost, "and");
    editor_say(editor, "That cut away %s.", lost);
    editor_offer_undo(editor);
}

static void tell_size(struct editor *editor, struct point size)
{
    editor_say(editor, "The room is now ");
    measure_describe_size(&editor->document.room, size, editor->message.text,
                          sizeof editor->message.text);
    TEXT_APPEND(editor->message.text, ".");
}

/*
 * Transforms the room. The cursor follows its cell, or keeps its coordinates if that was removed.
 */
static bool reshape(struct editor *editor, struct transform transform, struct error *error)
{
    struct room *room = &editor->document.room;
    struct point cursor = transform_point(&transform, editor->cursor);
    struct room before = *room;
    struct grid grid;
    if (!transform_grid(&transform, &room->grid, &grid, error))
        return false;
    tool_drop(editor);
    if (!document_replace_grid(&editor->document, &grid, error))
        return false;
    if (room->grid.width * room->grid.height != before.grid.width * before.grid.height)
        tell_size(editor, transform_size(&transform));
    if (transform_details(&transform, room, before.grid.height) > 0)
        tell_losses(editor, &before);
    return editor_move_cursor(editor, point_is_placed(cursor) ? cursor : editor->cursor, error);
}

/* Inserts (variant 1) or deletes (variant -1) rows or columns. */
static bool splice(struct editor *editor, const struct call *call)
{
    const struct grid *grid = &editor->document.room.grid;
    struct call rest = *call;
    int is_row;
    int count;
    if (!call_take_word(&rest, line_words, &is_row) || !call_length(editor, &rest, &count))
        return false;
    const char *line = line_words[is_row];
    int at = is_row ? editor->cursor.y : editor->cursor.x;
    if (editor->tool.kind == TOOL_SELECT && call->variant < 0 && !*rest.arguments) {
        struct rect area = tool_area(editor);
        at = is_row ? area.y : area.x;
        count = is_row ? area.height : area.width;
    }
    int left = (is_row ? grid->height : grid->width) - at;
    if (call->variant < 0 && count > left)
        return FAIL(call->error, "from the cursor on there %s only %d %s%s",
                    left == 1 ? "is" : "are", left, line, text_plural(left));

    struct splice lines = {at, call->variant * count};
    struct splice none = {0};
    editor_name_edit(editor, "%s %d %s%s", call->variant > 0 ? "inserting" : "deleting", count,
                     line, text_plural(count));
    return reshape(editor, transform_splice(grid, is_row ? none : lines, is_row ? lines : none),
                   call->error);
}

/* Picks the selection up, turns it, moves it and puts it down, still selected. */
static bool rework_selection(struct editor *editor, struct turn turn, struct point step,
                             struct error *error)
{
    struct rect before = tool_area(editor);
    struct rect moved = rect_of(point_add(rect_corner(before), step), rect_size(before));
    if (!rect_equal(rect_overlap(moved, grid_bounds(&editor->document.room.grid)), moved))
        return FAIL(error, "that would push the selection out of the room");
    bool is_ready = selection_lift(editor, before, error) && selection_turn(editor, turn, error) &&
                    editor_move_cursor(editor, point_add(editor->cursor, step), error);
    struct rect after = tool_area(editor);
    bool is_done = is_ready && selection_put_down(editor, error);
    selection_set(editor, is_done ? after : before);
    return is_done;
}

/* Rotates if the variant is true, and flips otherwise. */
static bool turn(struct editor *editor, const struct call *call)
{
    const struct turn turns[2][2] = {{FLIP_HORIZONTAL, FLIP_VERTICAL}, {ROTATE_RIGHT, ROTATE_LEFT}};
    const struct room *room = &editor->document.room;
    const char *verb = call->variant ? "rotating" : "flipping";
    struct call rest = *call;
    int way;
    if (!call_take_word(&rest, call->variant ? rotate_words : flip_words, &way))
        return false;
    if (*rest.arguments)
        return FAIL(call->error, ":%s takes one word, not '%s'", call->name, call->arguments);

    if (editor->tool.kind > TOOL_PEN && editor->tool.kind < TOOL_SELECT)
        return FAIL(call->error, "finish or cancel the shape first");

    struct turn chosen = turns[call->variant][way];
    if (tool_clip(&editor->tool))
        return selection_turn(editor, chosen, call->error);
    if (editor->tool.kind == TOOL_SELECT) {
        editor_name_edit(editor, "%s the selection", verb);
        return rework_selection(editor, chosen, (struct point){0, 0}, call->error);
    }
    editor_name_edit(editor, "%s the room", verb);
    editor_say(editor, "%s the whole room.", call->variant ? "Rotated" : "Flipped");
    editor_offer_undo(editor);
    return reshape(editor, (struct transform){.window = grid_bounds(&room->grid), .turn = chosen},
                   call->error);
}

static bool preview_crop(struct editor *editor, const struct call *call, struct rect area)
{
    const struct grid *grid = &editor->document.room.grid;
    struct grid after;
    char words[128] = "Cropping to ";
    if (!grid_init(&after, grid->width, grid->height, call->error))
        return false;
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++)
        for (at.x = area.x; at.x < area.x + area.width; at.x++)
            grid_set(&after, at, grid_get(grid, at));
    measure_describe_size(&editor->document.room, rect_size(area), words, sizeof words);
    bool is_shown = call_preview(editor, call, &after, words);
    grid_free(&after);
    return is_shown;
}

static bool crop(struct editor *editor, const struct call *call)
{
    const struct room *room = &editor->document.room;
    struct rect area = editor->tool.kind == TOOL_SELECT ? tool_area(editor) : room_drawn_area(room);
    if (area.width == 0)
        return FAIL(call->error, "nothing is drawn; select what to keep");
    if (rect_equal(area, grid_bounds(&room->grid))) {
        editor_say(editor, "There is no empty edge to cut away. Select what to keep.");
        return true;
    }
    if (room_background(room) == CELL_UNKNOWN && editor->tool.kind != TOOL_SELECT &&
        call_wants_preview(editor, call))
        return preview_crop(editor, call, area);
    editor_name_edit(editor, "the crop");
    editor->camera.zoom = ZOOM_FIT;
    return reshape(editor, transform_window(area), call->error);
}

static bool shift(struct editor *editor, const struct call *call)
{
    const struct room *room = &editor->document.room;
    struct point step;
    if (!call_step(editor, call, &step))
        return false;
    editor_name_edit(editor, "the shift");
    if (editor->tool.kind == TOOL_SELECT)
        return rework_selection(editor, (struct turn){0}, step, call->error);
    if (tool_clip(&editor->tool))
        return editor_move_cursor(editor, point_add(editor->cursor, step), call->error);

    struct rect window = {-step.x, -step.y, room->grid.width, room->grid.height};
    struct rect drawn = room_drawn_area(room);
    struct rect kept = rect_overlap(drawn, window);
    if (drawn.width > 0 && min(kept.width, kept.height) <= 0)
        return FAIL(call->error, "that would push everything out of the room");
    if (drawn.width > 0 && !rect_equal(kept, drawn)) {
        editor_say(editor, "What was pushed over the edge is gone.");
        editor_offer_undo(editor);
    }
    return reshape(editor, (struct transform){.window = window, .filling = room_background(room)},
                   call->error);
}

/* Reads "SIDE N", which adds N cells on that side. */
static bool read_margin(const struct room *room, struct call *call, struct rect *window)
{
    int side;
    int cells = 1;
    if (!call_take_word(call, side_words, &side) ||
        (*call->arguments && !measure_parse_length(room, call->arguments, -GRID_MAX_SIDE,
                                                   GRID_MAX_SIDE, &cells, call->error)))
        return false;
    int more[ALL_SIDES];
    for (int each = NORTH; each < ALL_SIDES; each++)
        more[each] = side == each || side == ALL_SIDES ? cells : 0;
    *window = (struct rect){-more[WEST], -more[NORTH], room->grid.width + more[WEST] + more[EAST],
                            room->grid.height + more[NORTH] + more[SOUTH]};
    return true;
}

/* Reads "WxH [SIDE]...". The right and bottom edges move, unless other sides are named. */
static bool read_size(const struct room *room, struct call *call, struct rect *window)
{
    char text[128];
    struct point size;
    size_t length = strspn(call->arguments, "0123456789.-xXm \t");
    TEXT_FORMAT(text, "%.*s", (int)length, call->arguments);
    call->arguments += length;
    if (!measure_parse_size(room, text_trim(text), &size, call->error))
        return false;
    struct point more = {size.x - room->grid.width, size.y - room->grid.height};
    *window = (struct rect){0, 0, size.x, size.y};
    for (int side; *call->arguments;) {
        if (!call_take_word(call, side_words, &side))
            return false;
        window->x = side == WEST ? -more.x : side == ALL_SIDES ? -more.x / 2 : window->x;
        window->y = side == NORTH ? -more.y : side == ALL_SIDES ? -more.y / 2 : window->y;
    }
    return true;
}

static bool resize(struct editor *editor, const struct call *call)
{
    const struct room *room = &editor->document.room;
    struct call rest = *call;
    struct rect window;
    bool names_side = isalpha((unsigned char)*call->arguments);
    if (!(names_side ? read_margin : read_size)(room, &rest, &window))
        return false;
    editor_name_edit(editor, "the resizing");
    return rect_equal(window, grid_bounds(&room->grid)) ||
           reshape(editor, transform_window(window), call->error);
}

static const struct command commands[] = {
    {"insert", "column|row [N]", "Insert a copy of the cursor's column or row", splice, +1,
     .repeats = true, .words = line_words, .synonyms = "add widen stretch lengthen",
     .label = "Insert"},
    {"delete", "column|row [N]", "Delete the cursor's column or row, or the selected ones", splice,
     -1, .repeats = true, .words = line_words, .synonyms = "narrow shorten", .label = "Delete"},
    {"flip", "horizontal|vertical",
     "Mirror the selection, what you are pasting, or else the whole room", turn, false,
     .repeats = true, .words = flip_words, .synonyms = "mirror reflect reverse", .label = "Flip"},
    {"rotate", "right|left", "Turn the selection, what you are pasting, or else the whole room",
     turn, true, .repeats = true, .words = rotate_words, .synonyms = "turn spin clockwise",
     .label = "Rotate"},
    {"shift", "DIRECTION [N]", "Move the selection, or everything in the room, such as: left 2",
     shift, .repeats = true, .words = direction_words, .synonyms = "nudge offset translate",
     .label = "Shift"},
    {"crop", NULL, "Cut the room down to the selection, or to what is drawn", crop,
     .synonyms = "trim shrink", .label = "Crop"},
    {"resize", "WxH [SIDE]...|SIDE N",
     "Give a new size, such as 20x12, or add cells on one side, such as: left 5", resize,
     .words = side_words, .synonyms = "canvas grow enlarge pad", .label = "Resize"},
    {0},
};

const struct command_group reshaping_commands = {"Reshaping", .commands = commands};
