#include "search/algorithm.h"

#include "map/tuning.h"

extern const struct algorithm wave_algorithm, walker_algorithm, dijkstra_algorithm, astar_algorithm,
    greedy_algorithm, bfs_algorithm, dfs_algorithm, bug1_algorithm, bug2_algorithm,
    potential_algorithm, brushfire_algorithm, explorer_algorithm;

static const struct algorithm *const algorithms[] = {
    [ALGORITHM_WAVE] = &wave_algorithm,
    &walker_algorithm,
    &dijkstra_algorithm,
    &astar_algorithm,
    &greedy_algorithm,
    &bfs_algorithm,
    &dfs_algorithm,
    &bug1_algorithm,
    &bug2_algorithm,
    &potential_algorithm,
    &brushfire_algorithm,
    &explorer_algorithm,
};

const char *const value_words[] = {"auto", "g", "h", "f", "order", NULL};

const struct algorithm *algorithm_at(int row)
{
    return row < COUNT_OF(algorithms) ? algorithms[row] : NULL;
}

const char *algorithm_name(int row)
{
    return row < COUNT_OF(algorithms) ? algorithms[row]->name : NULL;
}

const char *algorithm_label(int row)
{
    return algorithms[row]->label;
}

const char *algorithm_help(int row)
{
    return algorithms[row]->help;
}

int algorithm_row(const char *name)
{
    int row = 0;
    while (!text_equal(algorithms[row]->name, name))
        row++;
    return row;
}

bool search_has_decimals(const struct search *search)
{
    const struct tuning *tuning = &search->tuning;
    struct step_costs costs = tuning_step_costs(tuning);
    bool has_diagonals = search->rules.moves == MOVES_8 || tuning->heuristic == HEURISTIC_OCTILE;
    if (search->algorithm->numbers != NUMBERS_COSTS || !search->algorithm->uses_terrain)
        return search->algorithm->numbers == NUMBERS_HEIGHTS;
    return costs.straight != (int)costs.straight ||
           (has_diagonals && costs.diagonal != (int)costs.diagonal) ||
           tuning->heuristic == HEURISTIC_EUCLIDEAN || tuning->weight != (int)tuning->weight;
}
