import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Planner {
    // The two numbers of a cell, in the order that the task gives.
    record Cell(int x, int y) {}

    // grid[row][column], from the top left, is 0 for floor and 1 for a wall.
    // Returns each agent's cell at each tick, or no paths if there is no plan.
    // In a tick, an agent moves one cell or waits. Two may not share a cell or swap places.
    // After its last tick, an agent stays on its goal.
    static List<List<Cell>> plan(int[][] grid, Cell[] starts, Cell[] goals) {
        // Your code goes here.
        return new ArrayList<>();
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt();
        int height = input.nextInt();
        Cell[] starts = new Cell[input.nextInt()];
        Cell[] goals = new Cell[starts.length];
        for (int agent = 0; agent < starts.length; agent++) {
            starts[agent] = new Cell(input.nextInt(), input.nextInt());
            goals[agent] = new Cell(input.nextInt(), input.nextInt());
        }
        int[][] grid = new int[height][width];
        for (int[] row : grid)
            for (int column = 0; column < width; column++)
                row[column] = input.nextInt();

        List<List<Cell>> paths = plan(grid, starts, goals);
        if (paths.isEmpty())
            System.out.println("no path");
        for (List<Cell> path : paths) {
            StringBuilder line = new StringBuilder("path");
            for (Cell cell : path)
                line.append(" " + cell.x() + "," + cell.y());
            System.out.println(line);
        }
    }
}
