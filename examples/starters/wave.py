import sys

Cell = tuple[int, int]  # written as the task says
Grid = list[list[int]]  # grid[row][column], from the top left: 0 is floor, 1 a wall


def flood(grid: Grid, a: Cell, b: Cell) -> None:
    """Writes the wave's numbers into the grid. Floor that it does not reach stays 0."""
    # Your code goes here. To watch a cell being numbered: print("visit", *cell, number)


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    width, height = next(numbers), next(numbers)
    a = (next(numbers), next(numbers))
    b = (next(numbers), next(numbers))
    grid = [[next(numbers) for _ in range(width)] for _ in range(height)]
    flood(grid, a, b)
    for row in grid:
        print(*row)


main()
