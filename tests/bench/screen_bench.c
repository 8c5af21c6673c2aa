/* The editor on a pty of 200x60: the time from a key to the last byte of its picture. */
#include "bench.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "support/pty.h"

enum {
    QUIET_MS = 60,
    PATIENCE_MS = 15000,
    RUNS = 21,
};

static void start(const char *arguments)
{
    char script[256];
    TEXT_FORMAT(script, "exec wavefront %s", arguments);
    pty_start("xterm-256color", script);
    pty_resize(200, 60);
}

/* Returns when the last byte came. */
static double wait_for_quiet(int milliseconds)
{
    double last = clock_seconds();
    while (pty_read_raw(milliseconds))
        last = clock_seconds();
    return last;
}

/* Returns when it came. */
static double wait_for_text(const char *text)
{
    char tail[2 << 16] = "";
    while (!strstr(tail, text)) {
        const char *bytes = pty_read_raw(PATIENCE_MS);
        size_t kept = strlen(tail) < strlen(text) ? strlen(tail) : strlen(text);
        struct error silence;
        error_set(&silence, "the editor never showed '%s'", text);
        bench_require(bytes != NULL, &silence);
        memmove(tail, tail + strlen(tail) - kept, kept + 1);
        TEXT_APPEND(tail, "%s", bytes);
    }
    return clock_seconds();
}

static void send_and_settle(const char *keys)
{
    pty_send(keys);
    wait_for_quiet(10 * QUIET_MS);
}

static void quit(void)
{
    pty_send("\033");
    wait_for_quiet(2 * QUIET_MS);
    pty_send(":q!\r");
    pty_wait_for_exit();
}

/* Sends the two in turn, and prints the median and the worst. */
static void time_keys(const char *one, const char *other)
{
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double sent = clock_seconds();
        pty_send(run % 2 ? other : one);
        times[run] = 1e3 * (wait_for_quiet(QUIET_MS) - sent);
    }
    double median = bench_median(times, RUNS);
    printf(" %.1f (%.1f) |", median, times[RUNS - 1]);
}

static void first_frame(const char *data)
{
    double times[RUNS];
    (void)data;
    for (int run = 0; run < RUNS; run++) {
        double began = clock_seconds();
        start("");
        times[run] = 1e3 * (wait_for_text("help") - began);
        quit();
    }
    printf("%.1f ms\n", bench_median(times, RUNS));
}

static void open_at_end(enum bench_map kind, int side)
{
    bench_save_room(kind, side, "large.room");
    start("large.room --full");
    wait_for_text("help");
    pty_send(":last\r");
    wait_for_text("robot");
    wait_for_quiet(10 * QUIET_MS);
    printf("| %d | %s |", side, bench_map_names[kind]);
}

static void edit(const char *data)
{
    (void)data;
    static const int sides[] = {1024, 4096, GRID_MAX_SIDE};
    puts("| side | map | a wall, ms | moving A, ms |");
    for (int i = 0; i < COUNT_OF(sides); i++) {
        for (enum bench_map kind = BENCH_OPEN; kind <= BENCH_MAZE; kind++) {
            open_at_end(kind, sides[i]);
            char keys[64];
            TEXT_FORMAT(keys, ":goto %d,%d\r", sides[i] / 8 + 1, sides[i] / 3);
            send_and_settle(keys);
            time_keys("x", "x");
            time_keys("\033[1;2Ba", "\033[1;2Aa");
            putchar('\n');
            quit();
        }
    }
}

/* Progress is drawn meanwhile, so the screen falls quiet only at the end. */
static void time_long_work(const char *name, const char *keys)
{
    double sent = clock_seconds();
    pty_send(keys);
    printf("| %s | %.2f |\n", name, wait_for_quiet(25 * QUIET_MS) - sent);
}

