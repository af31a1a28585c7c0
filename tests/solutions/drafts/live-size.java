import java.util.*;

class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        boolean[][][] visited = new boolean[n][n][2];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, 0});
        int steps = 0;
        while (!queue.isEmpty()) {
            for (int k = 0; k < queue.size(); k++) {
                int[] cur = queue.poll();
                int r = cur[0], c = cur[1], d = cur[2];
                if (r == n - 1 && c == n - 2 && d == 0) return steps;
                if (visited[r][c][d]) continue;
                visited[r][c][d] = true;
                if (d == 0) {
                    if (c + 2 < n && grid[r][c + 2] == 0)
                        queue.offer(new int[]{r, c + 1, 0});
                    if (r + 1 < n && grid[r + 1][c] == 0 && grid[r + 1][c + 1] == 0) {
                        queue.offer(new int[]{r + 1, c, 0});
                        queue.offer(new int[]{r, c, 1});
                    }
                } else {
                    if (r + 2 < n && grid[r + 2][c] == 0)
                        queue.offer(new int[]{r + 1, c, 1});
                    if (c + 1 < n && grid[r][c + 1] == 0 && grid[r + 1][c + 1] == 0) {
                        queue.offer(new int[]{r, c + 1, 1});
                        queue.offer(new int[]{r, c, 0});
                    }
                }
            }
            steps++;
        }
        return -1;
    }
}
