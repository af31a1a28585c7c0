var minimumMoves = function(grid) {
    const len = grid.length;
    const marks = {};
    let shortest = Infinity;

    function blocked(row, col) {
        return row >= len || col >= len || grid[row][col] === 1;
    }

    function explore(row, col, upright, taken) {
        const name = row + '-' + col + '-' + upright;
        if (name in marks) return;
        marks[name] = taken;

        if (row === len - 1 && col === len - 2 && !upright) {
            shortest = Math.min(shortest, taken);
            return;
        }

        if (upright) {
            if (!blocked(row + 2, col)) explore(row + 1, col, true, taken + 1);
            if (!blocked(row, col + 1) && !blocked(row + 1, col + 1)) {
                explore(row, col + 1, true, taken + 1);
                explore(row, col, false, taken + 1);
            }
        } else {
            if (!blocked(row, col + 2)) explore(row, col + 1, false, taken + 1);
            if (!blocked(row + 1, col) && !blocked(row + 1, col + 1)) {
                explore(row, col, true, taken + 1);
                explore(row + 1, col, false, taken + 1);
            }
        }
    }

    explore(0, 0, false, 0);
    return shortest === Infinity ? -1 : shortest;
};
