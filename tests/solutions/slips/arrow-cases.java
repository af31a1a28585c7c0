class Solution {
    enum Facing { EAST, SOUTH }

    record Head(int r, int c, Facing f) {}

    public int minimumMoves(int[][] grid) {
        final int n = grid.length;
        var start = new Head(0, 1, Facing.EAST);
        var end = new Head(n - 1, n - 1, Facing.EAST);
        Map<Head, Integer> dist = new HashMap<>();
        Queue<Head> open = new ArrayDeque<>();
        dist.put(start, 0);
        open.add(start);

        while (!open.isEmpty()) {
            Head h = open.remove();
            for (Head next : expand(h, grid)) {
                if (!dist.containsKey(next)) {
                    dist.put(next, dist.get(h) + 1);
                    open.add(next);
                }
            }
        }
        return dist.getOrDefault(end, -1);
    }

    private List<Head> expand(Head h, int[][] g) {
        int n = g.length, r = h.r(), c = h.c();
        List<Head> list = new ArrayList<>();
        switch (h.f()) {
            case EAST -> {
                if (c + 1 < n && g[r][c + 1] == 0) list.add(new Head(r, c + 1, Facing.EAST));
                if (r + 1 < n && g[r + 1][c] == 0 && g[r + 1][c - 1] == 0) {
                    list.add(new Head(r + 1, c, Facing.EAST));
                    list.add(new Head(r + 1, c - 1, Facing.SOUTH));
                }
            }
            case SOUTH -> {
                if (r + 1 < n && g[r + 1][c] == 0) list.add(new Head(r + 1, c, Facing.SOUTH));
                if (c + 1 < n && g[r][c + 1] == 0 && g[r - 1][c + 1] == 0) {
                    list.add(new Head(r, c + 1, Facing.SOUTH));
                    list.add(new Head(r, c + 1, Facing.EAST));
                }
            }
        }
        return list;
    }
}
