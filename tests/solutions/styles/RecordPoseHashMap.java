class Solution {
    record Pose(int r, int c, boolean vertical) {}

    private boolean fits(int[][] grid, Pose p) {
        int hr = p.vertical() ? p.r() + 1 : p.r(), hc = p.vertical() ? p.c() : p.c() + 1;
        return hr < grid.length && hc < grid.length && grid[p.r()][p.c()] == 0 && grid[hr][hc] == 0;
    }

    public int minimumMoves(int[][] grid) {
        Pose start = new Pose(0, 0, false), target = new Pose(grid.length - 1, grid.length - 2, false);
        Map<Pose, Integer> moves = new HashMap<>(Map.of(start, 0));
        Deque<Pose> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty() && !moves.containsKey(target)) {
            Pose p = pending.removeFirst();
            Pose right = new Pose(p.r(), p.c() + 1, p.vertical()), down = new Pose(p.r() + 1, p.c(), p.vertical());
            List<Pose> candidates = new ArrayList<>(List.of(right, down));
            if (fits(grid, p.vertical() ? right : down)) candidates.add(new Pose(p.r(), p.c(), !p.vertical()));
            for (Pose next : candidates)
                if (fits(grid, next) && moves.putIfAbsent(next, moves.get(p) + 1) == null)
                    pending.addLast(next);
        }
        return moves.getOrDefault(target, -1);
    }
}
