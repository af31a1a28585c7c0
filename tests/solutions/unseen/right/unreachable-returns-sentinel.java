class Solution {
    public int minimumMoves(int[][] grid) {
        final int MAX = 1000000;
        int n = grid.length;
        int[] hor = new int[n + 1], ver = new int[n + 1];
        Arrays.fill(hor, MAX);
        Arrays.fill(ver, MAX);
        hor[1] = -1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                boolean h = grid[i][j] == 0 && j + 1 < n && grid[i][j + 1] == 0;
                boolean v = grid[i][j] == 0 && i + 1 < n && grid[i + 1][j] == 0;
                hor[j + 1] = h ? Math.min(hor[j], hor[j + 1]) + 1 : MAX;
                ver[j + 1] = v ? Math.min(ver[j], ver[j + 1]) + 1 : MAX;
                if (h && v && grid[i + 1][j + 1] == 0) {
                    hor[j + 1] = Math.min(hor[j + 1], ver[j + 1] + 1);
                    ver[j + 1] = Math.min(ver[j + 1], hor[j + 1] + 1);
                }
            }
        }
        return hor[n - 1] >= MAX ? -1 : hor[n - 1];
    }
}
