/* Applies the symbols' roles to a grid, and guesses the roles that are missing. */
#include "files/symbol_map/symbols.h"

#include <string.h>

#include "base/text.h"
#include "search/generate/region.h"

const char *const role_words[MEANINGS] = {"", "wall", "floor", "start", "goal", "unknown", "cost"};

void symbols_count(struct symbols *symbols, const struct grid *grid)
{
    /* With one tally, each increment in a run of one symbol would wait for the previous one. */
    int counts[4][COUNT_OF(symbols->items)] = {0};
    for (size_t i = 0, size = grid_size(grid); i < size; i++)
        counts[i % 4][grid->cells[i]]++;
    for (int i = 0; i < symbols->count; i++)
        symbols->items[i].count = counts[0][i] + counts[1][i] + counts[2][i] + counts[3][i];
}

int symbols_cells_as(const struct symbols *symbols, enum meaning role)
{
    int cells = 0;
    for (int i = 0; i < symbols->count; i++)
        cells += symbols->items[i].role == role ? symbols->items[i].count : 0;
    return cells;
}

const struct symbol *symbols_find_fault(const struct symbols *symbols)
{
    const struct symbol *fault = NULL;
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count;
         each++) {
        if (each->count > 0 && (each->role == MEANS_NOTHING ||
                                (each->role == MEANS_COST && !symbol_can_be_cost(each))))
            return each;
        if (each->count > 0 && role_is_end(each->role) && symbols_cells_as(symbols, each->role) > 1)
            fault = each;
    }
    return fault;
}

static enum cell cell_of(const struct symbol *symbol)
{
    if (symbol->role == MEANS_COST && symbol_can_be_cost(symbol) && symbol->number > 1)
        return (enum cell)symbol->number;
    return symbol->role == MEANS_WALL      ? CELL_WALL
           : symbol->role == MEANS_UNKNOWN ? CELL_UNKNOWN
                                           : CELL_FLOOR;
}

struct point symbols_locate(const struct grid *grid, int symbol)
{
    int index = (int)((const uint8_t *)memchr(grid->cells, symbol, grid_size(grid)) - grid->cells);
    return (struct point){index % grid->width, index / grid->width};
}

void symbols_place(const struct symbols *symbols, struct room *room)
{
    uint8_t cells[COUNT_OF(symbols->items)] = {0};
    uint8_t *grid = room->grid.cells;
    for (int i = 0; i < symbols->count; i++) {
        enum meaning role = symbols->items[i].role;
        cells[i] = (uint8_t)cell_of(&symbols->items[i]);
        if (role_is_end(role) && symbols->items[i].count > 0)
            *(role == MEANS_START ? &room->start : &room->goal) = symbols_locate(&room->grid, i);
    }
    for (size_t i = 0, size = grid_size(&room->grid); i < size; i++)
        grid[i] = cells[grid[i]];
}

/*
 * Given two symbols that appear once each, whether `one` is more likely to be the start. Courses
 * use 2 and 3 for start and goal, so the lower number usually wins. But wavefront maps put a small
 * number at the goal and a large one at the robot, so a large number beats a small one.
 */
static bool is_likelier_start(const struct symbol *one, const struct symbol *other)
{
    enum {
        LARGE = 10
    };
    if (!one->is_number || !other->is_number)
        return one < other;
    bool is_lower = one->number < other->number;
    return (one->number < LARGE) == (other->number < LARGE) ? is_lower : !is_lower;
}

static void guess_ends(struct symbols *symbols)
{
    struct symbol *singles[2] = {NULL, NULL};
    int count = 0;
    for (struct symbol *each = symbols->items; each < symbols->items + symbols->count; each++) {
        bool is_free = !each->role || (each->is_number && each->number > 0 && !each->is_named);
        if (each->count == 1 && is_free && count < 2 &&
            (each->number != 1 || !each->role || symbols_cells_as(symbols, MEANS_NOTHING) > 2)) {
            each->role = MEANS_NOTHING;
            singles[count++] = each;
        }
    }
    bool swaps = count == 2 && is_likelier_start(singles[1], singles[0]);
    for (int i = 0; i < count; i++) {
        struct symbol *single = singles[i ^ swaps];
        bool has_goal = symbols_cells_as(symbols, MEANS_GOAL) > 0;
        bool stays = count == 1 && single->usual == MEANS_GOAL && !has_goal;
        single->role = !stays && !symbols_cells_as(symbols, MEANS_START) ? MEANS_START
                       : has_goal                                        ? MEANS_NOTHING
                                                                         : MEANS_GOAL;
    }
}

/* Whether the symbol fills the top and bottom rows, except for a door or two. */
static bool is_border(const struct grid *grid, int symbol)
{
    int others = 0;
    for (int x = 0; x < grid->width; x++)
        others +=
            (grid->cells[x] != symbol) + (grid->cells[grid_size(grid) - 1 - (size_t)x] != symbol);
    return others <= min(2, grid->width / 4);
}

