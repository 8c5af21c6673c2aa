/*
 * A right planner for up to three agents, for mutate.py to spoil. It searches the moves of all of
 * them at once, breadth first. Only the lines between the two marks are changed.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_AGENTS = 3,
    SIDE = 8,
    MOST_STATES = 1 << 18, /* six bits for each agent */
    MOVES = 5,
};

struct state {
    int x[MOST_AGENTS], y[MOST_AGENTS];
};

static int width, height, agents, grid[SIDE][SIDE];
static struct state first, last, queue[MOST_STATES];
static int parents[MOST_STATES];
static bool is_seen[MOST_STATES];

/* MUTATE FROM HERE */

static const int across[MOVES] = {0, 1, 0, -1, 0};
static const int down[MOVES] = {-1, 0, 1, 0, 0};
static const int pairs[][2] = {{0, 1}, {0, 2}, {1, 2}};

static bool is_free(int x, int y)
{
    return x >= 0 && y >= 0 && x < width && y < height && grid[y][x] != 1;
}

static bool collide(const struct state *from, const struct state *to, int one, int other)
{
    int gap_x = from->x[one] - from->x[other];
    int gap_y = from->y[one] - from->y[other];
    int next_x = to->x[one] - to->x[other];
    int next_y = to->y[one] - to->y[other];
    bool is_level = gap_y == 0 && next_y == 0;
    bool is_upright = gap_x == 0 && next_x == 0;
    if (next_x == 0 && next_y == 0)
        return true;
    if (is_level && ((gap_x == 1 && next_x == -1) || (gap_x == -1 && next_x == 1)))
        return true;
    return is_upright && ((gap_y == 1 && next_y == -1) || (gap_y == -1 && next_y == 1));
}

static bool is_legal(const struct state *from, const struct state *to)
{
    for (int agent = 0; agent < agents; agent++)
        if (!is_free(to->x[agent], to->y[agent]))
            return false;
    for (int i = 0; i < 3; i++)
        if (pairs[i][1] < agents && collide(from, to, pairs[i][0], pairs[i][1]))
            return false;
    return true;
}

/* MUTATE UP TO HERE */

static int key_of(const struct state *state)
{
    int key = 0;
    for (int agent = 0; agent < agents; agent++)
        key = (key * SIDE + (state->y[agent] & (SIDE - 1))) * SIDE + (state->x[agent] & (SIDE - 1));
    return key;
}

/* Returns the place in the queue of the state in which all are home, or -1. */
static int search(void)
{
    int combinations = 1;
    for (int agent = 0; agent < agents; agent++)
        combinations *= MOVES;
    queue[0] = first;
    is_seen[key_of(&first)] = true;
    for (int head = 0, count = 1; head < count; head++) {
        if (key_of(&queue[head]) == key_of(&last))
            return head;
        for (int combination = 0; combination < combinations; combination++) {
            struct state next = queue[head];
            for (int agent = 0, rest = combination; agent < agents; agent++, rest /= MOVES) {
                next.x[agent] += across[rest % MOVES];
                next.y[agent] += down[rest % MOVES];
            }
            if (is_seen[key_of(&next)] || !is_legal(&queue[head], &next))
                continue;
            is_seen[key_of(&next)] = true;
            parents[count] = head;
            queue[count++] = next;
        }
    }
    return -1;
}

static void print_plan(int end)
{
    static int places[MOST_STATES];
    int ticks = 0;
    for (places[0] = end; places[ticks] > 0; ticks++)
        places[ticks + 1] = parents[places[ticks]];
    for (int agent = 0; agent < agents; agent++) {
        printf("path");
        for (int tick = ticks; tick >= 0; tick--)
            printf(" %d,%d", queue[places[tick]].x[agent], queue[places[tick]].y[agent]);
        puts("");
    }
}

int main(void)
{
    static char text[4096];
    char *at = text;
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    width = (int)strtol(at, &at, 10);
    height = (int)strtol(at, &at, 10);
    agents = (int)strtol(at, &at, 10);
    if (width > SIDE || height > SIDE || agents > MOST_AGENTS)
        return 4;
    for (int i = 0; i < 2 * agents; i++) {
        (i % 2 ? &last : &first)->x[i / 2] = (int)strtol(at, &at, 10);
        (i % 2 ? &last : &first)->y[i / 2] = (int)strtol(at, &at, 10);
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            grid[y][x] = (int)strtol(at, &at, 10);
    int end = search();
    if (end < 0)
        puts("no path");
    else
        print_plan(end);
    return 0;
}
