#include <stdio.h>
#include <stdlib.h>

// The two numbers of a cell, in the order that the task gives.
struct cell {
    int x, y;
};

static int width, height;
static int grid[1024][1024]; // grid[row][column], from the top left: 0 is floor, 1 a wall

enum {
    MOST_AGENTS = 100,
    MOST_TICKS = 1000,
};

static int agents;
static struct cell starts[MOST_AGENTS], goals[MOST_AGENTS];
static struct cell paths[MOST_AGENTS][MOST_TICKS];

// Fills `paths` with each agent's cell at each tick. Returns how many ticks, or 0 for no plan.
// In a tick, an agent moves one cell or waits. Two may not share a cell or swap places.
static int plan(void)
{
    // Your code goes here.
    return 0;
}

static int read_number(void)
{
    int number;
    if (scanf("%d", &number) != 1)
        exit(1);
    return number;
}

static struct cell read_cell(void)
{
    int x = read_number();
    int y = read_number();
    return (struct cell){x, y};
}

int main(void)
{
    width = read_number();
    height = read_number();
    agents = read_number();
    for (int agent = 0; agent < agents && agent < MOST_AGENTS; agent++) {
        starts[agent] = read_cell();
        goals[agent] = read_cell();
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            grid[y][x] = read_number();

    int ticks = plan();
    if (ticks == 0)
        printf("no path\n");
    for (int agent = 0; agent < agents && ticks > 0; agent++) {
        printf("path");
        for (int tick = 0; tick < ticks; tick++)
            printf(" %d,%d", paths[agent][tick].x, paths[agent][tick].y);
        printf("\n");
    }
    return 0;
}
