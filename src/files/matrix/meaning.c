/* Decides what a matrix's numbers mean. Usually 0 is floor, 1 wall and 2 the goal. */
#include "files/matrix/matrix.h"

#include <math.h>
#include <string.h>

#include "files/symbol_map/symbol_map.h"
#include "map/direction.h"

struct matrix {
    const struct grid *grid;
    struct symbols *symbols;
    int counts[ENTRY_KINDS];
};

enum entry matrix_entry_of(double number)
{
    _Static_assert((int)ENTRY_KINDS <= (int)SYMBOL_GROUPS, "each entry must be able to be a group");
    if (number < 0)
        return ENTRY_NEGATIVE;
    if (number != floor(number))
        return number < 0.5 ? ENTRY_UNDER_HALF : ENTRY_OVER_HALF;
    if (number <= 3)
        return (enum entry)number;
    return number < 50     ? ENTRY_UNDER_FIFTY
           : number < 100  ? ENTRY_UNDER_HUNDRED
           : number == 100 ? ENTRY_HUNDRED
                           : ENTRY_LARGER;
}

static enum entry entry_of(const struct symbol *symbol)
{
    return symbol->is_number && !symbol->is_named ? matrix_entry_of(symbol->number) : ENTRY_SETTLED;
}

static int count_around(const struct grid *grid, struct point at, enum direction directions,
                        int value)
{
    int count = 0;
    for (enum direction way = NORTH; way < directions; way++) {
        struct point near = point_add(at, direction_step(way));
        count += grid_contains(grid, near) && (int)grid_get(grid, near) == value;
    }
    return count;
}

static int count_above_two(const int *counts)
{
    int count = 0;
    for (enum entry entry = ENTRY_THREE; entry <= ENTRY_LARGER; entry++)
        count += counts[entry];
    return count;
}

/*
 * Whether the matrix already holds wavefront numbers: its only 2 is next to a 3, and no larger
 * number shares a side with that 2.
 */
static bool holds_wave(const struct matrix *matrix)
{
    if (matrix->counts[ENTRY_TWO] != 1 || count_above_two(matrix->counts) <= 1)
        return false;
    int two = symbols_find(matrix->symbols, (struct slice){"2", 1});
    int three = symbols_find(matrix->symbols, (struct slice){"3", 1});
    struct point goal = symbols_locate(matrix->grid, two);
    for (int i = 0; i < matrix->symbols->count; i++) {
        enum entry entry = entry_of(&matrix->symbols->items[i]);
        if (entry > ENTRY_THREE && entry <= ENTRY_LARGER && matrix->symbols->items[i].count > 0 &&
            count_around(matrix->grid, goal, NORTH_EAST, i) > 0)
            return false;
    }
    return count_around(matrix->grid, goal, NO_DIRECTION, three) > 0;
}

/* Whether the values are percentages, as in a ROS OccupancyGrid: 0 to 100, and -1. */
static bool holds_percentages(const struct matrix *matrix)
{
    const int *counts = matrix->counts;
    return counts[ENTRY_HUNDRED] > 0 && counts[ENTRY_LARGER] == 0 &&
           counts[ENTRY_ONE] <= counts[ENTRY_HUNDRED] && !holds_wave(matrix);
}

/* Whether the rows are coordinate pairs, not a map: obstacles, a path, or a table of moves. */
static bool lists_cells(const struct matrix *matrix, bool has_tuples)
{
    const int *counts = matrix->counts;
    return matrix->grid->width == 2 && matrix->grid->height > 2 && counts[ENTRY_SETTLED] == 0 &&
           (has_tuples || count_above_two(counts) > 0 || counts[ENTRY_TWO] > 1 ||
            counts[ENTRY_NEGATIVE] > 0);
}

struct reading {
    enum entry threshold; /* the lowest occupancy that is a wall; ENTRY_ZERO if not occupancy */
    bool has_wave, inverts;
};

static enum meaning usual_role(enum entry entry, struct reading reading)
{
    enum meaning low = reading.inverts ? MEANS_WALL : MEANS_FLOOR;
    enum meaning high = reading.inverts ? MEANS_FLOOR : MEANS_WALL;
    if (entry == ENTRY_NEGATIVE)
        return MEANS_UNKNOWN;
    if (entry == ENTRY_ZERO || entry == ENTRY_UNDER_HALF)
        return low;
    if (reading.threshold != ENTRY_ZERO)
        return (entry == ENTRY_OVER_HALF ? ENTRY_ONE : entry) >= reading.threshold ? high : low;
    return entry == ENTRY_ONE   ? high
           : entry == ENTRY_TWO ? MEANS_GOAL
           : reading.has_wave   ? MEANS_FLOOR
                                : MEANS_NOTHING;
}

