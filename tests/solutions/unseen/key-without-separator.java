class Solution {
    private final Set<String> seen = new HashSet<>();
    private final Deque<int[]> work = new ArrayDeque<>();

    private void visit(int row, int col, int dir, int moves) {
        String key = row + "" + col + "" + dir;
        if (seen.add(key)) {
            work.addLast(new int[] {row, col, dir, moves});
        }
    }

    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        seen.clear();
        work.clear();
        visit(0, 0, 0, 0);
        while (!work.isEmpty()) {
            int[] s = work.removeFirst();
            int row = s[0], col = s[1], next = s[3] + 1;
            if (s[2] == 0) {
                if (row == n - 1 && col == n - 2) return s[3];
                if (col < n - 2 && grid[row][col + 2] == 0) visit(row, col + 1, 0, next);
                if (row < n - 1 && grid[row + 1][col] == 0 && grid[row + 1][col + 1] == 0) {
                    visit(row + 1, col, 0, next);
                    visit(row, col, 1, next);
                }
            } else {
                if (row < n - 2 && grid[row + 2][col] == 0) visit(row + 1, col, 1, next);
                if (col < n - 1 && grid[row][col + 1] == 0 && grid[row + 1][col + 1] == 0) {
                    visit(row, col + 1, 1, next);
                    visit(row, col, 0, next);
                }
            }
        }
        return -1;
    }
}