static struct symbol *commonest_without_role(struct symbols *symbols)
{
    struct symbol *commonest = NULL;
    for (struct symbol *each = symbols->items; each < symbols->items + symbols->count; each++)
        if (!each->role && each->count > (commonest ? commonest->count : 0))
            commonest = each;
    return commonest;
}

void symbols_guess(struct symbols *symbols, const struct grid *grid)
{
    enum {
        FEW = 50 /* floor that is this many times rarer than a symbol is only stray dots */
    };
    for (enum meaning end = MEANS_START; end <= MEANS_GOAL; end++)
        for (int i = symbols->count - 1; i >= 0 && symbols_cells_as(symbols, end) > 1; i--)
            if (symbols->items[i].role == end && symbols->items[i].count > 0)
                symbols->items[i].role = MEANS_NOTHING;
    for (struct symbol *each = symbols->items; each < symbols->items + symbols->count; each++)
        if (each->role == MEANS_COST && !symbol_can_be_cost(each))
            each->role = MEANS_NOTHING;
    guess_ends(symbols);
    for (struct symbol *symbol; (symbol = commonest_without_role(symbols)) != NULL;) {
        bool has_walls = symbols_cells_as(symbols, MEANS_WALL) > 0;
        bool has_floor = symbols_cells_as(symbols, MEANS_FLOOR) > symbol->count / FEW;
        bool is_wall = has_floor ? !has_walls || symbol->is_number
                                 : !has_walls && is_border(grid, (int)(symbol - symbols->items));
        symbol->role = text_equal(symbol->text, "?") ? MEANS_UNKNOWN
                       : is_wall                     ? MEANS_WALL
                                                     : MEANS_FLOOR;
    }
}

/* Whether the role is either not guessed or held by one symbol. Several numbers could be costs. */
static bool is_guess_alone(const struct symbols *symbols, enum meaning role)
{
    int guessed = 0;
    int all = 0;
    for (const struct symbol *each = symbols->items; each < symbols->items + symbols->count;
         each++) {
        bool has_role = each->count > 0 && each->role == role;
        all += has_role;
        guessed += has_role && role != each->usual && !each->is_named;
    }
    return guessed == 0 || all == 1;
}

/* Whether the largest connected region holds A and B, or most of the floor if there is no A. */
static bool is_joined(const struct room *room, long floor)
{
    const struct rules loosest = {.corners = CORNERS_SQUEEZE};
    struct space space;
    cells_t region = {0};
    bool has_ends = point_is_placed(room->start);
    bool is_flooded = space_init(&space, &room->grid, &loosest) && region_largest(&space, &region);
    int ends = 0;
    for (int i = 0; is_flooded && has_ends && i < region.count; i++)
        ends += (region.items[i] == space_index(&space, room->start)) +
                (region.items[i] == space_index(&space, room->goal));
    bool is_whole = is_flooded && (has_ends ? ends == 2 : 2L * region.count > floor);
    ARRAY_FREE(&region);
    space_free(&space);
    return is_whole;
}

bool symbols_are_plausible(const struct symbols *symbols, const struct grid *grid)
{
    int floor = symbols_cells_as(symbols, MEANS_FLOOR);
    int starts = symbols_cells_as(symbols, MEANS_START);
    struct room room = room_blank();
    if (!is_guess_alone(symbols, MEANS_WALL) || !is_guess_alone(symbols, MEANS_FLOOR) ||
        symbols_cells_as(symbols, MEANS_UNKNOWN) > floor ||
        symbols_cells_as(symbols, MEANS_WALL) > 4 * floor ||
        starts > symbols_cells_as(symbols, MEANS_GOAL) ||
        !grid_init_from(&room.grid, grid, grid->width, grid->height, &(struct error){0}))
        return false;
    symbols_place(symbols, &room);
    bool is_plausible = is_joined(&room, floor);
    room_free(&room);
    return is_plausible;
}

void symbols_write_map(const struct symbols *symbols, char symbol_map[SYMBOL_MAP_SIZE])
{
    symbol_map[0] = '\0';
    for (enum meaning role = MEANS_WALL; role < MEANINGS; role++) {
        for (int i = 0; i < symbols->count; i++) {
            const struct symbol *symbol = &symbols->items[i];
            if (symbol->role == role && symbol->count > 0 &&
                (role != symbol->usual || symbol->is_named ||
                 (role_is_end(role) && symbol->is_number)))
                text_append(symbol_map, SYMBOL_MAP_SIZE, "%s%s=%s", symbol_map[0] ? "," : "",
                            role_words[role], symbol->text);
        }
    }
}
