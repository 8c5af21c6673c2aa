/*
 * A student's program, for the tests of `check`: planner TASK [BUG]. Without a bug it is right, for
 * the default rules. It shares no code with wavefront.
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CELLS = 1 << 16,
    MOST_AGENTS = 3,
    NONE = -1,
};

static const int across[] = {0, 1, 0, -1, 1, 1, -1, -1, 0};
static const int down[] = {-1, 0, 1, 0, -1, 1, 1, -1, 0};

static const char *task, *bug;
static int width, height, grid[MOST_CELLS];
static int robots, starts[MOST_AGENTS], goals[MOST_AGENTS];

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static int read_number(void)
{
    char word[16];
    if (scanf("%15s", word) != 1)
        exit(3);
    return (int)strtol(word, NULL, 10);
}

static void print_cell(int cell)
{
    if (is(bug, "swapped"))
        printf(" %d,%d", cell / width, cell % width);
    else
        printf(" %d,%d", cell % width, cell / width);
}

static bool is_wall(int x, int y)
{
    return grid[(y + height) % height * width + (x + width) % width] == 1;
}

static int neighbour(int cell, int way)
{
    int x = cell % width + across[way];
    int y = cell / width + down[way];
    int last_x = (is(bug, "square") && height < width ? height : width) - 1 - is(bug, "edge");
    if (x > last_x || y > height - 1 - is(bug, "edge") || ((x < 0 || y < 0) && !is(bug, "wrap")))
        return NONE;
    bool squeezes = is_wall(x - across[way], y) && is_wall(x, y - down[way]);
    bool may_squeeze = is(bug, "squeeze") || (is(bug, "squeeze-one-way") && way == 6);
    if (is_wall(x, y) || (way >= 4 && (is(bug, "moves") || (squeezes && !may_squeeze))))
        return NONE;
    return (y + height) % height * width + (x + width) % width;
}

static double costs[MOST_CELLS];
static int parents[MOST_CELLS];

/* The open cells are a plain list, which the rooms' narrow fronts keep short. */
static int take_next(int *open, int *count)
{
    int best = *count - 1;
    for (int i = *count - 1; i >= 0 && !is(bug, "stack"); i--)
        best = costs[open[i]] <= costs[open[best]] ? i : best;
    int cell = open[best];
    --*count;
    memmove(&open[best], &open[best + 1], (size_t)(*count - best) * sizeof *open);
    /* As a program does that is hopelessly slow in all but small rooms. */
    for (volatile bool hangs = is(bug, "hopeless") && width * height > 1500; hangs;)
        continue;
    return cell;
}

static void search(int origin, int end)
{
    static int open[MOST_CELLS];
    bool is_weighted = is(task, "cheapest");
    int count = 1;
    for (int i = 0; i < width * height; i++)
        costs[i] = INFINITY;
    costs[origin] = 0;
    open[0] = origin;
    while (count > 0) {
        int cell = take_next(open, &count);
        printf("visit %d,%d %g\n", cell % width, cell / width, costs[cell] + 2 * is(task, "wave"));
        if (cell == end)
            return;
        for (int way = 0; way < 8; way++) {
            int next = neighbour(cell, way);
            if (next == NONE)
                continue;
            double diagonal = is(bug, "flat") ? 1 : is(bug, "rounded") ? 1.5 : sqrt(2);
            double step = is_weighted && way >= 4 ? diagonal : 1;
            double cost = costs[cell] + step * (grid[next] && !is(bug, "terrain") ? grid[next] : 1);
            if (isinf(costs[next]))
                open[count++] = next;
            else if (cost > costs[next] - 1e-9 || is(bug, "stack") || is(bug, "never-improves"))
                continue;
            costs[next] = cost;
            parents[next] = cell;
            if (next == end && is(bug, "first-seen"))
                return;
        }
    }
}

static void print_wave(void)
{
    search(goals[0], NONE);
    if (is(bug, "no-path") && isinf(costs[starts[0]]))
        abort();
    if (is(bug, "a-on-b") && starts[0] == goals[0])
        costs[goals[0]] = 2;
    int columns = is(bug, "swapped") ? height : width;
    for (int i = 0; i < width * height; i++) {
        int cell = is(bug, "swapped") ? i % height * width + i / height : i;
        printf("%d%c", isinf(costs[cell]) ? grid[cell] : 2 + (int)costs[cell],
               (i + 1) % columns ? ' ' : '\n');
    }
}

