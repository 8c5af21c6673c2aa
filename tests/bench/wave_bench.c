/* The wave beside its peers, and what large and bad maps cost. */
#include "bench.h"

#include <math.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "files/map_save.h"
#include "search/search.h"
#include "search/wave/flood.h"
#include "support/files.h"
#include "support/program.h"

/* Breadth-first search as a textbook has it, under the default corner rule. */
static int textbook_flood(const struct room *room)
{
    static const int dx[] = {0, 1, 0, -1, 1, 1, -1, -1};
    static const int dy[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    const uint8_t *wall = room->grid.cells;
    int width = room->grid.width;
    int height = room->grid.height;
    int ways = room->rules.moves == MOVES_4 ? 4 : 8;
    int *distance = malloc(grid_size(&room->grid) * sizeof(int));
    int *queue = malloc(grid_size(&room->grid) * sizeof(int));
    if (!distance || !queue)
        abort();
    memset(distance, -1, grid_size(&room->grid) * sizeof(int));

    int back = 0;
    queue[back++] = grid_index(&room->grid, room->goal);
    distance[queue[0]] = 0;
    for (int front = 0; front < back; front++) {
        int cell = queue[front];
        int x = cell % width;
        int y = cell / width;
        for (int way = 0; way < ways; way++) {
            int nx = x + dx[way];
            int ny = y + dy[way];
            int next = ny * width + nx;
            if (nx < 0 || ny < 0 || nx >= width || ny >= height || wall[next] ||
                distance[next] >= 0 || (way >= 4 && wall[y * width + nx] && wall[ny * width + x]))
                continue;
            distance[next] = distance[cell] + 1;
            queue[back++] = next;
        }
    }
    free(distance);
    free(queue);
    return back;
}

static int tuned_flood(const struct room *room)
{
    struct space space;
    struct wave wave;
    if (!space_init(&space, &room->grid, &room->rules) ||
        !wave_flood(&wave, &space, space_index(&space, room->goal), NO_CELL, KEEP_VALUES))
        abort();
    int reached = wave.reached;
    wave_free(&wave);
    space_free(&space);
    return reached;
}

/* NAN where there is no SciPy. */
static double scipy_seconds(const struct room *room, int reached)
{
    char script[2 * TEXT_PATH_SIZE];
    char *end;
    TEXT_FORMAT(script, "${PYTHON:-/usr/bin/python3} '%s' flood.map %d %d %d",
                source_path("tests/bench/scipy_flood.py"), room->goal.x, room->goal.y,
                room->rules.moves == MOVES_4 ? 4 : 8);
    const struct shell_run *run = shell(script);
    double seconds = strtod(run->out, &end);
    bench_require(run->status != 0 || strtol(end, NULL, 10) == reached,
                  &(struct error){.text = "SciPy reached other cells"});
    return run->status == 0 ? seconds : NAN;
}

/* Adds the logarithms of the two ratios to `sums`. */
static void race(const struct room *room, const char *name, double sums[2])
{
    enum {
        RUNS = 7
    };
    int (*const floods[])(const struct room *) = {tuned_flood, textbook_flood};
    double seconds[2][RUNS];
    int reached[2];
    for (int run = 0; run < 2 * RUNS; run++) {
        double start = clock_seconds();
        reached[run % 2] = floods[run % 2](room);
        seconds[run % 2][run / 2] = clock_seconds() - start;
    }
    bench_require(reached[0] == reached[1],
                  &(struct error){.text = "the two floods reached other cells"});
    double wave = bench_median(seconds[0], RUNS);
    double textbook = bench_median(seconds[1], RUNS);
    double scipy = scipy_seconds(room, reached[0]);
    printf("| %d | %s | %d | %.1f | %.1f | %.2f | %.1f | %.2f |\n", room->grid.width, name,
           room->rules.moves == MOVES_4 ? 4 : 8, 1e3 * wave, 1e3 * textbook, textbook / wave,
           1e3 * scipy, scipy / wave);
    sums[0] += log(textbook / wave);
    sums[1] += log(scipy / wave);
}

static void flood(const char *data)
{
    (void)data;
    double sums[2] = {0, 0};
    int races = 0;
    puts("| side | map | moves | wave, ms | textbook, ms | ratio | SciPy, ms | ratio |");
    for (int side = 1024; side <= 4096; side *= 4) {
        for (enum bench_map kind = BENCH_OPEN; kind <= BENCH_MAZE; kind++, races += 2) {
            struct room room = bench_room(kind, side);
            struct error error;
            bench_require(map_save(&room, "flood.map", &error), &error);
            room.rules.moves = MOVES_4;
            race(&room, bench_map_names[kind], sums);
            room.rules.moves = MOVES_8;
            race(&room, bench_map_names[kind], sums);
            room_free(&room);
        }
    }
    printf("| geometric mean | | | | | %.2f | | %.2f |\n", exp(sums[0] / races),
           exp(sums[1] / races));
}

static double time_fresh_search(struct search *search, const struct room *room)
{
    double began = clock_seconds();
    search_free(search);
    bench_require(search_run(search, room, KEEP_STEPS), &(struct error){.text = "no memory"});
    return clock_seconds() - began;
}

static double time_toggle(struct search *search, struct room *room, struct point at)
{
    grid_set(&room->grid, at, grid_get(&room->grid, at) == CELL_WALL ? CELL_FLOOR : CELL_WALL);
    double began = clock_seconds();
    bench_require(search_repair(search, room, &(struct areas){1, 1, {rect_at(at)}}),
                  &(struct error){.text = "no memory"});
    return clock_seconds() - began;
}

/* Changes cells and changes them back: first anywhere, and then along the path. */
static void time_repairs(enum bench_map kind, int side)
{
    enum {
        FLOODS = 5,
        EDITS = 40,
    };
    struct room room = bench_room(kind, side);
    struct search search = {0};
    struct rng rng = {1};
    double seconds[EDITS];
    room.rules.full = true;
    for (int i = 0; i < FLOODS; i++)
        seconds[i] = time_fresh_search(&search, &room);
    double fresh = bench_median(seconds, FLOODS);
    double megabytes = bench_peak_megabytes();
    printf("| %d | %s | %.0f |", side, bench_map_names[kind], 1e3 * fresh);
    for (int is_on_path = 0; is_on_path <= 1; is_on_path++) {
        for (int i = 0; i < EDITS; i += 2) {
            struct point at = is_on_path
                                  ? search.path.items[1 + rng_below(&rng, search.path.count - 2)]
                                  : (struct point){rng_below(&rng, side), rng_below(&rng, side)};
            seconds[i] = time_toggle(&search, &room, at);
            seconds[i + 1] = time_toggle(&search, &room, at);
        }
        double median = bench_median(seconds, EDITS);
        printf(" %.3f | %.2f |", 1e3 * median, seconds[EDITS - 1] / fresh);
    }
    printf(" %.2f |\n", bench_peak_megabytes() / megabytes);
}

static void repair(const char *data)
{
    static const int sides[] = {1024, 4096, GRID_MAX_SIDE};
    (void)data;
    puts("| side | map | afresh, ms | anywhere, ms | worst / afresh | on the path, ms | "
         "worst / afresh | memory / afresh |");
    for (int i = 0; i < COUNT_OF(sides); i++) {
        for (enum bench_map kind = BENCH_OPEN; kind <= BENCH_MAZE; kind++) {
            /* Each has a process of its own, for its peak memory. */
            fflush(stdout);
            if (fork() == 0) {
                time_repairs(kind, sides[i]);
                fflush(stdout);
                _exit(EXIT_SUCCESS);
            }
            wait(NULL);
        }
    }
}

static void memory(const char *data)
{
    static const enum bench_map kinds[] = {BENCH_OPEN, BENCH_MAZE, BENCH_SERPENT};
    (void)data;
    puts("| side | map | --summary, s | text, s | peak, MB | allowed, MB |");
    for (int side = 2048; side <= GRID_MAX_SIDE; side *= 2) {
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            bench_save_room(kinds[i], side, "large.room");
            struct outlay brief =
                bench_run("exec wavefront solve large.room --full --summary >/dev/null");
            struct outlay text = bench_run("exec wavefront solve large.room --full >/dev/null");
            struct outlay json =
                bench_run("exec wavefront solve large.room --full --json >/dev/null");
            bench_require(brief.status + text.status + json.status == 0,
                          &(struct error){.text = "solve failed"});
            printf("| %d | %s | %.2f | %.2f | %.0f | %.0f |\n", side, bench_map_names[kinds[i]],
                   brief.seconds, text.seconds, fmax(text.megabytes, json.megabytes),
                   6.0 * side * side / (1 << 20) + 20);
        }
    }
}

