#include "search/wave/reasons.h"

#include "base/text.h"
#include "search/wave/history.h"

static int value_at(const struct search *search, struct point at)
{
    return notation_value(search->notation,
                          wave_number(search_wave(search), space_index(&search->space, at)));
}

int judge_value(const struct search *search, struct point at)
{
    bool is_reached = grid_contains(&search->grid, at) &&
                      wave_reached(search_wave(search), space_index(&search->space, at));
    return is_reached ? value_at(search, at) : NO_VALUE;
}

static bool judge_cell(const struct search *search, struct point at, struct error *reason)
{
    struct cell_text name = search_cell(search, at);
    if (!grid_contains(&search->grid, at))
        return FAIL(reason, "%s is outside the room", name.text);
    if (grid_get(&search->grid, at) == CELL_WALL)
        return FAIL(reason, "%s is a wall", name.text);
    enum cell cell = grid_get(&search->grid, at);
    const char *kind = !cell_blocks(cell, &search->rules) ? "in the margin"
                       : cell == CELL_WATER               ? "water"
                       : search->rules.on_water           ? "dry land, and the robot is on water"
                                                          : "an unknown cell, which blocks";
    return space_can_stand(&search->space, at) || FAIL(reason, "%s is %s", name.text, kind);
}

static const char *why_no_diagonal(const struct search *search)
{
    if (search->rules.moves == MOVES_4)
        return "diagonal moves are not allowed";
    return search->rules.corners == CORNERS_AVOID ? "a diagonal may not pass a wall's corner"
                                                  : "a diagonal may not squeeze between two walls";
}

void judge_add_forbidden_diagonal(const struct search *search, struct point at, int given,
                                  const int *entries, struct error *reason)
{
    for (enum direction way = NORTH_EAST; way < NO_DIRECTION; way++) {
        struct point other = point_add(at, direction_step(way));
        struct cell_text name = search_cell(search, other);
        if (!space_can_stand(&search->space, other))
            continue;
        int number =
            entries ? entries[grid_index(&search->grid, other)] : judge_value(search, other);
        if (number == given - 1 &&
            !space_allows(&search->space, space_index(&search->space, at), way)) {
            TEXT_APPEND(reason->text, "; the %d at %s does not count, since %s", given - 1,
                        name.text, why_no_diagonal(search));
            return;
        }
    }
}

struct point judge_lowest_neighbour(const struct search *search, struct point at)
{
    enum direction way =
        wave_downhill(search_wave(search), space_index(&search->space, at), NO_DIRECTION);
    return point_add(at, direction_step(way));
}

bool judge_number(const struct search *search, struct point at, int given, struct error *reason)
{
    struct cell_text name = search_cell(search, at);
    if (!judge_cell(search, at, reason))
        return false;
    int right = judge_value(search, at);
    if (right == NO_VALUE) {
        error_set(reason, "the wave does not reach %s", name.text);
        judge_add_forbidden_diagonal(search, at, given, NULL, reason);
        return false;
    }
    if (given == right)
        return true;
    if (point_equal(at, search->goal))
        return FAIL(reason, "%s is the goal, which is %d, not %d", name.text, right, given);
    struct cell_text lowest = search_cell(search, judge_lowest_neighbour(search, at));
    error_set(reason, "%s is %d, not %d: its lowest neighbour is the %d at %s", name.text, right,
              given, right - 1, lowest.text);
    judge_add_forbidden_diagonal(search, at, given, NULL, reason);
    return false;
}

bool judge_move(const struct search *search, struct point from, struct point to,
                struct error *reason)
{
    struct cell_text start = search_cell(search, from);
    struct cell_text end = search_cell(search, to);
    if (!judge_cell(search, to, reason))
        return false;
    enum direction way = direction_between(from, to);
    if (way == NO_DIRECTION)
        return FAIL(reason, "%s is not next to %s", end.text, start.text);
    return space_allows(&search->space, space_index(&search->space, from), way) ||
           FAIL(reason, "from %s to %s: %s", start.text, end.text, why_no_diagonal(search));
}

bool judge_step(const struct search *search, struct point from, struct point to,
                struct error *reason)
{
    struct cell_text end = search_cell(search, to);
    if (!judge_move(search, from, to, reason))
        return false;
    if (judge_value(search, to) == value_at(search, from) - 1)
        return true;
    return FAIL(reason, "%s is no nearer to B: from a %d, a shortest path steps down to %d",
                end.text, value_at(search, from), value_at(search, from) - 1);
}
