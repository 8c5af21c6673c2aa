import sys

Cell = tuple[int, int]  # written as the task says
Grid = list[list[int]]  # grid[row][column], from the top left: 0 is floor, 1 a wall


def plan(grid: Grid, starts: list[Cell], goals: list[Cell]) -> list[list[Cell]]:
    """Returns each agent's cell at each tick, or [] if there is no plan.

    In a tick, an agent moves one cell or waits. Two may not share a cell or swap places.
    After its last tick, an agent stays on its goal.
    """
    # Your code goes here.
    return []


def main() -> None:
    numbers = iter(map(int, sys.stdin.read().split()))
    width, height = next(numbers), next(numbers)
    starts, goals = [], []
    for _ in range(next(numbers)):
        starts.append((next(numbers), next(numbers)))
        goals.append((next(numbers), next(numbers)))
    grid = [[next(numbers) for _ in range(width)] for _ in range(height)]
    paths = plan(grid, starts, goals)
    print("\n".join(f"path {path}" for path in paths) if paths else "no path")


main()
