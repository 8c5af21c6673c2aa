/*
 * A right planner for one robot, for mutate.py to spoil. Its arguments are the task and the number
 * of moves. Only the lines between the two marks are changed.
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 256,
    MOST_ENTRIES = 1 << 19,
};

struct entry {
    double f, h;
    int order, x, y;
};

static bool is_wave, is_weighted;
static int width, height, ways, grid[SIDE][SIDE];
static int start_x, start_y, goal_x, goal_y;
static double costs[SIDE][SIDE];
static bool is_closed[SIDE][SIDE];
static int parents[SIDE][SIDE];
static struct entry heap[MOST_ENTRIES];
static int count, pushes;

static bool is_before(struct entry one, struct entry other);

static void push(struct entry entry)
{
    if (count + 1 == MOST_ENTRIES)
        exit(4);
    int at = ++count;
    for (; at > 1 && is_before(entry, heap[at / 2]); at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = entry;
}

static struct entry pop(void)
{
    struct entry first = heap[1];
    struct entry last = heap[count--];
    int at = 1;
    for (int child; (child = 2 * at) <= count; at = child) {
        child += child < count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* MUTATE FROM HERE */

static const struct {
    int across, down, most_blocked;
    double length;
} moves[] = {
    {0, -1, 1, 1.0},        {1, 0, 1, 1.0},        {0, 1, 1, 1.0},         {-1, 0, 1, 1.0},
    {1, -1, 1, 1.41421356}, {1, 1, 1, 1.41421356}, {-1, 1, 1, 1.41421356}, {-1, -1, 1, 1.41421356},
};

static const double terrain_costs[] = {1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0};

static bool is_free(int x, int y)
{
    return x >= 0 && y >= 0 && x < width && y < height && grid[y][x] != 1;
}

static double guess(int x, int y)
{
    double across = fabs(1.0 * (x - goal_x));
    double down = fabs(1.0 * (y - goal_y));
    double diagonal = ways == 4 ? 1.0 : is_weighted ? 0.41421356 : 0.0;
    return is_wave ? 0.0 : 1.0 * (fmax(across, down) + diagonal * fmin(across, down));
}

static bool is_before(struct entry one, struct entry other)
{
    if (fabs(one.f - other.f) > 0.000001)
        return one.f < other.f;
    if (one.h != other.h)
        return one.h < other.h;
    return one.order < other.order;
}

static void relax(int x, int y, int way)
{
    int next_x = x + moves[way].across;
    int next_y = y + moves[way].down;
    if (!is_free(next_x, next_y) || is_closed[next_y][next_x])
        return;
    if (!is_free(next_x, y) + !is_free(x, next_y) > moves[way].most_blocked)
        return;
    double step = is_weighted ? moves[way].length * terrain_costs[grid[next_y][next_x]] : 1.0;
    double cost = costs[y][x] + step;
    bool is_better = cost < costs[next_y][next_x] - 0.000001;
    if (is_better || isinf(costs[next_y][next_x])) {
        costs[next_y][next_x] = cost;
        parents[next_y][next_x] = way;
        push((struct entry){cost + guess(next_x, next_y), guess(next_x, next_y), pushes++, next_x,
                            next_y});
    }
}

static void search(int from_x, int from_y)
{
    costs[from_y][from_x] = 0.0;
    push((struct entry){0.0, 0.0, 0, from_x, from_y});
    while (count > 0) {
        struct entry entry = pop();
        if (is_closed[entry.y][entry.x])
            continue;
        is_closed[entry.y][entry.x] = true;
        if (!is_wave && entry.x == goal_x && entry.y == goal_y)
            return;
        for (int way = 0; way < ways; way++)
            relax(entry.x, entry.y, way);
    }
}

/* MUTATE UP TO HERE */

static void print_wave(void)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            printf("%d%c", isinf(costs[y][x]) ? grid[y][x] : 2 + (int)costs[y][x],
                   x + 1 < width ? ' ' : '\n');
}

static void print_path(void)
{
    static int xs[SIDE * SIDE];
    static int ys[SIDE * SIDE];
    int last = 0;
    if (isinf(costs[goal_y][goal_x])) {
        puts("no path");
        return;
    }
    xs[0] = goal_x;
    ys[0] = goal_y;
    for (; (xs[last] != start_x || ys[last] != start_y) && last < width * height; last++) {
        int way = parents[ys[last]][xs[last]];
        xs[last + 1] = xs[last] - moves[way].across;
        ys[last + 1] = ys[last] - moves[way].down;
    }
    printf("path");
    for (; last >= 0; last--)
        printf(" %d,%d", xs[last], ys[last]);
    puts("");
}

static int read_number(void)
{
    char word[16];
    if (scanf("%15s", word) != 1)
        exit(3);
    return (int)strtol(word, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    is_wave = strcmp(argv[1], "wave") == 0;
    is_weighted = strcmp(argv[1], "cheapest") == 0;
    ways = strcmp(argv[2], "4") == 0 ? 4 : 8;
    int *const header[] = {&width, &height, &start_x, &start_y, &goal_x, &goal_y};
    for (size_t i = 0; i < sizeof header / sizeof *header; i++)
        *header[i] = read_number();
    if (width >= SIDE || height >= SIDE)
        return 4;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            grid[y][x] = read_number();
            costs[y][x] = INFINITY;
        }
    }
    search(is_wave ? goal_x : start_x, is_wave ? goal_y : start_y);
    (is_wave ? print_wave : print_path)();
    return 0;
}
