#include <stdio.h>
#include <stdlib.h>

// The two numbers of a cell, in the order that the task gives.
struct cell {
    int x, y;
};

static int width, height;
static int grid[1024][1024]; // grid[row][column], from the top left: 0 is floor, 1 a wall

// Writes the wave's numbers into the grid. Floor that it does not reach stays 0.
static void flood(struct cell a, struct cell b)
{
    // Your code goes here. To watch a cell being numbered:
    // printf("visit %d,%d %d\n", cell.x, cell.y, number);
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
    struct cell a = read_cell();
    struct cell b = read_cell();
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            grid[y][x] = read_number();

    flood(a, b);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            printf("%d%c", grid[y][x], x + 1 < width ? ' ' : '\n');
    return 0;
}