static void long_work(const char *data)
{
    (void)data;
    puts("| work | seconds |");
    start("");
    wait_for_text("help");
    send_and_settle(":new 8192x8192\r");
    time_long_work(":fill at 8192x8192", ":fill 3,3\r");
    time_long_work("undoing it", "u");
    time_long_work(":scatter 10 in that room", ":scatter 10\r");
    quit();

    bench_save_room(BENCH_RANDOM, 1024, "large.room");
    bench_run("{ printf 'title: Long\\n\\n:open large.room\\n'; seq 9999 | "
              "sed 's/.*/:step\\nSlide &.\\n/'; } >long.lesson");
    start("lesson long.lesson");
    time_long_work("opening a lesson of 9,999 slides", "");
    send_and_settle(":slide 9999\r");
    time_long_work("PgUp on its last slide", "\033[5~");
    quit();
}

/* A picture is a burst of bytes. */
static void count_frames(void)
{
    int frames = 0;
    send_and_settle(":first\r:set speed 250\r");
    pty_send(" ");
    double began = clock_seconds();
    for (; clock_seconds() < began + 1.5 && pty_read_raw(1000); frames++)
        wait_for_quiet(3);
    printf(" %.0f |", frames / (clock_seconds() - began));
    send_and_settle(" ");
}

static void frames(const char *data)
{
    static const enum bench_map kinds[] = {BENCH_RANDOM, BENCH_MAZE, BENCH_SERPENT};
    (void)data;
    puts("| side | map | seek, ms | zoom, ms | pan far out | pan at 1:1 | pan with numbers | "
         "playing, frames/s |");
    for (int side = 1024; side <= GRID_MAX_SIDE; side *= 8) {
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            open_at_end(kinds[i], side);
            time_keys("\033OH", "\033OF");
            send_and_settle(":last\r");
            time_keys("z", "Z");
            send_and_settle("z");
            time_keys("\033[<65;50;20M", "\033[<64;50;20M");
            send_and_settle(side == 1024 ? "zzzzz" : "zzzzzzzzzzz");
            time_keys("\033[<65;50;20M", "\033[<64;50;20M");
            send_and_settle("zzzz");
            time_keys("\033[<65;50;20M", "\033[<64;50;20M");
            send_and_settle(":zoom fit\r");
            count_frames();
            putchar('\n');
            quit();
        }
    }
}

/* Starts a new plan, lets it run for a while, and returns how long the key then takes to answer. */
static double interrupt(int milliseconds, const char *key, const char *answer)
{
    pty_send(":cycle corners\r");
    for (double end = wait_for_text("done.") + milliseconds / 1e3; clock_seconds() < end;)
        pty_read_raw(1);
    double sent = clock_seconds();
    pty_send(key);
    return 1e3 * (wait_for_text(answer) - sent);
}

static void busy(const char *data)
{
    static const char *const keys[][3] = {{"help", "?", "mouse"},
                                          {"a change of rule", ":cycle moves\r", "robot"},
                                          {"Esc", "\033", "cancelled"}};
    (void)data;
    open_at_end(BENCH_RANDOM, GRID_MAX_SIDE);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        double worst = 0;
        for (int delay = 0; delay <= 400; delay += 40) {
            worst = fmax(worst, interrupt(delay, keys[i][1], keys[i][2]));
            send_and_settle(i == 0 ? "\033" : "\014");
        }
        printf(" %s: at most %.1f ms |", keys[i][0], worst);
    }
    putchar('\n');
    quit();
}

/* Plays a terminal at the end of a line of so many bytes a second. NULL once nothing comes. */
static const char *take_from_line(int milliseconds, double bytes_a_second)
{
    const char *bytes = pty_read_raw(milliseconds);
    if (bytes && isfinite(bytes_a_second))
        usleep((useconds_t)(1e6 * (double)strlen(bytes) / bytes_a_second));
    for (const char *at = bytes; at && (at = strstr(at, "[5n")); at++)
        pty_send("\033[0n");
    return bytes;
}

