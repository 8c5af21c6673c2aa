/* The live crowd's figures. docs/benchmarks.md gives the method. */
#include "bench.h"

#include <math.h>

#include "agents/roster.h"
#include "agents/whca/run.h"
#include "base/scan.h"
#include "base/text.h"
#include "files/map_file.h"
#include "formats/mapf/moving_ai.h"

static struct error error;

static void run_to(struct run *run, int tick)
{
    bench_require(run_until(run, tick, &error), &error);
    bench_require(!run->fault.text[0], &run->fault);
}

/* Scattering keeps to the largest region, so the map is connected as far as agents can tell. */
static struct room random_room(int side, int agents, struct rng *rng)
{
    struct room room = room_blank();
    bench_require(grid_init(&room.grid, side, side, &error), &error);
    for (int walls = 0; walls < side * side / 5;) {
        uint8_t *cell = &room.grid.cells[rng_below(rng, side * side)];
        walls += *cell != CELL_WALL;
        *cell = CELL_WALL;
    }
    bench_require(roster_scatter(&room, agents, rng, &error), &error);
    return room;
}

static void silver(const char *data)
{
    enum {
        MAPS = 50,
        AGENTS = 100,
        TICKS = 100,
    };
    (void)data;
    for (enum crowd_mode mode = MODE_REDUCE_COLLISIONS; mode <= MODE_REDUCE_WAITS; mode++) {
        struct rng rng = {2005};
        long missed = 0;
        long taken = 0;
        long shortest = 0;
        for (int map = 0; map < MAPS; map++) {
            struct run run;
            struct room room = random_room(32, AGENTS, &rng);
            room.crowd.depth = 16;
            room.crowd.mode = mode;
            bench_require(run_init(&run, &room, false, &error), &error);
            run_to(&run, TICKS);
            for (int i = 0; i < AGENTS; i++) {
                missed += run.records[i].first_home < 0;
                taken += run.records[i].first_home < 0 ? TICKS : run.records[i].first_home;
                shortest += run.records[i].shortest;
            }
            run_free(&run);
            room_free(&room);
        }
        printf("%s: %.2f%% miss their goal; first arrival takes %.3fx the shortest distance\n",
               mode == MODE_REDUCE_WAITS ? "reduce-waits" : "reduce-collisions",
               100.0 * (double)missed / (MAPS * AGENTS), (double)taken / (double)shortest);
    }
}

static struct room load_instance(const char *data, const char *name, int agents)
{
    struct room room;
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf/%s.map", data, name);
    bench_require(map_load(&room, path, &error), &error);
    TEXT_FORMAT(path, "%s/mapf/%s-random-1.scen", data, name);
    bench_require(scenario_load_agents(&room, path, agents, &error), &error);
    return room;
}

static void run_instance(const char *data, const char *name, int agents)
{
    enum {
        SEEDS = 5
    };
    struct room room = load_instance(data, name, agents);
    int solved = 0;
    for (room.seed = 1; room.seed <= SEEDS; room.seed++) {
        struct run run;
        double start = clock_seconds();
        bench_require(run_init(&run, &room, false, &error), &error);
        run_to(&run, INT_MAX);
        int home = crowd_count_home(&run.crowd);
        if (room.seed == 1)
            printf("| %s | %d | %d | %.2f | %.2f ", name, agents, run.crowd.state.tick,
                   (double)crowd_sum_of_costs(&run.crowd) / (double)run_lower_bound(&run),
                   clock_seconds() - start);
        solved += home == agents;
        run_free(&run);
    }
    printf("| %d of %d |\n", solved, SEEDS);
    room_free(&room);
}

static void public_instances(const char *data)
{
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf", data);
    if (!bench_has_data(path))
        return;
    puts("| map | agents | ticks | cost / bound | seconds | seeds solved |");
    for (const struct bench_instance *instance = bench_instances; instance->map; instance++)
        run_instance(data, instance->map, instance->agents);
}

static void warehouse(const char *data)
{
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf", data);
    if (!bench_has_data(path))
        return;
    struct run run;
    struct room room = load_instance(data, "warehouse-20-40-10-2-2", 1000);
    double start = clock_seconds();
    bench_require(run_init(&run, &room, false, &error), &error);
    run_to(&run, 1);

    double first = clock_seconds();
    double slowest = 0;
    while (crowd_status(&run.crowd) == CROWD_RUNNING) {
        double before = clock_seconds();
        run_to(&run, run.crowd.state.tick + 1);
        slowest = fmax(slowest, clock_seconds() - before);
    }
    printf("first tick %.0f ms; the other %d: mean %.2f ms, slowest %.2f ms; peak %.0f MB\n",
           1000 * (first - start), run.crowd.state.tick - 1,
           1000 * (clock_seconds() - first) / (run.crowd.state.tick - 1), 1000 * slowest,
           bench_peak_megabytes());
    run_free(&run);
    room_free(&room);
}

