class Solution {
    private static final int INF = 1_000_000;

    public int minimumMoves(int[][] grid) {
        if (grid == null || grid.length == 0) return -1;
        int n = grid.length;
        if (n == 1) return 0;
        if (n == 2) return grid[1][0] + grid[1][1] == 0 ? 1 : -1;

        int[][] horizontal = new int[n][n];
        int[][] vertical = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                horizontal[i][j] = i == 0 && j == 0 ? 0 : INF;
                vertical[i][j] = INF;
                boolean h = j < n - 1 && grid[i][j] == 0 && grid[i][j + 1] == 0;
                boolean v = i < n - 1 && grid[i][j] == 0 && grid[i + 1][j] == 0;
                if (h && i > 0) horizontal[i][j] = Math.min(horizontal[i][j], horizontal[i - 1][j] + 1);
                if (h && j > 0) horizontal[i][j] = Math.min(horizontal[i][j], horizontal[i][j - 1] + 1);
                if (v && i > 0) vertical[i][j] = Math.min(vertical[i][j], vertical[i - 1][j] + 1);
                if (v && j > 0) vertical[i][j] = Math.min(vertical[i][j], vertical[i][j - 1] + 1);
                if (h && v && grid[i + 1][j + 1] == 0) {
                    if (horizontal[i][j] < vertical[i][j]) {
                        vertical[i][j] = horizontal[i][j] + 1;
                    } else if (vertical[i][j] < horizontal[i][j]) {
                        horizontal[i][j] = vertical[i][j] + 1;
                    }
                }
            }
        }
        return horizontal[n - 1][n - 2] >= INF ? -1 : horizontal[n - 1][n - 2];
    }
}
