/*
 * Mazes stored as tables, with one line for each square and its four sides:
 *
 *     X Y N E S W             mackorone/mms: 0 0 is the lower left, and 1 is a wall
 *     "(ROW, COL)",E,W,N,S    pyamaze: (1, 1) is the top left, and 1 is an opening
 */
#include "formats/mazes/mouse.h"

#include <string.h>

#include "base/text.h"
#include "map/direction.h"

#define GAPS " \"()" DELIMITERS

enum {
    SIDES = 4
};

struct dialect {
    const char *line; /* the form of a line, for error messages */
    enum direction sides[SIDES];
    int wall;
    bool counts_rows; /* the row comes first, and coordinates count from 1 at the top left */
};

static const struct dialect mms = {"X Y N E S W", {NORTH, EAST, SOUTH, WEST}, 1, false};
static const struct dialect pyamaze = {
    "\"(ROW, COL)\",E,W,N,S", {EAST, WEST, NORTH, SOUTH}, 0, true};

struct square {
    struct point at; /* counted from 0 */
    bool walls[SIDES];
    int line;
};

struct table {
    ARRAY(struct square) squares;
    struct point size;
};

static bool scan_square(const char *at, const struct dialect *dialect, struct square *square)
{
    int numbers[2 + SIDES];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        at += strspn(at, GAPS);
        if (!scan_number(&at, &numbers[i]) || numbers[i] < (i < 2 && dialect->counts_rows) ||
            (i >= 2 && numbers[i] > 1))
            return false;
    }
    square->at = dialect->counts_rows ? (struct point){numbers[1] - 1, numbers[0] - 1}
                                      : (struct point){numbers[0], numbers[1]};
    for (int side = 0; side < SIDES; side++)
        square->walls[dialect->sides[side]] = numbers[2 + side] == dialect->wall;
    return at[strspn(at, GAPS)] == '\0';
}

static bool is_pyamaze_heading(const char *line)
{
    char letters[16] = "";
    for (struct slice word; scan_token(&line, GAPS, &word);)
        TEXT_APPEND(letters, "%.*s", (int)word.length, word.text);
    return text_casecmp(letters, "cellEWNS") == 0;
}

static bool says_nothing(const char *line, bool is_above)
{
    return !line[strspn(line, GAPS)] ||
           (is_above && (import_is_words(line) || is_pyamaze_heading(line)));
}

static bool read_table(struct table *table, const struct dialect *dialect, struct lines *lines)
{
    while (lines_next(lines)) {
        struct square square = {.line = lines->number};
        if (says_nothing(lines->text, table->squares.count == 0)) {
            lines_pass_over(lines);
            continue;
        }
        if (!scan_square(lines->text, dialect, &square))
            return FAIL_AT(lines, lines->text, "expected a square, %s, with sides of 0 or 1",
                           dialect->line);
        if (max(square.at.x, square.at.y) >= MOUSE_MOST_SQUARES)
            return FAIL_AT(lines, lines->text, "a maze has at most %d squares along a side",
                           MOUSE_MOST_SQUARES);
        if (!ARRAY_PUSH(&table->squares, square))
            return FAIL_NO_MEMORY_IN(lines);
        table->size = (struct point){max(table->size.x, square.at.x + 1),
                                     max(table->size.y, square.at.y + 1)};
    }
    return !lines->failed &&
           ((table->squares.count > 0 && table->squares.count == table->size.x * table->size.y) ||
            FAIL_IN(lines, "a maze of %dx%d needs a line for each square, but there are %d",
                    max(1, table->size.x), max(1, table->size.y), table->squares.count));
}

/* Carves a square out of a solid grid. Neighbours both list their shared wall, and must agree. */
static bool carve(struct grid *grid, const struct square *square, struct point at,
                  struct lines *lines)
{
    if (grid_get(grid, at) == CELL_FLOOR)
        return FAIL(lines->error, "%s:%d: this square was given before", lines->name, square->line);
    grid_set(grid, at, CELL_FLOOR);
    for (enum direction side = NORTH; side < (int)SIDES; side++) {
        struct point between = point_add(at, direction_step(side));
        struct point beyond = point_add(between, direction_step(side));
        enum cell cell = square->walls[side] ? CELL_WALL : CELL_FLOOR;
        if (grid_contains(grid, beyond) && grid_get(grid, beyond) == CELL_FLOOR &&
            grid_get(grid, between) != cell)
            return FAIL(lines->error, "%s:%d: this square and its neighbour disagree about a wall",
                        lines->name, square->line);
        grid_set(grid, between, cell);
    }
    return true;
}

