Cell = tuple[int, int]  # written as the task says
Grid = list[list[int]]  # grid[row][column], from the top left: 0 is floor, 1 a wall


def plan(grid: Grid, start: Cell, goal: Cell) -> Grid:
    """Returns the grid with the wave's numbers in it. Floor that it does not reach stays 0."""
    # Your code goes here.
    return grid
