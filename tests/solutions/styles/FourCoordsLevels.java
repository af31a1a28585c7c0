import java.util.*;

class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length, res = 0;
        Queue<int[]> queue = new LinkedList<>();
        Set<String> visited = new HashSet<>();
        queue.offer(new int[]{0, 0, 0, 1});
        while (!queue.isEmpty()) {
            for (int sz = queue.size(); sz > 0; sz--) {
                int[] p = queue.poll();
                if (!visited.add(Arrays.toString(p))) continue;
                int x1 = p[0], y1 = p[1], x2 = p[2], y2 = p[3];
                if (x1 == n - 1 && y1 == n - 2) return res;
                // 向右
                if (y2 + 1 < n && grid[x1][y1 + 1] == 0 && grid[x2][y2 + 1] == 0) {
                    queue.offer(new int[]{x1, y1 + 1, x2, y2 + 1});
                    if (y1 == y2) queue.offer(new int[]{x1, y1, x1, y1 + 1});
                }
                // 向下
                if (x2 + 1 < n && grid[x1 + 1][y1] == 0 && grid[x2 + 1][y2] == 0) {
                    queue.offer(new int[]{x1 + 1, y1, x2 + 1, y2});
                    if (x1 == x2) queue.offer(new int[]{x1, y1, x1 + 1, y1});
                }
            }
            res++;
        }
        return -1;
    }
}
