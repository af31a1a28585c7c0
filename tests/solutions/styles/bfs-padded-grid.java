import java.util.*;

class Solution {
    private static final int[][] MOVES = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};

    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        int[][] board = new int[n + 2][n + 2];
        for (int[] row : board) Arrays.fill(row, 1);
        for (int i = 0; i < n; i++) System.arraycopy(grid[i], 0, board[i + 1], 1, n);

        int[][][] dist = new int[2][n + 2][n + 2];
        for (int[][] plane : dist) {
            for (int[] row : plane) Arrays.fill(row, -1);
        }
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {1, 1, 0});
        dist[0][1][1] = 0;
        while (!queue.isEmpty()) {
            int[] cur = queue.removeFirst();
            for (int[] move : MOVES) {
                int x = cur[0] + move[0], y = cur[1] + move[1], s = cur[2] ^ move[2];
                if (board[x][y] == 1 || board[x + s][y + 1 - s] == 1) continue;
                if (move[2] == 1 && board[x + 1][y + 1] == 1) continue;
                if (dist[s][x][y] >= 0) continue;
                dist[s][x][y] = dist[cur[2]][cur[0]][cur[1]] + 1;
                queue.addLast(new int[] {x, y, s});
            }
        }
        return dist[0][n][n - 1];
    }
}
