/* The first screen of the help. Each mode supplies its own section. */
#include "editor/hints.h"

static const struct quick_help drawing = {
    "Draw",
    {{ARROW_COMMANDS, "move; Shift jumps", 0, "arrows"},
     {"wall", .action = "build or remove a wall"},
     {"draw, erase", .action = "draw or erase as you move"},
     {"rectangle, line", .action = "draw a rectangle or a line"},
     {"select", .action = "select, to copy or move"},
     {"insert column, insert row", .action = "insert a column, or a row"},
     {"undo, redo", .action = "undo or redo"}}};

static const struct quick_help program = {"Everywhere",
                                          {{"palette", .action = "find any command"},
                                           {"zoom in, zoom out", .action = "zoom in or out"},
                                           {"open, save, quit", .action = "open, save or quit"}}};

static const struct quick_help selection = {
    "With a selection",
    {{"copy, wall", .action = "copy it, or cut it"},
     {"grab", .action = "pick it up, to move it"},
     {"stamp", .action = "take it as a stamp"},
     {"tile", .action = "fill it with what was copied"},
     {"rotate right", .action = "rotate it"},
     {"flip horizontal, flip vertical", .action = "flip it across, or up and down"},
     {"cycle transparent", .action = "paste walls only, or all"},
     {"scatter", .action = "scatter agents in it"},
     {"crop", .action = "cut the room down to it"},
     {"cancel", .action = "let it go"}}};

static const struct quick_help pen = {
    "With a pen or a shape",
    {{"apply", .action = "finish the shape"},
     {"brush 1", .action = "paint walls"},
     {"brush 2, brush 9", "paint terrain of that cost", 0, "2-9"},
     {"brush unknown", .action = "paint unknown cells"},
     {"cycle pen", .action = "make the pen wider"},
     {"cycle pen back", .action = "make it narrower"},
     {"cycle symmetry", .action = "mirror what you draw"},
     {"repeat", .action = "repeat the last edit here"},
     {"insert column, insert row", .action = "insert a column, or a row"},
     {"cancel", .action = "put the tool down"}}};

static const struct quick_help lesson = {"In a lesson",
                                         {{NULL, "go to the next slide", 0, "PgDn"},
                                          {NULL, "go back a slide", 0, "PgUp"},
                                          {"play", .action = "play or pause"},
                                          {"step, back", .action = "step forward or back"},
                                          {"first, last", .action = "jump to the start or the end"},
                                          {"faster, slower", .action = "play faster or slower"},
                                          {"start, goal", .action = "ask what if A or B were here"},
                                          {"cycle moves", .action = "switch diagonals on or off"},
                                          {"cycle panel", .action = "show the side panel"},
                                          {"lesson", .action = "leave the lesson"}}};

void hints_quick_help(const struct editor *editor, const struct quick_help *parts[QUICK_HELP_PARTS])
{
    enum tool_kind tool = editor->tool.kind;
    if (tool >= TOOL_SELECT && tool <= TOOL_MOVE)
        parts[0] = &selection;
    else if (tool >= TOOL_PEN && tool <= TOOL_FILL)
        parts[0] = &pen;
    else
        parts[0] = lesson_is_on(&editor->lesson) ? &lesson : editor_shown(editor)->kind->quick_help;
    parts[1] = &drawing;
    parts[2] = &program;
}