static void refusals(const char *data)
{
    static const char *const cases[][2] = {
        {"a .map header of 100000x100000",
         "printf 'type octile\\nheight 100000\\nwidth 100000\\nmap\\n'"},
        {"a PGM header of 8192x8192 with 3 pixels", "printf 'P5 8192 8192 255 abc'"},
        {"endless zero bytes", "cat /dev/zero"},
        {"one endless line", "yes . | tr -d '\\n'"},
        {"endless blank lines", "yes '    '"},
        {"endless short rows", "yes 0,1,0"},
        {"endless .room rows of 8192 cells", "yes $(printf %8192s | tr ' ' .)"},
        {"endless maze rows of 8192 cells", "yes $(printf %8192s | tr ' ' '#')"},
        {"endless CSV rows of 8192 cells", "yes $(printf %8192s | sed 's/ /0,/g')"},
    };
    (void)data;
    puts("| input | refused in, s | peak, MB |");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char script[256];
        TEXT_FORMAT(script, "%s | wavefront info - 2>/dev/null", cases[i][1]);
        struct outlay outlay = bench_run(script);
        bench_require(outlay.status == 2, &(struct error){.text = "it was not refused"});
        printf("| %s | %.2f | %.0f |\n", cases[i][0], outlay.seconds, outlay.megabytes);
    }
}

static void scenarios(const char *data)
{
    char folder[TEXT_PATH_SIZE];
    char script[2 * TEXT_PATH_SIZE];
    TEXT_FORMAT(folder, "%s/movingai", data);
    TEXT_FORMAT(script, "cd '%s' && for list in *.scen; do echo $list; wavefront scen $list; done",
                folder);
    if (bench_has_data(folder))
        printf("%.0f s in all\n", bench_run(script).seconds);
}

int main(int argc, char **argv)
{
    static const struct benchmark benchmarks[] = {{"flood", flood},
                                                  {"repair", repair},
                                                  {"memory", memory},
                                                  {"refusals", refusals},
                                                  {"scenarios", scenarios}};
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
