/* Turns the items of a written path into the cells of a room. */
#include "formats/plans/path_text.h"

struct resolver {
    const struct path_setting *setting;
    struct plan *plan;
    struct error *error;
    int agent;
    enum path_item_kind last_kind;
};

static int count_items(const struct path_text *text, enum path_item_kind kind)
{
    int count = 0;
    for (int i = 0; i < text->items.count; i++)
        count += text->items.items[i].kind == kind;
    return count;
}

bool path_text_has_coordinates(const struct path_text *text)
{
    return count_items(text, ITEM_CELL) > 0;
}

bool path_text_may_be_drawing(const struct path_text *text)
{
    if (text->items.count == 0)
        return path_text_is_empty(text);
    return !path_text_has_coordinates(text) &&
           (text->label == LABEL_NONE || text->items.items[0].line > text->line);
}

struct point cell_by_convention(const struct room *room, enum cell_convention convention,
                                struct point written)
{
    return notation_cell(notation_mistaken(room->notation, convention), room->grid.height, written);
}

struct point cell_as_written(const struct room *room, enum cell_convention convention,
                             struct point cell)
{
    return notation_name(notation_mistaken(room->notation, convention), room->grid.height, cell);
}

/* True if right arrows are separators, as in "N -> E". In "→ ↑ →" and ">>", they are moves. */
static bool arrows_separate(const struct path_text *text)
{
    const struct path_item *items = text->items.items;
    if (text->items.count == 1 || text->scan.has_other_arrows)
        return false;
    for (int i = 1; i < text->items.count; i++)
        if (items[i].kind == ITEM_RIGHT_ARROW && items[i - 1].kind == ITEM_RIGHT_ARROW &&
            items[i].line == items[i - 1].line)
            return false;
    return true;
}

static struct point last_cell(const struct resolver *resolver)
{
    const struct solution *solution = &resolver->plan->solution;
    return resolver->agent < solution->paths.count ? solution_at(solution, resolver->agent, INT_MAX)
                                                   : NOWHERE;
}

/* "A (0,8)" names one cell twice, so it is added once. Repeated coordinates mean a wait. */
static bool add_cell(struct resolver *resolver, struct point cell, struct path_item item)
{
    bool is_second_name =
        item.kind != resolver->last_kind && point_equal(cell, last_cell(resolver));
    resolver->last_kind = item.kind;
    if (!point_is_placed(cell))
        return FAIL(resolver->error,
                    "it needs the places of A and B, and the map does not have them");
    return is_second_name ||
           plan_add(resolver->plan, resolver->agent, cell, item.line, resolver->error);
}

static bool add_move(struct resolver *resolver, struct point step, struct path_item item)
{
    return (point_is_placed(last_cell(resolver)) ||
            add_cell(resolver, resolver->setting->start, item)) &&
           add_cell(resolver, point_add(last_cell(resolver), step), item);
}

static bool add_item(struct resolver *resolver, struct path_item item, bool splits_pairs)
{
    const struct path_setting *setting = resolver->setting;
    switch (item.kind) {
    case ITEM_CELL:
        return add_cell(resolver,
                        cell_by_convention(setting->room, setting->convention, item.value), item);
    case ITEM_START:
    case ITEM_GOAL:
        return add_cell(resolver, item.kind == ITEM_START ? setting->start : setting->goal, item);
    case ITEM_NEXT_PATH:
        resolver->agent = resolver->plan->solution.paths.count;
        return true;
    default:
        if (item.kind != ITEM_LETTER_PAIR || !splits_pairs)
            return add_move(resolver, item.value, item);
        struct point first = item.is_across_first ? (struct point){item.value.x, 0}
                                                  : (struct point){0, item.value.y};
        return add_move(resolver, first, item) &&
               add_move(resolver, point_subtract(item.value, first), item);
    }
}

static bool check_readable(const struct path_text *text, enum moves moves, struct error *error)
{
    const struct path_scan *scan = &text->scan;
    if (scan->counts_down && scan->number_count > 2)
        return FAIL(error, "it lists the wave's numbers, which do not say which cells are meant");
    if (scan->fault)
        return FAIL(error, "%s", scan->fault);
    if (scan->brackets > 0)
        return FAIL(error, "it ends before its closing bracket");
    if (moves == MOVES_8 && scan->has_run &&
        (scan->has_run_pair || count_items(text, ITEM_LETTER_PAIR) > 0))
        return FAIL(
            error,
            scan->has_remarks
                ? "it has words that are neither cells nor moves"
                : "letters such as NE could be one move or two; put spaces between the moves");
    return text->items.count > 0 || scan->says_none || FAIL(error, "it has no cells and no moves");
}

bool path_text_resolve(const struct path_text *text, const struct path_setting *setting,
                       struct plan *plan, struct error *error)
{
    struct resolver resolver = {setting, plan, error, plan->solution.paths.count, ITEM_NEXT_PATH};
    bool skips_arrows = arrows_separate(text);
    bool splits_pairs = setting->moves == MOVES_4 && (text->scan.has_run || text->items.count == 1);
    if (!check_readable(text, setting->moves, error))
        return false;
    plan->kind = count_items(text, ITEM_NEXT_PATH) > 0 ? PLAN_PATHS : PLAN_PATH;
    for (int i = 0; i < text->items.count; i++) {
        struct path_item item = text->items.items[i];
        if (!(item.kind == ITEM_RIGHT_ARROW && skips_arrows) &&
            !add_item(&resolver, item, splits_pairs))
            return false;
    }
    return true;
}
