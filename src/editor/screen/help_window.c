/* Draws the help: the keys, on one screen. Everything else is in the menus. */
#include "editor/editor.h"
#include "editor/hints.h"
#include "editor/screen/parts.h"

const struct hint help_columns[2][MOST_HINTS] = {
    {
        {.action = "Draw"},
        {ARROW_COMMANDS, "move; with Shift, jump", 0, "arrows"},
        {"start, goal", .action = "place A, or place B"},
        {"wall", .action = "build or remove a wall"},
        {"draw, erase", .action = "use the pen, or the eraser"},
        {"line, rectangle", .action = "draw a line or rectangle"},
        {"select, copy, paste", .action = "select, copy and paste"},
        {"cut", .action = "erase at the cursor"},
        {"undo, redo", .action = "undo, or redo"},
        {.action = "With the mouse"},
        {NULL, "build or remove a wall", 0, "click"},
        {NULL, "draw, or move A or B", 0, "drag"},
        {NULL, "erase", 0, "right drag"},
        {.action = "Rooms"},
        {"new", .action = "start a new room"},
        {"open, save", .action = "open a room, or save"},
        {"quit", .action = "quit"},
    },
    {
        {.action = "Watch"},
        {"play", .action = "play or pause"},
        {"step, back", .action = "step forward, or back"},
        {"first, last", .action = "go to the start, or the end"},
        {"faster, slower", .action = "play faster, or slower"},
        {"choose algo", .action = "choose the algorithm"},
        {"cycle moves", .action = "allow or forbid diagonals"},
        {"zoom in, zoom out", .action = "zoom in, or out"},
        {.action = "Agents"},
        {"agent", .action = "add an agent"},
        {"pick next", .action = "select the next agent"},
        {"cycle table", .action = "show the reservation table"},
        {"cycle crowd", .action = "show agents, or A and B"},
        {.action = "Everything else"},
        {"menu", .action = "open the menu, and search it"},
        {"lesson", .action = "take the tour"},
    },
};

/* Draws one column, and returns the screen row below it. */
static int draw_column(const struct editor *editor, struct canvas *canvas, struct rect area,
                       const struct hint *rows, int keys_width)
{
    char keys[HINT_KEYS_SIZE];
    struct point at = rect_corner(area);
    for (const struct hint *row = rows; row->action; row++) {
        if (!row->commands && !row->keys) {
            at.y += row > rows;
            canvas_text(canvas, at, BOLD_PEN(ROLE_PLAIN), row->action);
            at.y++;
        } else if (hint_keys(editor, row, keys)) {
            int x = canvas_text(canvas, at, BOLD_PEN(ROLE_ACCENT), keys).x + 1;
            x = max(x, at.x + keys_width);
            canvas_text_within(canvas, (struct point){x, at.y++}, PEN(ROLE_PLAIN),
                               editor_words(editor, row->action).text, area.x + area.width - x);
        }
    }
    return at.y;
}

void help_draw(const struct editor *editor, struct canvas *canvas)
{
    enum {
        WIDTH = 80,
        HEIGHT = 22,
        LEFT_WIDTH = 39,
    };
    struct rect area = layout_window(editor);
    bool has_columns = area.width >= WIDTH - 4;
    struct rect window = rect_inset(area, max(0, area.width - WIDTH) / 2,
                                    has_columns ? max(0, area.height - HEIGHT) / 2 : 0);
    struct rect inside = rect_inset(window, 2, has_columns ? 2 : 1);
    window_draw(canvas, window, "Keys");

    struct rect outer = canvas_clip(canvas, rect_inset(window, 1, 1));
    int below = draw_column(editor, canvas, inside, help_columns[0], 11) + 1;
    draw_column(editor, canvas,
                has_columns ? (struct rect){inside.x + LEFT_WIDTH, inside.y,
                                            inside.width + 1 - LEFT_WIDTH, inside.height}
                            : (struct rect){inside.x, below, inside.width, inside.height},
                help_columns[1], 9);
    canvas->clip = outer;
}
