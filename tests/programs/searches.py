"""Searches as students write them: functions of (row, column) cells, for `check --function`."""
import heapq
from collections import deque


def neighbours(grid, cell):
    row, column = cell
    for each in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
        if 0 <= each[0] < len(grid) and 0 <= each[1] < len(grid[0]) and grid[each[0]][each[1]] != 1:
            yield each


def trace(parents, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parents[cell]
    return path[::-1]


def uninformed(grid, start, goal, take):
    waiting, parents = deque([start]), {start: None}
    while waiting:
        cell = take(waiting)
        print("visit", *cell)
        if cell == goal:
            return trace(parents, cell)
        for each in neighbours(grid, cell):
            if each not in parents:
                parents[each] = cell
                waiting.append(each)
    return None


def bfs(grid, start, goal):
    print("path finding begins, with no path yet")
    return uninformed(grid, start, goal, deque.popleft)


def dfs(grid, start, goal):
    return uninformed(grid, start, goal, deque.pop)


def astar(grid, start, goal, weight=1):
    waiting, parents, costs = [(0, start)], {start: None}, {start: 0}
    while waiting:
        _, cell = heapq.heappop(waiting)
        if cell == goal:
            return trace(parents, cell)
        print("visit", *cell)
        for each in neighbours(grid, cell):
            cost = costs[cell] + max(1, grid[each[0]][each[1]])
            if cost < costs.get(each, cost + 1):
                costs[each], parents[each] = cost, cell
                guess = abs(goal[0] - each[0]) + abs(goal[1] - each[1])
                heapq.heappush(waiting, (cost + weight * guess, each))
    return []


def dijkstra(grid, start, goal):
    return astar(grid, start, goal, weight=0)


def wave(grid, start, goal):
    numbers = [row[:] for row in grid]
    numbers[goal[0]][goal[1]] = 2
    waiting = deque([goal])
    while waiting:
        cell = waiting.popleft()
        for row, column in neighbours(grid, cell):
            if not numbers[row][column]:
                numbers[row][column] = numbers[cell[0]][cell[1]] + 1
                waiting.append((row, column))
    return numbers


def crash(grid, start, goal):
    return grid[len(grid)]


def with_cost(grid, start, goal):
    return astar(grid, start, goal), 7
