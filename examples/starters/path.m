function planner()
    numbers = fscanf(fopen('/dev/stdin'), '%d')';
    grid = reshape(numbers(7:end), numbers(1), numbers(2))';
    path = plan(grid, numbers(3:4), numbers(5:6));
    if isempty(path)
        fprintf('no path\n');
    else
        fprintf('path%s\n', sprintf(' %d,%d', path'));
    end
end

% grid(row, column), from 1 at the top left, is 0 for floor and 1 for a wall.
% If the task counts from 1 with the row first, a cell's value is grid(a(1), a(2)).
% Returns a row for each cell from a to b, both included, or [] if there is no path.
function path = plan(grid, a, b)
    % Your code goes here. To watch the search reach a cell: fprintf('visit %d,%d\n', cell);
    path = [];
end
