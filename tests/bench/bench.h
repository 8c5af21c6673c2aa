/* What the benchmarks share. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "host/clock.h"
#include "map/room.h"

struct benchmark {
    const char *name;
    void (*run)(const char *data_folder);
};

/*
 * Takes the arguments DATA [NAME]. Runs each benchmark in a process of its own, so that one's peak
 * memory is not another's, and in a scratch folder.
 */
int bench_main(int argc, char **argv, const struct benchmark *benchmarks, int count);

enum bench_map {
    BENCH_OPEN,
    BENCH_RANDOM,
    BENCH_ROOMS,
    BENCH_MAZE,
    BENCH_SERPENT, /* one corridor through half of all cells: the longest path that there is */
};

extern const char *const bench_map_names[];

/* A square room with A and B, the same on every run. */
struct room bench_room(enum bench_map kind, int side);

/* Saves such a room in the current folder, from another process, so that this one stays small. */
void bench_save_room(enum bench_map kind, int side, const char *path);

/* The first rows of a public map's -random-1.scen. The list ends with an entry that has no map. */
extern const struct bench_instance {
    const char *map;
    int agents;
} bench_instances[];

struct outlay {
    double seconds, megabytes;
    int status;
};

/* Runs a script as `shell` does. The memory is the peak of its largest process. */
struct outlay bench_run(const char *script);

double bench_median(double *values, int count);

double bench_peak_megabytes(void);

/* Ends the benchmark with the error, unless `ok`. */
void bench_require(bool ok, const struct error *error);

/* Whether the file is there. If not, says that the benchmark is skipped. */
bool bench_has_data(const char *path);

#endif
