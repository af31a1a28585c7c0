class Solution {
    private static final int IMPOSSIBLE = Integer.MAX_VALUE / 2;
    private int[][] grid;
    private int n;
    private Integer[][][] memo;

    public int minimumMoves(int[][] grid) {
        this.grid = grid;
        n = grid.length;
        memo = new Integer[n][n][4];
        int moves = search(0, 0, 0, 1, false);
        return moves >= IMPOSSIBLE ? -1 : moves;
    }

    private int search(int tailRow, int tailCol, int headRow, int headCol, boolean rotated) {
        if (headRow >= n || headCol >= n) return IMPOSSIBLE;
        if (grid[tailRow][tailCol] == 1 || grid[headRow][headCol] == 1) return IMPOSSIBLE;
        if (rotated && grid[tailRow + 1][tailCol + 1] == 1) return IMPOSSIBLE;
        if (tailRow == n - 1 && headCol == n - 1) return 0;

        int slot = (headRow - tailRow) * 2 + (rotated ? 1 : 0);
        if (memo[tailRow][tailCol][slot] != null) return memo[tailRow][tailCol][slot];

        int right = search(tailRow, tailCol + 1, headRow, headCol + 1, false);
        int down = search(tailRow + 1, tailCol, headRow + 1, headCol, false);
        int best = Math.min(right, down);
        if (!rotated) {
            int turn = tailRow == headRow
                    ? search(tailRow, tailCol, tailRow + 1, tailCol, true)
                    : search(tailRow, tailCol, tailRow, tailCol + 1, true);
            best = Math.min(best, turn);
        }
        return memo[tailRow][tailCol][slot] = Math.min(IMPOSSIBLE, best + 1);
    }
}
