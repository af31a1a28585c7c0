class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        boolean[][][] visited = new boolean[n][n][2];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, 0});
        int level = 0;
        while (!queue.isEmpty()) {
            for (int i = 0; i < queue.size(); i++) {
                int[] p = queue.poll();
                int r = p[0], c = p[1], o = p[2];
                if (!free(grid, r, c) || !free(grid, r + o, c + 1 - o) || visited[r][c][o]) continue;
                visited[r][c][o] = true;
                if (r == n - 1 && c == n - 2 && o == 0) return level;
                queue.offer(new int[]{r, c + 1, o});
                queue.offer(new int[]{r + 1, c, o});
                if (free(grid, r + 1, c + 1)) queue.offer(new int[]{r, c, 1 - o});
            }
            level++;
        }
        return -1;
    }

    private boolean free(int[][] grid, int r, int c) {
        return r < grid.length && c < grid.length && grid[r][c] == 0;
    }
}
