/* The walker and the weighted searches, against their definitions. */
#include "support/test.h"

#include <math.h>

#include "search/best_first/best_first.h"
#include "search/search.h"
#include "support/naive.h"
#include "support/rooms.h"

static struct room room;
static struct search search;

static void solve_with(const char *algorithm)
{
    search_free(&search);
    room.rules.algorithm = algorithm_row(algorithm);
    REQUIRE(search_run(&search, &room, KEEP_FINE_STEPS));
}

static void use(struct room new_room)
{
    room_free(&room);
    room = new_room;
}

static const char *walk(const char *text)
{
    static char trail[256];
    use(room_from(text));
    solve_with("walker");
    trail[0] = '\0';
    for (int i = 0; i < search.trail.cells.count; i++)
        TEXT_APPEND(trail, "%s%d%d", i ? " " : "", search.trail.cells.items[i].x,
                    search.trail.cells.items[i].y);
    return trail;
}

TEST(the_walker_tries_each_rules_ways_in_order)
{
    static const char *const cases[][2] = {
        {".B.\n.X.\n.A.\n...\n", "12 02"}, {".B.\n.X.\nXA.\n...\n", "12 22"},
        {".B.\n.X.\nXAX\n...\n", "12 13"}, {"...\n.A.\n.X.\n.B.\n", "11 01"},
        {"...\nXA.\n.X.\n.B.\n", "11 21"}, {"...\nXAX\n.X.\n.B.\n", "11 10"},
        {"....\n.AXB\n....\n", "11 12"},   {"....\n.AXB\n.X..\n", "11 10"},
        {".X..\n.AXB\n.X..\n", "11 01"},   {"....\nBXA.\n....\n", "21 22"},
        {"....\nBXA.\n..X.\n", "21 20"},   {"..X.\nBXA.\n..X.\n", "21 31"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_memory_equal(walk(cases[i][0]), cases[i][1], strlen(cases[i][1]));
}

TEST(the_walker_arrives_loops_or_calls_for_help)
{
    assert_string_equal(walk("..B\n...\nA..\n"), "02 01 11 10 20");
    assert_int_equal(search.outcome, OUTCOME_FOUND);
    assert_string_equal(walk("AXB\n"), "00");
    assert_string_equal(search.trail.stuck_as, "help");
    assert_string_equal(walk("A..XB\n"), "00 10 20 10");
    assert_string_equal(search.trail.stuck_as, "loop");
    assert_int_equal(path_steps(&search.trail.cells) - search.trail.loop_length, 1);
}

TEST(the_wave_rescues_every_stuck_walker_that_has_a_way)
{
    struct rng rng = {12};
    int rescued = 0;
    for (int trial = 0; trial < 1000; trial++) {
        use(random_room(&rng));
        solve_with("walker");
        if (search.outcome != OUTCOME_STUCK)
            continue;
        struct point stuck = ARRAY_LAST(&search.trail.cells);
        int *steps = naive_steps_to_goal(&room);
        REQUIRE(search_rescue(&search, KEEP_PATH));
        assert_int_equal(search.rescue->path.count, steps[grid_index(&room.grid, stuck)] + 1);
        rescued += search.rescue->path.count > 0;
        free(steps);
    }
    assert_true(rescued > 20);
}

/* Bellman and Ford's method, in floating point. */
static double naive_cost(void)
{
    static double costs[40 * 40];
    int width = room.grid.width;
    int count = width * room.grid.height;
    for (int i = 0; i < count; i++)
        costs[i] = i == grid_index(&room.grid, room.start) && !naive_is_blocked(&room, room.start)
                       ? 0
                       : INFINITY;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < 9 * count; i++) {
            struct point from = {i / 9 % width, i / 9 / width};
            struct point to = {from.x + i % 3 - 1, from.y + i % 9 / 3 - 1};
            if (isinf(costs[i / 9]) || !naive_can_move(&room, from, to))
                continue;
            double cost = costs[i / 9] +
                          hypot(to.x - from.x, to.y - from.y) * fmax(1, grid_get(&room.grid, to));
            if (cost < costs[grid_index(&room.grid, to)] - 1e-9) {
                costs[grid_index(&room.grid, to)] = cost;
                improved = true;
            }
        }
    }
    return costs[grid_index(&room.grid, room.goal)];
}