static void print_path(void)
{
    static int path[MOST_CELLS];
    int count = 0;
    search(starts[0], goals[0]);
    if (is(bug, "no-path") && isinf(costs[goals[0]]))
        abort();
    if (isinf(costs[goals[0]]) || (is(bug, "a-on-b") && starts[0] == goals[0])) {
        puts("no path");
        return;
    }
    for (int cell = goals[0]; cell != starts[0]; cell = parents[cell])
        path[count++] = cell;
    path[count++] = starts[0];
    printf("path");
    while (count > 0)
        print_cell(path[--count]);
    puts("");
}

/* A state has a digit for each agent: twice its cell, and one more once it stays for good. */
static int digit_of(int state, int agent)
{
    for (int i = 0; i < agent; i++)
        state /= 2 * width * height;
    return state % (2 * width * height);
}

/* `moves` has a digit for each too: four ways, wait, and stay for good. Adds up the cost. */
static int move_all(int state, int moves, int *cost)
{
    int next = 0;
    int cells[MOST_AGENTS];
    for (int agent = 0, scale = 1; agent < robots; agent++, moves /= 6) {
        int from = digit_of(state, agent) / 2;
        bool stays = moves % 6 == 5;
        cells[agent] = moves % 6 < 4 ? neighbour(from, moves % 6) : from;
        if (cells[agent] == NONE || (stays ? from != goals[agent] : digit_of(state, agent) % 2))
            return NONE;
        for (int other = 0; other < agent; other++) {
            bool swaps = cells[other] == from && cells[agent] == digit_of(state, other) / 2;
            bool is_gone = is(bug, "parked") && (stays || digit_of(next, other) % 2);
            if ((cells[other] == cells[agent] && !is_gone) || (swaps && !is(bug, "swaps")))
                return NONE;
        }
        *cost += !stays;
        next += scale * (2 * cells[agent] + stays);
        scale *= 2 * width * height;
    }
    return next;
}

static void print_plan(int first, int last)
{
    static int states[MOST_CELLS];
    int count = 0;
    for (int state = last; state != first; state = parents[state])
        states[count++] = state;
    states[count++] = first;
    for (int agent = 0; agent < robots; agent++) {
        printf("path");
        if (is(bug, "dawdle"))
            print_cell(starts[agent]);
        for (int tick = count - 1; tick >= 0; tick--)
            print_cell(digit_of(states[tick], agent) / 2);
        puts("");
    }
}

/* Dijkstra's algorithm over all agents at once, cost by cost. */
static void plan_agents(void)
{
    static int totals[MOST_CELLS]; /* the cost plus one; 0 if it is not reached */
    int states = 1;
    int moves = 1;
    int first = 0;
    int last = 0;
    for (int agent = 0; agent < robots; agent++, moves *= 6, states *= 2 * width * height) {
        first += states * 2 * starts[agent];
        last += states * (2 * goals[agent] + 1);
    }
    if (states > MOST_CELLS)
        exit(4);
    totals[first] = 1;
    for (int total = 1, highest = 1; total <= highest && !totals[last]; total++) {
        for (int state = 0; state < states; state++) {
            for (int move = 0; totals[state] == total && move < moves; move++) {
                int cost = total;
                int next = move_all(state, move, &cost);
                if (next == NONE || (totals[next] && totals[next] <= cost))
                    continue;
                totals[next] = cost;
                parents[next] = state;
                highest = cost > highest ? cost : highest;
            }
        }
    }
    if (totals[last])
        print_plan(first, last);
    else
        puts("no path");
}

int main(int argc, char **argv)
{
    task = argc > 1 ? argv[1] : "path";
    bug = argc > 2 ? argv[2] : "";
    width = read_number();
    height = read_number();
    robots = is(task, "agents") ? read_number() : 1;
    if (width < 1 || height < 1 || width * height > MOST_CELLS || robots > MOST_AGENTS)
        return 4;
    for (int i = 0; i < 2 * robots; i++) {
        int x = read_number();
        (i % 2 ? goals : starts)[i / 2] = read_number() * width + x;
    }
    for (int i = 0; i < width * height; i++)
        grid[i] = read_number();
    fprintf(stderr, "the room is %d by %d\n", width, height);
    if (is(task, "wave"))
        print_wave();
    else if (is(task, "agents"))
        plan_agents();
    else
        print_path();
    return 0;
}
