import java.util.*;

class Solution {
    private int[][] grid;
    private int n;

    public int minimumMoves(int[][] grid) {
        this.grid = grid;
        n = grid.length;
        if (!free(n - 1, n - 1) || !free(n - 1, n - 2)) return -1;

        Set<List<Integer>> seen = new HashSet<>();
        List<List<Integer>> level = new ArrayList<>();
        level.add(Arrays.asList(0, 0, 0));
        seen.add(level.get(0));
        for (int moves = 0; !level.isEmpty(); moves++) {
            List<List<Integer>> next = new ArrayList<>();
            for (List<Integer> pose : level) {
                int r = pose.get(0), c = pose.get(1), d = pose.get(2);
                if (r == n - 1 && c == n - 2) return moves;
                boolean square = free(r, c + 1) && free(r + 1, c) && free(r + 1, c + 1);
                List<List<Integer>> options = new ArrayList<>();
                if (d == 0) {
                    if (free(r, c + 2)) options.add(Arrays.asList(r, c + 1, 0));
                    if (square) options.add(Arrays.asList(r + 1, c, 0));
                    // Standing up in the last two rows only has to be undone.
                    if (square && r < n - 2) options.add(Arrays.asList(r, c, 1));
                } else {
                    if (free(r + 2, c)) options.add(Arrays.asList(r + 1, c, 1));
                    // A vertical snake in the last column can never turn again.
                    if (square && c + 1 < n - 1) options.add(Arrays.asList(r, c + 1, 1));
                    if (square) options.add(Arrays.asList(r, c, 0));
                }
                for (List<Integer> option : options) {
                    if (seen.add(option)) next.add(option);
                }
            }
            level = next;
        }
        return -1;
    }

    private boolean free(int r, int c) {
        return r < n && c < n && grid[r][c] == 0;
    }
}
