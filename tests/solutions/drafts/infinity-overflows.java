import java.util.Arrays;

class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        final int MAX = Integer.MAX_VALUE;
        // shifted by one so that row 0 and column 0 are padding
        int[][][] f = new int[n + 1][n + 1][2];
        for (int[][] plane : f)
            for (int[] pair : plane)
                Arrays.fill(pair, MAX);
        f[1][1][0] = 0;

        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (grid[i - 1][j - 1] == 1) continue;
                boolean across = j < n && grid[i - 1][j] == 0;
                boolean upright = i < n && grid[i][j - 1] == 0;
                if (across)
                    f[i][j][0] = Math.min(f[i][j][0], Math.min(f[i - 1][j][0], f[i][j - 1][0]) + 1);
                if (upright)
                    f[i][j][1] = Math.min(f[i][j][1], Math.min(f[i - 1][j][1], f[i][j - 1][1]) + 1);
                if (across && upright && grid[i][j] == 0) {
                    f[i][j][1] = Math.min(f[i][j][1], f[i][j][0] + 1);
                    f[i][j][0] = Math.min(f[i][j][0], f[i][j][1] + 1);
                }
            }
        }
        return f[n][n - 1][0] >= MAX ? -1 : f[n][n - 1][0];
    }
}