static double checked_cost(const char *algorithm)
{
    solve_with(algorithm);
    if (search.outcome != OUTCOME_FOUND)
        return INFINITY;
    assert_point(search.path.items[0], room.start.x, room.start.y);
    assert_point(ARRAY_LAST(&search.path), room.goal.x, room.goal.y);
    for (int i = 0; i < path_steps(&search.path); i++)
        assert_true(naive_can_move(&room, search.path.items[i], search.path.items[i + 1]));
    return search.measures.cost;
}

TEST(weighted_searches_agree_with_a_naive_search)
{
    struct rng rng = {13};
    int greedy_losses = 0;
    for (int trial = 0; trial < 1000; trial++) {
        use(random_room(&rng));
        add_random_terrain(&room, &rng);
        double best = naive_cost();
        double dijkstra = checked_cost("dijkstra");
        int dijkstra_visited = search.visited;
        double astar = checked_cost("astar");
        assert_true(search.visited <= dijkstra_visited);
        double greedy = checked_cost("greedy");
        if (isinf(best))
            assert_true(isinf(dijkstra) && isinf(astar) && isinf(greedy));
        else
            assert_true(fabs(dijkstra - best) < 1e-6 && fabs(astar - best) < 1e-6 &&
                        greedy > best - 1e-6 && !isinf(greedy));
        greedy_losses += greedy > best + 0.1;
    }
    assert_true(greedy_losses > 0);
}

TEST(the_history_shows_the_open_cells_of_every_step)
{
    struct rng rng = {14};
    for (int trial = 0; trial < 200; trial++) {
        use(random_room(&rng));
        add_random_terrain(&room, &rng);
        solve_with((const char *[]){"dijkstra", "astar", "greedy"}[rng_below(&rng, 3)]);
        const struct best_first *history = search.working;
        for (int step = 1; step <= history->closed.count; step += 3) {
            enum direction back;
            int open = 0;
            for (int cell = 0; cell < search.space.size; cell++)
                open += space_is_free(&search.space, cell) &&
                        !best_first_is_closed(history, cell, step) &&
                        best_first_g_at(history, cell, step, &back) != COST_UNKNOWN;
            assert_int_equal(open, history->open_counts.items[step - 1]);
            int closed = history->closed.items[step - 1];
            assert_int_equal(best_first_g_at(history, closed, step, &back), history->g[closed]);
        }
    }
}

TEST(costs_beyond_32_bits_stay_exact)
{
    struct error error;
    use(room_from("moves: 4\nAB\n"));
    grid_free(&room.grid);
    REQUIRE(grid_init(&room.grid, GRID_MAX_SIDE, 65, &error));
    grid_fill(&room.grid, grid_bounds(&room.grid), CELL_COSTLIEST);
    for (int y = 1; y < 65; y += 2)
        grid_fill(&room.grid, (struct rect){y / 2 % 2, y, GRID_MAX_SIDE - 1, 1}, CELL_WALL);
    room.goal = (struct point){GRID_MAX_SIDE - 1, 64};
    solve_with("astar");
    int64_t steps = 33 * (GRID_MAX_SIDE - 1) + 64;
    assert_int_equal(path_steps(&search.path), steps);
    const struct best_first *working = search.working;
    assert_true(working->g[working->goal] == steps * 9 * COST_STRAIGHT);
    assert_true(steps * 9 * COST_STRAIGHT > UINT32_MAX);
}

static double naive_guess(struct point at)
{
    double across = abs(at.x - room.goal.x);
    double down = abs(at.y - room.goal.y);
    const double guesses[] = {[HEURISTIC_MANHATTAN] = across + down,
                              [HEURISTIC_OCTILE] =
                                  fmax(across, down) + (sqrt(2) - 1) * fmin(across, down),
                              [HEURISTIC_EUCLIDEAN] = hypot(across, down),
                              [HEURISTIC_CHEBYSHEV] = fmax(across, down)};
    return guesses[room.tuning.heuristic];
}

