#include "search/algorithm.h"

extern const struct algorithm wave_algorithm, walker_algorithm, dijkstra_algorithm, astar_algorithm,
    greedy_algorithm, dfs_algorithm, bug1_algorithm, bug2_algorithm, potential_algorithm,
    brushfire_algorithm, explorer_algorithm;

static const struct algorithm *const algorithms[] = {
    [ALGORITHM_WAVE] = &wave_algorithm,
    &walker_algorithm,
    &dijkstra_algorithm,
    &astar_algorithm,
    &greedy_algorithm,
    &dfs_algorithm,
    &bug1_algorithm,
    &bug2_algorithm,
    &potential_algorithm,
    &brushfire_algorithm,
    &explorer_algorithm,
};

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
    struct tuning tuning = search->tuning;
    bool has_whole_h = tuning.heuristic != HEURISTIC_OCTILE &&
                       tuning.heuristic != HEURISTIC_EUCLIDEAN &&
                       tuning.weight == (int)tuning.weight;
    return search->algorithm->numbers == NUMBERS_HEIGHTS ||
           (search->algorithm->numbers == NUMBERS_COSTS &&
            (search->rules.moves == MOVES_8 || !has_whole_h));
}
