package leetcode.editor.en;

public class Solution {
    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int r = at[0], c = at[1], v = at[2];
            if (r + v >= n || c + 1 - v >= n || grid[r][c] + grid[r + v][c + 1 - v] > 0) continue;
            if (!seen.add(new Pair<>(r * n + c, v))) continue;
            if (r == n - 1 && c == n - 2) return at[3];
            queue.add(new int[] {r + 1, c, v, at[3] + 1});
            queue.add(new int[] {r, c + 1, v, at[3] + 1});
            if (r + 1 < n && c + 1 < n && grid[r + 1][c + 1] == 0)
                queue.add(new int[] {r, c, 1 - v, at[3] + 1});
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().minimumMoves(new int[2][2]));
    }
}
