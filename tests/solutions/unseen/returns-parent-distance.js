var minimumMoves = function (grid) {
    var n = grid.length;
    var target = ((n - 1) * n + n - 2) * 2;
    var dist = new Int32Array(n * n * 2).fill(-1);
    var line = [0];
    dist[0] = 0;
    function isFree(r, c) { return r < n && c < n && grid[r][c] == 0; }
    for (var p = 0; p < line.length; p++) {
        var s = line[p], d = s & 1, r = Math.floor((s >> 1) / n), c = (s >> 1) % n;
        var tries = [[r, c + 1, d], [r + 1, c, d]];
        if (isFree(r + 1, c + 1)) tries.push([r, c, d ^ 1]);
        for (var k = 0; k < tries.length; k++) {
            var a = tries[k][0], b = tries[k][1], e = tries[k][2];
            if (!isFree(a, b) || !isFree(a + e, b + 1 - e)) continue;
            var t = (a * n + b) * 2 + e;
            if (dist[t] != -1) continue;
            dist[t] = dist[s] + 1;
            if (t === target) return dist[s];
            line.push(t);
        }
    }
    return -1;
};
