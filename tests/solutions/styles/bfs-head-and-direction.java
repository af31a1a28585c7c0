import java.util.*;

class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        boolean[][][] seen = new boolean[n][n][2];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {0, 1, 0});
        int moves = 0;
        while (!queue.isEmpty()) {
            for (int size = queue.size(); size > 0; size--) {
                int[] head = queue.poll();
                int r = head[0], c = head[1], dir = head[2];
                if (seen[r][c][dir]) continue;
                seen[r][c][dir] = true;
                if (r == n - 1 && c == n - 1 && dir == 0) return moves;
                boolean right = c + 1 < n && grid[r][c + 1] == 0;
                boolean down = r + 1 < n && grid[r + 1][c] == 0;
                if (dir == 0) {
                    if (right) queue.offer(new int[] {r, c + 1, 0});
                    if (down && grid[r + 1][c - 1] == 0) {
                        queue.offer(new int[] {r + 1, c, 0});
                        queue.offer(new int[] {r + 1, c - 1, 1});
                    }
                } else {
                    if (down) queue.offer(new int[] {r + 1, c, 1});
                    if (right && grid[r - 1][c + 1] == 0) {
                        queue.offer(new int[] {r, c + 1, 1});
                        queue.offer(new int[] {r - 1, c + 1, 0});
                    }
                }
            }
            moves++;
        }
        return -1;
    }
}
