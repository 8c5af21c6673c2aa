Cell = tuple[int, int]  # written as the task says
Grid = list[list[int]]  # grid[row][column], from the top left: 0 is floor, 1 a wall


def plan(grid: Grid, start: Cell, goal: Cell) -> "list[Cell] | None":
    """Returns the cells from start to goal, both included, or None if there is no path."""
    # Your code goes here. To watch the search reach a cell: print("visit", *cell)
    return None