static void give_roles(struct symbols *symbols, struct reading reading, bool blank_is_zero)
{
    for (int i = 0; i < symbols->count; i++) {
        struct symbol *symbol = &symbols->items[i];
        if (entry_of(symbol) != ENTRY_SETTLED)
            symbol->role = symbol->usual = usual_role(entry_of(symbol), reading);
    }
    /* An empty field is a 0 that was not typed. */
    struct symbol *blank = &symbols->items[SYMBOL_BLANK];
    int zero = symbols_find(symbols, (struct slice){"0", 1});
    if (blank_is_zero && !blank->is_named)
        blank->role = blank->usual =
            zero == NO_SYMBOL ? usual_role(ENTRY_ZERO, reading) : symbols->items[zero].role;
}

static bool is_walled_in(const struct room *room, struct point end)
{
    return point_is_placed(end) && count_around(&room->grid, end, NORTH_EAST, CELL_FLOOR) == 0;
}

static void note_doubts(const struct matrix *matrix, const struct room *room,
                        struct reading reading, struct import *import)
{
    const int *counts = matrix->counts;
    if (reading.threshold != ENTRY_ZERO) {
        import_note(import, "the values are read as occupancy: from %s up is %s",
                    reading.threshold > ENTRY_ONE ? "50" : "0.5",
                    import->invert ? "floor" : "wall");
        import_leave_out(import, "the occupancy values");
    } else if (!import->invert && (2 * (size_t)counts[ENTRY_ONE] > grid_size(&room->grid) ||
                                   (counts[ENTRY_ONE] > 0 && (is_walled_in(room, room->start) ||
                                                              is_walled_in(room, room->goal))))) {
        import_note(import, "1 is read as wall and 0 as floor; if this file means the opposite, "
                            "invert it (--invert)");
    }
    if (reading.has_wave)
        import_note(import, "the numbers from 3 up are a wave, and are read as floor");
    if (counts[ENTRY_NEGATIVE] > 0)
        import_note(import, "negative values are read as unknown cells%s",
                    reading.threshold != ENTRY_ZERO ||
                            2 * (size_t)counts[ENTRY_NEGATIVE] < grid_size(&room->grid)
                        ? ""
                        : "; if -1 is floor, as in Tiled, give --legend floor=-1,other=wall");
}

bool matrix_interpret(struct room *room, struct lines *lines, struct import *import,
                      const struct matrix_layout *layout)
{
    struct symbols *symbols = &import->symbols;
    struct matrix matrix = {&room->grid, symbols, {0}};
    symbols_count(symbols, &room->grid);
    for (int i = 0; i < symbols->count; i++)
        matrix.counts[entry_of(&symbols->items[i])] += symbols->items[i].count;
    if (lists_cells(&matrix, layout->has_tuples) && !import->forced_format &&
        !holds_percentages(&matrix))
        return FAIL_IN(lines, "this is a list of cells, with two numbers each, and not a grid; "
                              "'wavefront verify' checks a path, and --format matrix insists");

    bool percentages = holds_percentages(&matrix);
    if (percentages || matrix.counts[ENTRY_UNDER_HALF] + matrix.counts[ENTRY_OVER_HALF] > 0)
        import->format = &occupancy_format;
    struct reading reading = {.inverts = import->invert};
    if (import->format == &occupancy_format)
        reading.threshold = percentages ? ENTRY_UNDER_HUNDRED : ENTRY_ONE;
    else
        reading.has_wave = holds_wave(&matrix);
    give_roles(symbols, reading, layout->sparse);
    if (layout->sparse && symbols->items[SYMBOL_BLANK].count > 0 &&
        !symbols->items[SYMBOL_BLANK].is_named)
        import_note(import, "empty fields are read as 0");
    room->compact = room->grid.width > 40;
    if (!symbol_map_apply(room, lines, import))
        return false;
    if (point_is_placed(room->start) && grid_get(&room->grid, room->start) == CELL_WALL)
        room->start = NOWHERE;
    note_doubts(&matrix, room, reading, import);
    return true;
}
