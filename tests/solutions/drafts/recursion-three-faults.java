class Solution {
    private static final int FAR = 100000;
    private Integer[][][] memo;
    private int n;

    public int minimumMoves(int[][] grid) {
        n = grid.length;
        memo = new Integer[n][n][4];
        int total = solve(grid, 0, 0, 0, 0);
        return total >= FAR ? -1 : total;
    }

    private int solve(int[][] g, int x, int y, int dir, int justRotated) {
        int hx = x + dir;
        int hy = y + 1 - dir;
        if (hx > n || hy > n) return FAR;
        if (g[hx][hy] == 1) return FAR;
        if (hx == n - 1 && hy == n - 1) return 0;

        int slot = dir * 2 + justRotated;
        if (memo[x][y][slot] != null) return memo[x][y][slot];

        int goRight = solve(g, x, y + 1, dir, 0);
        int goDown = solve(g, x + 1, y, dir, 0);
        int rotate = FAR;
        if (justRotated == 0 && x + 1 < n && y + 1 < n && g[x + 1][y + 1] == 0) {
            rotate = solve(g, x, y, 1 - dir, 1);
        }
        memo[x][y][slot] = 1 + Math.min(rotate, Math.min(goRight, goDown));
        return memo[x][y][slot];
    }
}