static bool read_squares(struct room *room, struct lines *lines, const struct dialect *dialect)
{
    struct table table = {0};
    bool read = read_table(&table, dialect, lines) &&
                grid_init(&room->grid, 2 * table.size.x + 1, 2 * table.size.y + 1, lines->error);
    if (read)
        grid_fill(&room->grid, grid_bounds(&room->grid), CELL_WALL);
    for (int i = 0; read && i < table.squares.count; i++) {
        const struct square *square = &table.squares.items[i];
        int row = dialect->counts_rows ? square->at.y : table.size.y - 1 - square->at.y;
        read = carve(&room->grid, square, (struct point){2 * square->at.x + 1, 2 * row + 1}, lines);
    }
    ARRAY_FREE(&table.squares);
    return read;
}

static bool mms_read(struct room *room, struct lines *lines, struct import *import)
{
    return read_squares(room, lines, &mms) &&
           mouse_conclude(room, &(struct mouse_goals){0}, lines, import);
}

static bool pyamaze_read(struct room *room, struct lines *lines, struct import *import)
{
    if (!read_squares(room, lines, &pyamaze))
        return false;
    room->start = (struct point){room->grid.width - 2, room->grid.height - 2};
    import_note(import,
                "as in pyamaze, the start is the lower right square, and the goal the top left");
    return mouse_conclude(room, &(struct mouse_goals){{{1, 1}}, 1}, lines, import);
}

static bool mms_write(const struct map_output *output, FILE *stream, struct error *error)
{
    struct mouse_view view;
    if (!mouse_view_init(&view, output->room, error))
        return false;
    if (view.size.x / 2 * (view.size.y / 2) > LINES_MOST)
        return FAIL(error, "its squares would take more than %d lines", LINES_MOST);
    for (struct point at = {1, 0}; at.x < view.size.x; at.x += 2) {
        for (at.y = view.size.y - 2; at.y > 0; at.y -= 2) {
            fprintf(stream, "%d %d", at.x / 2, (view.size.y - 2 - at.y) / 2);
            for (int side = 0; side < SIDES; side++)
                fprintf(stream, " %d",
                        mouse_view_has_wall(&view, point_add(at, direction_step(mms.sides[side]))));
            putc('\n', stream);
        }
    }
    return true;
}

/*
 * Tells an mms file from a matrix with six columns: its first two columns count through the squares
 * in order, and either they go above 1 or the south and west sides are closed.
 */
static bool recognise_mms(struct lines *lines)
{
    struct square last = {.at = {-1, 0}};
    int count = 0;
    int doors = 0;
    bool counts_high = false;
    while (lines_next_ahead(lines)) {
        struct square square;
        if (says_nothing(lines->text, count == 0))
            continue;
        if (!scan_square(lines->text, &mms, &square))
            return count > SIDES && counts_high;
        struct point step = {square.at.x - last.at.x, square.at.y - last.at.y};
        bool follows = (step.x == 1 && (step.y == 0 || square.at.y == 0)) ||
                       (step.y == 1 && (step.x == 0 || square.at.x == 0));
        if (!follows)
            return false;
        doors +=
            (square.at.x == 0 && !square.walls[WEST]) + (square.at.y == 0 && !square.walls[SOUTH]);
        counts_high |= max(square.at.x, square.at.y) > 1;
        last = square;
        count++;
    }
    return count >= SIDES && (doors == 0 || counts_high);
}

static enum certainty recognise_pyamaze(const struct file_preview *preview)
{
    return file_preview_begins_with(preview->line, "cell") && is_pyamaze_heading(preview->line)
               ? CERTAINLY_MINE
               : NOT_MINE;
}

const struct map_format mms_format = {
    .name = "mms",
    .endings = {{".num", mms_write, .holds = HAS_FOUR_WAYS}},
    .recognise_whole = recognise_mms,
    .read = mms_read,
    .prepare = mouse_prepare,
};

const struct map_format pyamaze_format = {"pyamaze", .recognise = recognise_pyamaze,
                                          .read = pyamaze_read};
