/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function (grid) {
    var n = grid.length;
    var dp = [];
    for (var i = 0; i < n; i++) {
        dp.push([]);
        for (var j = 0; j < n; j++) {
            dp[i].push({ h: Infinity, v: Infinity });
        }
    }
    dp[0][0].h = 0;

    for (var i = 0; i < n; i++) {
        for (var j = 0; j < n; j++) {
            var cell = dp[i][j];
            var below = i + 1 < n && grid[i + 1][j] == 0 && grid[i + 1][j + 1] == 0;
            var beside = i + 1 < n && grid[i][j + 1] == 0 && grid[i + 1][j + 1] == 0;

            if (below) cell.v = Math.min(cell.v, cell.h);
            if (beside) cell.h = Math.min(cell.h, cell.v + 1);

            if (grid[i][j + 2] == 0) dp[i][j + 1].h = Math.min(dp[i][j + 1].h, cell.h + 1);
            if (below) dp[i + 1][j].h = Math.min(dp[i + 1][j].h, cell.h + 1);
            if (i + 1 < n && grid[i + 2][j] == 0) dp[i + 1][j].v = Math.min(dp[i + 1][j].v, cell.v + 1);
            if (beside) dp[i][j + 1].v = Math.min(dp[i][j + 1].v, cell.v + 1);
        }
    }

    var res = dp[n - 1][n - 2].h;
    return res;
};
