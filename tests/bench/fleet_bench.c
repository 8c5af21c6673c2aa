/* The fleet solver beside the public ones, as whole processes. Each plan is verified afterwards. */
#include "bench.h"

#include <math.h>
#include <string.h>

#include "agents/cbs/optimal.h"
#include "agents/roster.h"
#include "base/text.h"
#include "support/program.h"

struct peer {
    char map[64];
    int agents;
    double bound, best, first_seconds, first_megabytes;
};

/* peers.tsv has the columns map, agents, bound, best cost, ratio, solver, seconds, megabytes. */
static bool read_peer(FILE *table, struct peer *peer)
{
    char line[512];
    char *fields[8];
    char *rest = NULL;
    if (!fgets(line, sizeof line, table))
        return false;
    for (int i = 0; i < COUNT_OF(fields); i++)
        if ((fields[i] = strtok_r(i == 0 ? line : NULL, "\t", &rest)) == NULL)
            return false;
    *peer = (struct peer){"",
                          (int)strtol(fields[1], NULL, 10),
                          strtod(fields[2], NULL),
                          strtod(fields[3], NULL),
                          strtod(fields[6], NULL),
                          strtod(fields[7], NULL)};
    TEXT_FORMAT(peer->map, "%s", fields[0]);
    return true;
}

struct result {
    struct outlay outlay;
    double cost;
};

/* `name` leads to the map, and with `suffix` to its scenario. */
static struct result solve(const char *name, const char *suffix, const char *options)
{
    char script[3 * TEXT_PATH_SIZE];
    TEXT_FORMAT(
        script,
        "exec wavefront agents '%s.map' --scen '%s%s.scen' --solver best %s --plan plan >/dev/null",
        name, name, suffix, options);
    struct result result = {bench_run(script), 0};
    TEXT_FORMAT(script, "wavefront verify '%s.map' plan --scen '%s%s.scen'", name, name, suffix);
    const char *cost = strstr(shell(script)->out, "sum of costs ");
    bench_require(result.outlay.status == 0 && cost, &(struct error){.text = "no valid plan"});
    result.cost = cost ? strtod(cost + strlen("sum of costs "), NULL) : 0;
    return result;
}

static void run_peers(const char *data, const char *options)
{
    char path[TEXT_PATH_SIZE];
    struct peer peer;
    double logarithms = 0;
    int rows = 0;
    TEXT_FORMAT(path, "%s/mapf/peers.tsv", data);
    FILE *table = bench_has_data(path) ? fopen(path, "r") : NULL;
    if (!table)
        return;
    puts("| map | agents | cost | / bound | best peer | / that | s | MB | LaCAM's first, s | MB |");
    for (read_peer(table, &peer); read_peer(table, &peer); rows++) {
        char all_options[128];
        TEXT_FORMAT(path, "%s/mapf/%s", data, peer.map);
        TEXT_FORMAT(all_options, "-n %d %s", peer.agents, options);
        struct result result = solve(path, "-random-1", all_options);
        printf("| %s | %d | %.0f | %.3f | %.0f | %.3f | %.2f | %.0f | %.3f | %.0f |\n", peer.map,
               peer.agents, result.cost, result.cost / peer.bound, peer.best,
               result.cost / peer.best, result.outlay.seconds, result.outlay.megabytes,
               peer.first_seconds, peer.first_megabytes);
        logarithms += log(result.cost / peer.best);
    }
    printf("| geometric mean | | | | | %.3f |\n", exp(logarithms / rows));
    fclose(table);
}

static void ten_seconds(const char *data)
{
    run_peers(data, "");
}

static void two_threads(const char *data)
{
    run_peers(data, "--threads 2");
}

static void first_plan(const char *data)
{
    run_peers(data, "--time 0");
}

static void puzzles(const char *data)
{
    static const struct {
        const char *name;
        int best_known;
    } cases[] = {{"tunnel", 53}, {"tree", 16},        {"corners", 32},
                 {"string", 20}, {"loop-chain", 193}, {"connector", 83}};
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf/small", data);
    if (!bench_has_data(path))
        return;
    puts("| puzzle | best known | seeds 1 to 3 |");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        printf("| %s | %d |", cases[i].name, cases[i].best_known);
        TEXT_FORMAT(path, "%s/mapf/small/%s", data, cases[i].name);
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
    static const struct benchmark benchmarks[] = {{"first-plan", first_plan},
                                                  {"ten-seconds", ten_seconds},
                                                  {"two-threads", two_threads},
                                                  {"puzzles", puzzles},
                                                  {"cbs", conflict_based}};
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
