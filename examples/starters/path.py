import sys

Cell = tuple[int, int]  # written as the task says
Grid = list[list[int]]  # grid[row][column], from the top left: 0 is floor, 1 a wall


def plan(grid: Grid, a: Cell, b: Cell) -> list[Cell]:
    """Returns the cells from a to b, both included, or [] if there is no path."""
    # Your code goes here. To watch the search reach a cell: print("visit", *cell, cost)
    return []


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    width, height = next(numbers), next(numbers)
    a = (next(numbers), next(numbers))
    b = (next(numbers), next(numbers))
    grid = [[next(numbers) for _ in range(width)] for _ in range(height)]
    path = plan(grid, a, b)
    print(f"path {path}" if path else "no path")


main()