/* Works the table out as a student would, and holds each row to it. */
static void check_expansions(void)
{
    static const double rounding = 1e-4;
    double g[40 * 40];
    bool is_closed[40 * 40] = {false};
    int width = room.grid.width;
    for (int i = 0; i < COUNT_OF(g); i++)
        g[i] = i == grid_index(&room.grid, room.start) ? 0 : INFINITY;
    for (int step = 1; step <= search.steps; step++) {
        struct expansion row = best_first_examination.expansion(&search, step);
        struct point at = space_point(&search.space, row.cell);
        int index = grid_index(&room.grid, at);
        assert_false(is_closed[index]);
        assert_true(fabs(row.g - g[index]) < rounding && fabs(row.h - naive_guess(at)) < rounding);
        for (int i = 0; i < width * room.grid.height; i++) {
            struct point other = {i % width, i / width};
            assert_true(is_closed[i] ||
                        g[i] + room.tuning.weight * naive_guess(other) > row.f - rounding);
            if (!is_closed[i] && naive_can_move(&room, at, other))
                g[i] = fmin(g[i], g[index] + hypot(other.x - at.x, other.y - at.y) *
                                                 fmax(1, grid_get(&room.grid, other)));
        }
        is_closed[index] = true;
    }
}

TEST(any_guess_closes_the_lowest_f_and_a_dearer_path_is_owned_up_to)
{
    struct rng rng = {15};
    int costlier = 0;
    for (int trial = 0; trial < 1500; trial++) {
        use(random_room(&rng));
        add_random_terrain(&room, &rng);
        room.tuning.heuristic =
            (enum heuristic)rng_between(&rng, HEURISTIC_ZERO, HEURISTIC_CHEBYSHEV);
        room.tuning.ties = (enum ties)rng_between(&rng, TIES_AUTO, TIES_READING);
        room.tuning.weight = rng_percent(&rng, 50) ? 1 : 0.5 * rng_between(&rng, 1, 8);
        double best = naive_cost();
        double cost = checked_cost("astar");
        assert_int_equal(isinf(cost), isinf(best));
        if (isinf(best))
            continue;
        check_expansions();
        if (cost < best + 1e-6)
            continue;
        costlier++;
        assert_contains(search.warning, "may cost more than the best");
        assert_true(search.best_path.count > 0);
    }
    assert_true(costlier > 10);
}

TEST(depth_first_search_finds_some_path_whenever_there_is_one)
{
    struct rng rng = {16};
    int longer = 0;
    for (int trial = 0; trial < 500; trial++) {
        use(random_room(&rng));
        double best = naive_cost();
        double cost = checked_cost("dfs");
        assert_int_equal(isinf(cost), isinf(best));
        longer += cost > 2 * best;
    }
    assert_true(longer > 20);
}

TEST(each_tie_break_picks_its_own_cell)
{
    static const struct point second[] = {[TIES_LOW_H] = {1, 0},
                                          [TIES_HIGH_H] = {1, 0},
                                          [TIES_OLDEST] = {1, 0},
                                          [TIES_NEWEST] = {0, 1},
                                          [TIES_READING] = {1, 0}};
    static const int closed[] = {[TIES_LOW_H] = 5,
                                 [TIES_HIGH_H] = 9,
                                 [TIES_OLDEST] = 9,
                                 [TIES_NEWEST] = 5,
                                 [TIES_READING] = 9};
    use(room_from("moves: 4\nA..\n...\n..B\n"));
    for (enum ties ties = TIES_LOW_H; ties <= TIES_READING; ties++) {
        room.tuning.ties = ties;
        solve_with("astar");
        struct point at =
            space_point(&search.space, best_first_examination.expansion(&search, 2).cell);
        assert_point(at, second[ties].x, second[ties].y);
        assert_int_equal(search.visited, closed[ties]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walker_tries_each_rules_ways_in_order),
        cmocka_unit_test(the_walker_arrives_loops_or_calls_for_help),
        cmocka_unit_test(the_wave_rescues_every_stuck_walker_that_has_a_way),
        cmocka_unit_test(weighted_searches_agree_with_a_naive_search),
        cmocka_unit_test(the_history_shows_the_open_cells_of_every_step),
        cmocka_unit_test(costs_beyond_32_bits_stay_exact),
        cmocka_unit_test(any_guess_closes_the_lowest_f_and_a_dearer_path_is_owned_up_to),
        cmocka_unit_test(depth_first_search_finds_some_path_whenever_there_is_one),
        cmocka_unit_test(each_tie_break_picks_its_own_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
