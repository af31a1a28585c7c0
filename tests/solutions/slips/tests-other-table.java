class Solution {
    public int minimumMoves(int[][] g) {
        int n = g.length;
        boolean[][] visH = new boolean[n][n];
        boolean[][] visV = new boolean[n][n];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] { 0, 0, 0 });
        visH[0][0] = true;
        for (int level = 0; !q.isEmpty(); level++) {
            for (int size = q.size(); size > 0; size--) {
                int[] a = q.poll();
                int x = a[0], y = a[1];
                if (a[2] == 0) {
                    if (x == n - 1 && y == n - 2) return level;
                    boolean below = x < n - 1 && g[x + 1][y] == 0 && g[x + 1][y + 1] == 0;
                    if (y < n - 2 && g[x][y + 2] == 0 && !visH[x][y + 1]) {
                        visH[x][y + 1] = true;
                        q.add(new int[] { x, y + 1, 0 });
                    }
                    if (below && !visH[x + 1][y]) {
                        visH[x + 1][y] = true;
                        q.add(new int[] { x + 1, y, 0 });
                    }
                    if (below && !visV[x][y]) {
                        visV[x][y] = true;
                        q.add(new int[] { x, y, 1 });
                    }
                } else {
                    boolean beside = y < n - 1 && g[x][y + 1] == 0 && g[x + 1][y + 1] == 0;
                    if (x < n - 2 && g[x + 2][y] == 0 && !visV[x + 1][y]) {
                        visV[x + 1][y] = true;
                        q.add(new int[] { x + 1, y, 1 });
                    }
                    if (beside && !visV[x][y + 1]) {
                        visV[x][y + 1] = true;
                        q.add(new int[] { x, y + 1, 1 });
                    }
                    if (beside && !visV[x][y]) {
                        visH[x][y] = true;
                        q.add(new int[] { x, y, 0 });
                    }
                }
            }
        }
        return -1;
    }
}