/* Returns when the last byte came. */
static double take_picture(int milliseconds)
{
    double last = clock_seconds();
    while (take_from_line(milliseconds, INFINITY))
        last = clock_seconds();
    return last;
}

static void time_pictures(const char *one, const char *other)
{
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double sent = clock_seconds();
        pty_send(run % 2 ? other : one);
        times[run] = 1e3 * (take_picture(2 * QUIET_MS) - sent);
    }
    double median = bench_median(times, RUNS);
    printf(" %.1f (%.1f) |", median, times[RUNS - 1]);
}

/* The worst wait for an answer to a key, while the search plays over a line of 50 KB a second. */
static void time_slow_line(void)
{
    static const double bytes_a_second = 50e3;
    double worst = 0;
    pty_send(":first\r:set speed 10\r ");
    for (int run = 0; run < 8; run++) {
        for (double end = clock_seconds() + (run == 0 ? 1.5 : 0.4); clock_seconds() < end;)
            take_from_line(10, bytes_a_second);
        double sent = clock_seconds();
        const char *key = run % 2 ? "é" : "ü"; /* they do nothing, which the editor says */
        pty_send(key);
        for (const char *bytes = ""; bytes && !strstr(bytes, key);)
            bytes = take_from_line(PATIENCE_MS, bytes_a_second);
        worst = fmax(worst, clock_seconds() - sent);
    }
    printf(" %.0f |", 1e3 * worst);
}

static void pictures(const char *data)
{
    static const char *const maps[] = {"sample", "swamp", "doorway", "flat", "large.room"};
    (void)data;
    bench_save_room(BENCH_ROOMS, 1024, "large.room");
    puts("| map | protocol | a step, ms | a cursor move, ms | a key on a slow line, ms |");
    for (int i = 0; i < 2 * COUNT_OF(maps); i++) {
        const char *protocol = i % 2 ? "sixel" : "kitty";
        char script[256];
        TEXT_FORMAT(script, "exec wavefront %s --graphics %s", maps[i / 2], protocol);
        pty_start("xterm-256color", script);
        pty_give_pixels(128, 36, (struct point){10, 20});
        pty_send(i / 2 == COUNT_OF(maps) - 1 ? ":seek 600\r" : ":seek 8\r");
        take_picture(15 * QUIET_MS);
        printf("| %s | %s |", maps[i / 2], protocol);
        time_pictures(".", ",");
        time_pictures("\033OC", "\033OD");
        if (i < 2)
            time_slow_line();
        puts(i < 2 ? "" : " |");
        pty_send(":q!\r");
        pty_wait_for_exit();
    }
}

/* A wall comes and goes within the arm's reach, with the last frame on the screen. */
static void arm(const char *data)
{
    static const char *const options[] = {"", "--algo dijkstra", "--algo astar",
                                          "--graphics kitty"};
    (void)data;
    puts("| angle step | the wave, ms | Dijkstra | A* | the wave, in pixels |");
    for (int step = 5; step >= 1; step -= 4) {
        printf("| %d |", step);
        for (int i = 0; i < COUNT_OF(options); i++) {
            char script[256];
            TEXT_FORMAT(script, "exec wavefront arm --angle-step %d %s", step, options[i]);
            pty_start("xterm-256color", script);
            if (strstr(script, "kitty"))
                pty_give_pixels(128, 36, (struct point){10, 20});
            else
                pty_resize(200, 60);
            pty_send(":last\r:goto 13,7\r");
            take_picture(15 * QUIET_MS);
            time_pictures("x", "x");
            pty_send(":q!\r");
            pty_wait_for_exit();
        }
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    static const struct benchmark benchmarks[] = {{"first-frame", first_frame},
                                                  {"edit", edit},
                                                  {"long-work", long_work},
                                                  {"frames", frames},
                                                  {"busy", busy},
                                                  {"pictures", pictures},
                                                  {"arm", arm}};
    return bench_main(argc, argv, benchmarks, COUNT_OF(benchmarks));
}
