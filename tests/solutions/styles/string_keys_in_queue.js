/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function(grid) {
    const n = grid.length;
    const open = (r, c) => r < n && c < n && grid[r][c] === 0;
    const steps = new Map([['0,0,h', 0]]);
    const queue = ['0,0,h'];
    while (queue.length) {
        const key = queue.shift();
        if (key === `${n - 1},${n - 2},h`) return steps.get(key);
        const parts = key.split(',');
        const r = +parts[0], c = +parts[1], out = [];
        if (parts[2] === 'h') {
            if (open(r, c + 2)) out.push(`${r},${c + 1},h`);
            if (open(r + 1, c) && open(r + 1, c + 1)) out.push(`${r + 1},${c},h`, `${r},${c},v`);
        } else {
            if (open(r + 2, c)) out.push(`${r + 1},${c},v`);
            if (open(r, c + 1) && open(r + 1, c + 1)) out.push(`${r},${c + 1},v`, `${r},${c},h`);
        }
        out.filter(k => !steps.has(k)).forEach(k => {
            steps.set(k, steps.get(key) + 1);
            queue.push(k);
        });
    }
    return -1;
};
