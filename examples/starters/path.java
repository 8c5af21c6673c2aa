import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Planner {
    // The two numbers of a cell, in the order that the task gives.
    record Cell(int x, int y) {}

    // grid[row][column], from the top left, is 0 for floor and 1 for a wall.
    // Returns the cells from a to b, both included, or none if there is no path.
    static List<Cell> plan(int[][] grid, Cell a, Cell b) {
        // Your code goes here. To watch the search reach a cell:
        // System.out.println("visit " + cell.x() + "," + cell.y());
        return new ArrayList<>();
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt();
        int height = input.nextInt();
        Cell a = new Cell(input.nextInt(), input.nextInt());
        Cell b = new Cell(input.nextInt(), input.nextInt());
        int[][] grid = new int[height][width];
        for (int[] row : grid)
            for (int column = 0; column < width; column++)
                row[column] = input.nextInt();

        List<Cell> path = plan(grid, a, b);
        StringBuilder line = new StringBuilder(path.isEmpty() ? "no path" : "path");
        for (Cell cell : path)
            line.append(" " + cell.x() + "," + cell.y());
        System.out.println(line);
    }
}
