/* Whole commands, and how their cost grows with the work. */
#include "bench.h"

#include "base/text.h"

enum {
    RUNS = 3
};

static void prepare(const char *script)
{
    bench_require(bench_run(script).status == 0, &(struct error){.text = "the set-up has failed"});
}

/* Prints a row with the median time of the command, which must succeed. */
static void time_command(const char *command)
{
    char script[512];
    double seconds[RUNS];
    struct outlay outlay = {0};
    TEXT_FORMAT(script, "exec wavefront %s >/dev/null 2>&1", command);
    for (int i = 0; i < RUNS; i++) {
        outlay = bench_run(script);
        bench_require(outlay.status == 0, &(struct error){.text = "the command has failed"});
        seconds[i] = outlay.seconds;
    }
    printf("| `%s` | %.2f | %.0f |\n", command, bench_median(seconds, RUNS), outlay.megabytes);
}

static void growth(const char *data)
{
    char script[1024];
    (void)data;
    puts("| command | seconds | peak, MB |");
    for (int count = 100; count <= 1000; count *= 10) {
        TEXT_FORMAT(script,
                    "n=%d; (echo Student,ID; seq $n | sed 's/.*/Student N&,&/') >names.csv && "
                    "wavefront sheet --names names.csv -o class$n >/dev/null 2>&1 && "
                    "mkdir answers$n && for room in class$n/rooms/*.room; do "
                    "wavefront solve $room --field >answers$n/$(basename $room .room).txt; done && "
                    "seq $n | awk '{ print \":step\\nSlide \" $1 \".\\n\" }' >slides$n.lesson",
                    count);
        prepare(script);
    }
    time_command("mark class100 answers100");
    time_command("mark class1000 answers1000");
    time_command("lesson slides100.lesson -o slides.pdf");
    time_command("lesson slides1000.lesson -o slides.pdf");

    prepare("printf 'A%2047s\\n' '' | tr ' ' . >row && tr A . <row >floor && (cat row; "
            "for i in $(seq 2046); do cat floor; done; sed 's/.$/B/' floor) >no-stops.room && "
            "(for i in $(seq 16); do echo \"via: $((i % 2 * 2000)),$((i * 100))\"; done; "
            "cat no-stops.room) >16-stops.room");
    time_command("solve no-stops.room --summary");
    time_command("solve 16-stops.room --summary");
}

static void others(const char *data)
{
    (void)data;
    puts("| command | seconds | peak, MB |");
    prepare("cp \"$SOURCE_DIR\"/tests/programs/searches.py . && "
            "cc -O2 \"$SOURCE_DIR\"/tests/programs/planner.c -o planner -lm");
    time_command("movie sample -o wave.gif");
    time_command("check path -- ./planner path");
    time_command("check cheapest --moves 4 --row-first --function searches.py:astar");
}

int main(int argc, char **argv)
{
    static const struct benchmark benchmarks[] = {{"growth", growth}, {"others", others}};
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
