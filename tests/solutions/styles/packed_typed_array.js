function minimumMoves(g) {
    var n = g.length, dist = new Int32Array(1 << 15).fill(-1), buf = new Int32Array(2 * n * n);
    var lo = 0, hi = 1;
    dist[0] = 0;
    // 状态压缩: 行<<8 | 列<<1 | 方向
    function relax(from, to) {
        var r = to >> 8, c = to >> 1 & 127, r2 = r + (to & 1), c2 = c + 1 - (to & 1);
        if (r2 >= n || c2 >= n || g[r][c] || g[r2][c2] || dist[to] >= 0) return;
        dist[to] = dist[from] + 1;
        buf[hi++] = to;
    }
    while (lo < hi) {
        var u = buf[lo++], i = (u >> 8) + 1, j = (u >> 1 & 127) + 1;
        relax(u, u + 2);
        relax(u, u + 256);
        if (i < n && j < n && !g[i][j]) relax(u, u ^ 1);
    }
    return dist[(n - 1) << 8 | (n - 2) << 1];
}
