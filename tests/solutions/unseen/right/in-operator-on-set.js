/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function(grid) {
    const n = grid.length;
    const ok = (r, c) => grid[r]?.[c] === 0;
    const seen = new Set();
    const queue = [[0, 0, 0, 0]];
    while (queue.length) {
        const [r, c, v, steps] = queue.shift();
        const key = `${r}-${c}-${v}`;
        if (seen.has(key)) continue;
        seen.add(key);
        if (r === n - 1 && c === n - 2 && !v) return steps;
        if (ok(r, c + 1) && ok(r + v, c + 2 - v)) queue.push([r, c + 1, v, steps + 1]);
        if (ok(r + 1, c) && ok(r + 1 + v, c + 1 - v)) queue.push([r + 1, c, v, steps + 1]);
        if (ok(r + 1, c) && ok(r, c + 1) && ok(r + 1, c + 1)) queue.push([r, c, 1 - v, steps + 1]);
    }
    return -1;
};
