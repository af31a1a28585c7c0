class Solution {
    private static final int[][][] MOVES = {
        {{0, 1, 0, 1}, {1, 0, 1, 0}, {0, 0, 1, -1}},
        {{0, 1, 0, 1}, {1, 0, 1, 0}, {0, 0, -1, 1}}
    };

    public int minimumMoves(int[][] g) {
        int n = g.length;
        Map<List<Integer>, Integer> depth = new HashMap<>();
        Queue<List<Integer>> open = new ArrayDeque<>();
        open.add(List.of(0, 0, 0, 1));
        depth.put(open.peek(), 0);
        while (!open.isEmpty()) {
            List<Integer> cur = open.poll();
            int tr = cur.get(0), tc = cur.get(1), hr = cur.get(2), hc = cur.get(3);
            for (int k = 0; k < 3; k++) {
                int[] m = MOVES[hr - tr][k];
                int a = tr + m[0], b = tc + m[1], c = hr + m[2], d = hc + m[3];
                if (c >= n || d >= n || g[a][b] == 1 || g[c][d] == 1) continue;
                if (k == 2 && g[tr + 1][tc + 1] == 1) continue;
                List<Integer> next = List.of(a, b, c, d);
                if (depth.putIfAbsent(next, depth.get(cur) + 1) == null) open.add(next);
            }
        }
        return depth.getOrDefault(List.of(n - 1, n - 2, n - 1, n - 1), -1);
    }
}
