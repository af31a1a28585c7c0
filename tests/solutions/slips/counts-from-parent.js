var minimumMoves = function(grid) {
    const n = grid.length;
    const dist = Array.from({ length: n }, () => Array.from({ length: n }, () => [-1, -1]));
    const deltas = [[0, 1, 0], [1, 0, 0], [0, 0, 1]];
    const q = [[0, 0, 0]];
    dist[0][0][0] = 0;
    while (q.length) {
        const [i, j, k] = q.shift();
        for (const [di, dj, turn] of deltas) {
            const a = i + di, b = j + dj, o = k ^ turn;
            const ha = a + o, hb = b + 1 - o;
            if (ha >= n || hb >= n) continue;
            if (grid[a][b] || grid[ha][hb]) continue;
            if (turn && grid[i + 1][j + 1]) continue;
            if (dist[a][b][o] >= 0) continue;
            dist[a][b][o] = dist[i][j][k] + 1;
            if (a === n - 1 && b === n - 2) return dist[i][j][k];
            q.push([a, b, o]);
        }
    }
    return -1;
};