/* The first tick, which floods the map for every agent, is timed apart from the others. */
static void scaling(const char *data)
{
    char path[TEXT_PATH_SIZE];
    TEXT_FORMAT(path, "%s/mapf/warehouse-20-40-10-2-2.map", data);
    if (!bench_has_data(path))
        return;
    puts("| agents | first tick, s | ticks | the others, s | an agent's tick, us |");
    for (int agents = 1000; agents <= 10000; agents *= 10) {
        struct room room;
        struct run run;
        bench_require(map_load(&room, path, &error), &error);
        bench_require(roster_scatter(&room, agents, &(struct rng){1}, &error), &error);
        double start = clock_seconds();
        bench_require(run_init(&run, &room, false, &error), &error);
        double first = clock_seconds();
        run_to(&run, 10000);
        double rest = clock_seconds() - first;
        int ticks = run.crowd.state.tick;
        printf("| %d | %.2f | %d | %.2f | %.2f |\n", agents, first - start, ticks, rest,
               1e6 * rest / ticks / agents);
        run_free(&run);
        room_free(&room);
    }
}

static void roaming(const char *data)
{
    (void)data;
    struct run run;
    struct room room = random_room(32, 50, &(struct rng){1});
    room.crowd.roam = true;
    for (int i = 0; i < room.agents.count; i += 5)
        room.agents.items[i].speed = (enum speed)(1 + i / 5 % 4);
    bench_require(run_init(&run, &room, false, &error), &error);
    for (int tick = 1000; tick <= 100000; tick *= 10) {
        run_to(&run, tick);
        printf("tick %d: %ld arrivals, no collision, peak %.1f MB\n", run.crowd.state.tick,
               run.crowd.state.counts.arrivals, bench_peak_megabytes());
    }
    run_free(&run);
    room_free(&room);
}

/* Two halls joined by a corridor, with agents crossing from each to the other. */
static struct room corridor_room(int lanes, struct rng *rng)
{
    enum {
        HALL = 8,
        LENGTH = 24,
        EACH_WAY = 20,
    };
    struct room room = room_blank();
    bench_require(grid_init(&room.grid, 2 * HALL + LENGTH, HALL, &error), &error);
    for (int i = 0; i < HALL * LENGTH; i++)
        if (i / LENGTH < 3 || i / LENGTH >= 3 + lanes)
            grid_set(&room.grid, (struct point){HALL + i % LENGTH, i / LENGTH}, CELL_WALL);

    while (room.agents.count < 2 * EACH_WAY) {
        int count = room.agents.count;
        struct point ends[2];
        for (int side = 0; side < 2; side++) {
            int cell = rng_below(rng, HALL * HALL);
            ends[side] = (struct point){side * (HALL + LENGTH) + cell % HALL, cell / HALL};
        }
        struct agent_task task = {ends[count % 2], .goal = ends[1 - count % 2]};
        if (roster_check_task(&room, task, count, count, &error))
            bench_require(room_add_agent(&room, task, &error), &error);
    }
    return room;
}

static void measure_corridor(int lanes, bool right_hand)
{
    enum {
        ROOMS = 50
    };
    struct rng rng = {3};
    double ratio = 0;
    struct crowd_counts total = {0};
    for (int i = 0; i < ROOMS; i++) {
        struct run run;
        struct room room = corridor_room(lanes, &rng);
        room.crowd.right_hand = right_hand;
        bench_require(run_init(&run, &room, false, &error), &error);
        run_to(&run, INT_MAX);
        ratio += (double)crowd_sum_of_costs(&run.crowd) / (double)run_lower_bound(&run);
        total.waits += run.crowd.state.counts.waits;
        total.pushes += run.crowd.state.counts.pushes;
        run_free(&run);
        room_free(&room);
    }
    printf("| %d | %s | %.3f | %.1f | %.1f |\n", lanes, right_hand ? "on" : "off", ratio / ROOMS,
           (double)total.waits / ROOMS, (double)total.pushes / ROOMS);
}

static void corridor(const char *data)
{
    (void)data;
    puts("| lanes | right-hand | cost / bound | waits | pushes |");
    for (int lanes = 2; lanes <= 3; lanes++) {
        measure_corridor(lanes, false);
        measure_corridor(lanes, true);
    }
}

int main(int argc, char **argv)
{
    static const struct benchmark benchmarks[] = {
        {"silver", silver},   {"public", public_instances}, {"warehouse", warehouse},
        {"scaling", scaling}, {"roaming", roaming},         {"corridor", corridor},
    };
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
