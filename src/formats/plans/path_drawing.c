#include "formats/plans/path_drawing.h"

#include "map/space.h"

struct drawing {
    const struct room *room;
    struct space space;
    struct fitted_grid grid; /* after select_cells, ENTRY_PATH marks the cells left to visit */
    bool has_symbols;
    int count; /* the number of cells left to visit, not counting A and B */
};

static bool is_end(const struct room *room, struct point at)
{
    return point_equal(at, room->start) || point_equal(at, room->goal);
}

/* Decides which cells are on the path. Path symbols found only on walls may just mean "wall". */
static void select_cells(struct drawing *drawing)
{
    const struct grid *grid = &drawing->room->grid;
    int *entries = drawing->grid.entries;
    drawing->has_symbols = false;
    drawing->count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        drawing->has_symbols |= entries[i] == ENTRY_PATH && !is_end(drawing->room, at) &&
                                space_can_stand(&drawing->space, at);
    }
    for (int i = 0; i < grid->width * grid->height; i++) {
        struct point at = {i % grid->width, i / grid->width};
        bool is_drawn = drawing->has_symbols ? entries[i] == ENTRY_PATH
                                             : entries[i] != ENTRY_BLANK && entries[i] != 0 &&
                                                   space_can_stand(&drawing->space, at);
        is_drawn &= !is_end(drawing->room, at);
        entries[i] = is_drawn ? ENTRY_PATH : ENTRY_BLANK;
        drawing->count += is_drawn;
    }
}

/*
 * Picks the next drawn cell. A shortest path never passes beside a cell that it could step straight
 * into, so prefer a legal move to an illegal one, and then a straight move to a diagonal. B is
 * chosen only when no other cell is left.
 */
static struct point next_cell(const struct drawing *drawing, struct point at)
{
    const struct room *room = drawing->room;
    struct point found = NOWHERE;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct point next = point_add(at, direction_step(way));
        bool is_due = drawing->count == 0
                          ? point_equal(next, room->goal)
                          : grid_contains(&room->grid, next) &&
                                drawing->grid.entries[grid_index(&room->grid, next)] == ENTRY_PATH;
        if (is_due && space_allows(&drawing->space, space_index(&drawing->space, at), way))
            return next;
        if (is_due && !point_is_placed(found) && drawing->has_symbols)
            found = next;
    }
    return found;
}

static bool trace(struct drawing *drawing, struct plan *plan, struct error *error)
{
    const struct room *room = drawing->room;
    for (struct point at = room->start; point_is_placed(at); at = next_cell(drawing, at)) {
        int *entry = &drawing->grid.entries[grid_index(&room->grid, at)];
        drawing->count -= *entry == ENTRY_PATH;
        *entry = ENTRY_BLANK;
        if (!plan_add(plan, 0, at, drawing->grid.line, error))
            return false;
        if (point_equal(at, room->goal) && drawing->count == 0)
            return true;
    }
    return FAIL(error, "the cells that are drawn do not form one line from A to B");
}

static bool read_last(struct drawing *drawing, const struct drawing_request *request,
                      struct plan *plan, struct error *error)
{
    while (grid_text_find_previous(request->rows, &drawing->grid)) {
        int line = drawing->grid.line;
        bool is_numbered = line == request->numbers_line || grid_text_is_wave(&drawing->grid);
        select_cells(drawing);
        bool is_announced =
            request->label_line > 0 && line > request->label_line && drawing->count > 0;
        if (is_numbered && !drawing->has_symbols)
            continue;
        if (trace(drawing, plan, error))
            return true;
        plan_free(plan);
        if (drawing->has_symbols || is_announced || error->kind == ERROR_NO_MEMORY)
            return false;
    }
    *error = (struct error){0};
    return true;
}

bool path_drawing_read(const struct drawing_request *request, struct plan *plan,
                       struct error *error)
{
    const struct room *room = request->room;
    struct rules rules = room_rules(room);
    struct drawing drawing = {
        room, .grid = {{room->grid.width, room->grid.height}, .shows_highlights = true}};
    if (request->rows->count < room->grid.height)
        return true;
    drawing.grid.entries = calloc(grid_size(&room->grid), sizeof *drawing.grid.entries);
    plan->kind = PLAN_PATH;
    bool is_read = drawing.grid.entries && space_init(&drawing.space, &room->grid, &rules)
                       ? read_last(&drawing, request, plan, error)
                       : FAIL_NO_MEMORY(error);
    space_free(&drawing.space);
    free(drawing.grid.entries);
    return is_read;
}
