function planner()
    numbers = fscanf(fopen('/dev/stdin'), '%d')';
    grid = reshape(numbers(7:end), numbers(1), numbers(2))';
    grid = flood(grid, numbers(3:4), numbers(5:6));
    fprintf([repmat(' %d', 1, numbers(1)), '\n'], grid');
end

% grid(row, column), from 1 at the top left, is 0 for floor and 1 for a wall.
% If the task counts from 1 with the row first, a cell's value is grid(a(1), a(2)).
% Returns the grid with the wave's numbers in it. Floor that it does not reach stays 0.
function grid = flood(grid, a, b)
    % Your code goes here.
end
