import java.util.Scanner;

class Planner {
    // The two numbers of a cell, in the order that the task gives.
    record Cell(int x, int y) {}

    // grid[row][column], from the top left, is 0 for floor and 1 for a wall.
    // Writes the wave's numbers into the grid. Floor that it does not reach stays 0.
    static void flood(int[][] grid, Cell a, Cell b) {
        // Your code goes here.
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

        flood(grid, a, b);
        for (int[] row : grid)
            System.out.println(java.util.Arrays.toString(row));
    }
}
