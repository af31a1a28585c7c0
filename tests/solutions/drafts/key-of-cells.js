/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function(grid) {
    const n = grid.length;
    const seen = new Set();
    const queue = [];
    const add = (r, c, dir, steps) => {
        const key = `${r},${c}`;
        if (seen.has(key)) return;
        seen.add(key);
        queue.push({ r, c, dir, steps });
    };
    add(0, 0, 'right', 0);
    while (queue.length) {
        const { r, c, dir, steps } = queue.shift();
        if (r === n - 1 && c === n - 2 && dir === 'right') return steps;
        if (dir === 'right') {
            if (grid[r][c + 2] === 0) add(r, c + 1, dir, steps + 1);
            if (grid[r + 1]?.[c] === 0 && grid[r + 1]?.[c + 1] === 0) {
                add(r + 1, c, dir, steps + 1);
                add(r, c, 'down', steps + 1);
            }
        } else {
            if (grid[r + 2]?.[c] === 0) add(r + 1, c, dir, steps + 1);
            if (grid[r][c + 1] === 0 && grid[r + 1][c + 1] === 0) {
                add(r, c + 1, dir, steps + 1);
                add(r, c, 'right', steps + 1);
            }
        }
    }
    return -1;
};
