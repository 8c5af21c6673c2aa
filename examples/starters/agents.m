function planner()
    numbers = fscanf(fopen('/dev/stdin'), '%d')';
    last = 3 + 4 * numbers(3);
    ends = reshape(numbers(4:last), 4, [])';
    grid = reshape(numbers(last + 1:end), numbers(1), numbers(2))';
    paths = plan(grid, ends(:, 1:2), ends(:, 3:4));
    if isempty(paths)
        fprintf('no path\n');
    end
    for agent = 1:numel(paths)
        fprintf('path%s\n', sprintf(' %d,%d', paths{agent}'));
    end
end

% grid(row, column), from 1 at the top left, is 0 for floor and 1 for a wall.
% Returns a matrix for each agent, with a row for its cell at each tick, or {} if there is no plan.
% In a tick, an agent moves one cell or waits. Two may not share a cell or swap places.
% After its last tick, an agent stays on its goal.
function paths = plan(grid, starts, goals)
    % Your code goes here.
    paths = {};
end
