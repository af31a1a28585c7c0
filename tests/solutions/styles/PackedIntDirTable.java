class Solution {
    private static final int[][] DIRS = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

    public int minimumMoves(int[][] g) {
        final int n = g.length;
        int[] level = new int[n * n * 2]; // 0 means not reached yet
        var q = new ArrayDeque<Integer>();
        q.add(0);
        level[0] = 1;
        while (q.size() > 0) {
            int code = q.remove();
            for (int[] d : DIRS) {
                int x = code / 2 / n + d[0], y = code / 2 % n + d[1], s = (code % 2) ^ d[2];
                int hx = x + s, hy = y + (s ^ 1), id = (x * n + y) * 2 + s;
                if (hx < n && hy < n && level[id] == 0 && g[x][y] + g[hx][hy] == 0
                        && (d[2] == 0 || g[x + 1][y + 1] == 0)) {
                    level[id] = level[code] + 1;
                    q.add(id);
                }
            }
        }
        return level[(n * n - 2) * 2] - 1;
    }
}
