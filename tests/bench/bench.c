#include "bench.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "files/map_save.h"
#include "map/layouts.h"
#include "search/generate/generate.h"
#include "support/files.h"
#include "support/program.h"

int bench_main(int argc, char **argv, const struct benchmark *benchmarks, int count)
{
    if (argc < 2) {
        fprintf(stderr, "usage: %s DATA [NAME]\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (int i = 0; i < count; i++) {
        if (argc > 2 && !text_equal(argv[2], benchmarks[i].name))
            continue;
        printf("\n## %s\n", benchmarks[i].name);
        fflush(stdout);
        pid_t child = fork();
        if (child == 0) {
            void *folder = NULL;
            scratch_enter(&folder);
            benchmarks[i].run(argv[1]);
            scratch_leave(&folder);
            return EXIT_SUCCESS;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

const char *const bench_map_names[] = {"open", "20% random", "rooms", "maze", "serpentine"};

const struct bench_instance bench_instances[] = {
    {"random-32-32-10", 100},
    {"random-32-32-10", 400},
    {"random-32-32-20", 100},
    {"random-32-32-20", 200},
    {"random-32-32-20", 400},
    {"room-64-64-8", 300},
    {"maze-32-32-2", 100},
    {"den312d", 300},
    {"warehouse-10-20-10-2-1", 300},
    {"warehouse-20-40-10-2-2", 1000},
    {"den520d", 1000},
    {0},
};

struct room bench_room(enum bench_map kind, int side)
{
    struct room room = room_blank();
    struct error error;
    if (kind == BENCH_ROOMS || kind == BENCH_MAZE) {
        bench_require(generate_room(&room, kind == BENCH_MAZE ? KIND_MAZE : KIND_ROOMS,
                                    (struct point){side, side}, 1, &error),
                      &error);
        return room;
    }
    bench_require(grid_init(&room.grid, side, side, &error), &error);
    if (kind == BENCH_RANDOM)
        layout_scatter(&room.grid, 20, &(struct rng){1});
    for (int y = 1; kind == BENCH_SERPENT && y < side; y += 2)
        grid_fill(&room.grid, (struct rect){y / 2 % 2, y, side - 1, 1}, CELL_WALL);
    room.start = (struct point){0, 0};
    room.goal =
        kind == BENCH_SERPENT ? (struct point){0, side - 2} : (struct point){side / 2, side / 2};
    if (kind == BENCH_RANDOM) {
        grid_fill(&room.grid, rect_inset(rect_at(room.start), -4, -4), CELL_FLOOR);
        grid_fill(&room.grid, rect_inset(rect_at(room.goal), -4, -4), CELL_FLOOR);
    }
    room.compact = true;
    return room;
}

void bench_save_room(enum bench_map kind, int side, const char *path)
{
    fflush(stdout);
    if (fork() == 0) {
        struct room room = bench_room(kind, side);
        struct error error;
        bench_require(map_save(&room, path, &error), &error);
        _exit(EXIT_SUCCESS);
    }
    wait(NULL);
}

/* A go-between runs the script, since the peak of a process's children can never be reset. */
struct outlay bench_run(const char *script)
{
    struct outlay outlay = {0};
    int ends[2];
    fflush(stdout);
    bench_require(pipe(ends) == 0, &(struct error){.text = "no pipe"});
    if (fork() == 0) {
        struct rusage usage;
        double start = clock_seconds();
        if (fork() == 0)
            become_shell(script);
        wait(&outlay.status);
        getrusage(RUSAGE_CHILDREN, &usage);
        outlay = (struct outlay){clock_seconds() - start, (double)usage.ru_maxrss / 1024,
                                 WEXITSTATUS(outlay.status)};
        _exit(write(ends[1], &outlay, sizeof outlay) != sizeof outlay);
    }
    close(ends[1]);
    bench_require(read(ends[0], &outlay, sizeof outlay) == sizeof outlay,
                  &(struct error){.text = "no result"});
    close(ends[0]);
    wait(NULL);
    return outlay;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

double bench_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

void bench_require(bool ok, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

bool bench_has_data(const char *path)
{
    if (access(path, R_OK) == 0)
        return true;
    printf("skipped: %s is absent\n", path);
    return false;
}
