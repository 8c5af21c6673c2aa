/* Exam questions about the best-first searches, and explanations for wrong answers. */
#include "search/best_first/best_first.h"

#include <math.h>

static struct expansion expansion(const struct search *search, int step)
{
    const struct best_first *working = search->working;
    return best_first_values(working, working->closed.items[step - 1], step - 1);
}

static const char *letters(const struct search *search)
{
    static const char *const asked[] = {
        [BY_G] = "g", [BY_H] = "h", [BY_F] = "ghf", [BY_OLDEST] = "", [BY_LATEST] = ""};
    return asked[search->algorithm->variant];
}

static const char *tie_rule(const struct best_first *search)
{
    static const char *const rules[] = {[TIES_LOW_H] = "the lowest h, then the oldest",
                                        [TIES_HIGH_H] = "the highest h, then the oldest",
                                        [TIES_OLDEST] = "the oldest",
                                        [TIES_NEWEST] = "the newest",
                                        [TIES_READING] = "the first in reading order"};
    if (search->tuning.ties != TIES_AUTO)
        return rules[search->tuning.ties];
    return search->evaluation == BY_F ? "one with the lowest h" : rules[TIES_OLDEST];
}

static bool explain_choice(const struct search_state *state, int cell, struct error *reason)
{
    const struct search *search = state->search;
    const struct best_first *working = search->working;
    struct expansion next = expansion(search, state->spread + 1);
    enum direction back;
    if (best_first_is_closed(working, cell, state->spread))
        return FAIL(reason, "that cell is already closed, and a cell is closed only once");
    if (best_first_g_at(working, cell, state->spread, &back) == COST_UNKNOWN)
        return FAIL(reason,
                    "that cell is not open, because no move leads to it from a closed cell");

    struct expansion own = best_first_values(working, cell, state->spread);
    struct point last = search_name(search, space_point(&search->space, next.parent));
    char letter = "ghf"[min(working->evaluation, BY_F)];
    if (best_first_is_uninformed(working) && own.parent != next.parent)
        return FAIL(reason, "that cell is %s than the neighbours of " CELL_FORMAT,
                    working->evaluation == BY_LATEST ? "lower in the stack" : "later in the queue",
                    last.x, last.y);
    if (best_first_is_uninformed(working))
        return FAIL(reason, "neighbours are tried in the order %s",
                    neighbour_order_words(&working->order).text);
    if (own.f > next.f + 1e-9)
        return FAIL(reason, "its %c is %.2f, and another open cell has a lower %c", letter, own.f,
                    letter);
    struct point name = search_name(search, space_point(&search->space, next.cell));
    if (working->evaluation == BY_F && working->tuning.ties == TIES_AUTO &&
        fabs(own.h - next.h) < 1e-9) {
        error_set(reason,
                  "That ties in both f and h, so it is just as good. This search takes " CELL_FORMAT
                  ".",
                  name.x, name.y);
        return true;
    }
    error_set(reason, "That ties for the lowest %c. The tie goes to %s, which is " CELL_FORMAT ".",
              letter, tie_rule(working), name.x, name.y);
    return true;
}

static void explain_g(const struct search *search, struct expansion next, struct error *reason)
{
    const struct best_first *working = search->working;
    if (next.parent == NO_CELL) {
        error_set(reason, "g is the cost of the way from A, and this is A");
        return;
    }
    struct point from = search_name(search, space_point(&search->space, next.parent));
    int terrain = cell_cost(grid_get(&search->grid, space_point(&search->space, next.cell)));
    bool is_diagonal =
        direction_is_diagonal(space_direction(&search->space, next.parent, next.cell));
    error_set(reason,
              "it is reached from " CELL_FORMAT ", whose g is %.2f, by a %smove that costs %.3g",
              from.x, from.y, best_first_shown(working, (double)working->g[next.parent]),
              is_diagonal ? "diagonal " : "",
              best_first_shown(working, is_diagonal ? working->diagonal : working->straight));
    if (terrain > 1)
        TEXT_APPEND(reason->text, ", times its terrain cost of %d", terrain);
}

struct message heuristic_recipe(const struct best_first *search)
{
    static const char *const guesses[] = {[HEURISTIC_ZERO] = "0 all the same",
                                          [HEURISTIC_MANHATTAN] = "their sum",
                                          [HEURISTIC_OCTILE] = "their difference",
                                          [HEURISTIC_EUCLIDEAN] =
                                              "the root of the sum of their squares",
                                          [HEURISTIC_CHEBYSHEV] = "the greater of the two"};
    enum heuristic heuristic = search->tuning.heuristic;
    struct message recipe = {0};
    if (heuristic == HEURISTIC_OCTILE)
        TEXT_APPEND(recipe.text,
                    search->tuning.step_costs[0] ? "%g times the lesser, plus "
                                                 : "%.2f times the lesser, plus ",
                    best_first_shown(search, search->diagonal));
    if (search->unit != 1 && heuristic != HEURISTIC_ZERO)
        TEXT_APPEND(recipe.text, "%g times ", search->unit);
    TEXT_APPEND(recipe.text, "%s", guesses[heuristic]);
    return recipe;
}

static void explain_value(const struct search_state *state, char letter, struct error *reason)
{
    const struct search *search = state->search;
    const struct best_first *working = search->working;
    struct expansion next = expansion(search, state->spread + 1);
    struct point gap = point_subtract(search->goal, space_point(&search->space, next.cell));
    if (letter == 'g')
        explain_g(search, next, reason);
    else if (letter == 'h')
        error_set(reason, "ignoring walls, B is %d across and %d up or down, and h is %s",
                  abs(gap.x), abs(gap.y), heuristic_recipe(working).text);
    else if (working->tuning.weight == 1)
        error_set(reason, "f is g + h, which are %.2f and %.2f", next.g, next.h);
    else
        error_set(reason, "f is g + %g times h, and those are %.2f and %.2f",
                  working->tuning.weight, next.g, next.h);
}

const struct examination best_first_examination = {expansion, letters, explain_choice,
                                                   explain_value, best_first_distances};
