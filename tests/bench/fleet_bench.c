/* The fleet solver on public instances, as whole processes. Each plan is verified afterwards. */
#include "bench.h"

#include <string.h>

#include "agents/cbs/optimal.h"
#include "agents/roster.h"
#include "base/text.h"
#include "support/program.h"

struct result {
    struct outlay outlay;
    double cost, bound;
};

/* `name` leads to the map, and with `suffix` to its scenario. */
static struct result solve(const char *name, const char *suffix, const char *options)
{
    char script[3 * TEXT_PATH_SIZE];
    remove("plan"); /* replacing it would print a note into the table */
    TEXT_FORMAT(
        script,
        "exec wavefront agents '%s.map' --scen '%s%s.scen' --solver best %s --plan plan >report",
        name, name, suffix, options);
    struct result result = {.outlay = bench_run(script)};
    result.bound = strtod(shell("sed -n 's/^lower bound//p' report")->out, NULL);
    TEXT_FORMAT(script, "wavefront verify '%s.map' plan --scen '%s%s.scen'", name, name, suffix);
    const char *cost = strstr(shell(script)->out, "sum of costs ");
    bench_require(result.outlay.status == 0 && cost, &(struct error){.text = "no valid plan"});
    result.cost = cost ? strtod(cost + strlen("sum of costs "), NULL) : 0;
    return result;
}

static void public_instances(const char *data)
{
    static const char *const limits[] = {"--time 0", "", "--threads 2"};
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf", data);
    if (!bench_has_data(path))
        return;
    puts("| map | agents | bound | first plan, s | MB | its cost | after 10 s | two threads |");
    for (const struct bench_instance *instance = bench_instances; instance->map; instance++) {
        TEXT_FORMAT(path, "%s/mapf/%s", data, instance->map);
        for (int i = 0; i < COUNT_OF(limits); i++) {
            char options[64];
            TEXT_FORMAT(options, "-n %d %s", instance->agents, limits[i]);
            struct result result = solve(path, "-random-1", options);
            if (i == 0)
                printf("| %s | %d | %.0f | %.2f | %.0f |", instance->map, instance->agents,
                       result.bound, result.outlay.seconds, result.outlay.megabytes);
            printf(" %.3f |", result.cost / result.bound);
        }
        putchar('\n');
    }
}

static void puzzles(const char *data)
{
    static const char *const names[] = {"tunnel", "tree",       "corners",
                                        "string", "loop-chain", "connector"};
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf/small", data);
    if (!bench_has_data(path))
        return;
    puts("| puzzle | seeds 1 to 3 |");
    for (int i = 0; i < COUNT_OF(names); i++) {
        printf("| %s |", names[i]);
        TEXT_FORMAT(path, "%s/mapf/small/%s", data, names[i]);
        for (int seed = 1; seed <= 3; seed++) {
            char options[32];
            TEXT_FORMAT(options, "--time 2 --seed %d", seed);
            printf(" %.0f", solve(path, "", options).cost);
        }
        puts(" |");
    }
}

/* Random 8x8 rooms with 12 walls, as a course on multi-agent path finding sets them. */
static void conflict_based(const char *data)
{
    static double seconds[2000];
    puts("| agents | rooms | median, ms | over 0.1 s | over 1 s | unsolved at 10 s |");
    for (int agents = 4; agents <= 8; agents += 2) {
        struct rng rng = {1};
        int counts[3] = {0};
        for (int i = 0; i < COUNT_OF(seconds); i++) {
            struct room room = room_blank();
            struct error error;
            bench_require(grid_init(&room.grid, 8, 8, &error), &error);
            for (int walls = 0; walls < 12;) {
                uint8_t *cell = &room.grid.cells[rng_below(&rng, 8 * 8)];
                walls += *cell != CELL_WALL;
                *cell = CELL_WALL;
            }
            bench_require(roster_scatter(&room, agents, &rng, &error), &error);
            double start = clock_seconds();
            struct fleet_result result = cbs_solve(
                &(struct fleet_request){&room, default_fleet_limits, .began = start}, NULL);
            seconds[i] = clock_seconds() - start;
            counts[0] += seconds[i] > 0.1;
            counts[1] += seconds[i] > 1;
            counts[2] += result.status > FLEET_UNSOLVABLE;
            solution_free(&result.solution);
            room_free(&room);
        }
        printf("| %d | %d | %.2f | %d | %d | %d |\n", agents, COUNT_OF(seconds),
               1000 * bench_median(seconds, COUNT_OF(seconds)), counts[0], counts[1], counts[2]);
    }
}

int main(int argc, char **argv)
{
    static const struct benchmark benchmarks[] = {
        {"public", public_instances}, {"puzzles", puzzles}, {"cbs", conflict_based}};
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
