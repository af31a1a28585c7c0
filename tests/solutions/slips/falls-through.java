class Solution {
    enum Dir { HORIZONTAL, VERTICAL }

    record State(int r, int c, Dir dir) {}

    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        Map<State, Integer> distance = new HashMap<>();
        Queue<State> queue = new ArrayDeque<>();
        State first = new State(0, 0, Dir.HORIZONTAL);
        distance.put(first, 0);
        queue.add(first);

        while (!queue.isEmpty()) {
            State s = queue.poll();
            int r = s.r(), c = s.c();
            List<State> next = new ArrayList<>();
            switch (s.dir()) {
                case HORIZONTAL:
                    if (open(grid, r, c + 2)) next.add(new State(r, c + 1, Dir.HORIZONTAL));
                    if (open(grid, r + 1, c) && open(grid, r + 1, c + 1)) {
                        next.add(new State(r + 1, c, Dir.HORIZONTAL));
                        next.add(new State(r, c, Dir.VERTICAL));
                    }
                case VERTICAL:
                    if (open(grid, r + 2, c)) next.add(new State(r + 1, c, Dir.VERTICAL));
                    if (open(grid, r, c + 1) && open(grid, r + 1, c + 1)) {
                        next.add(new State(r, c + 1, Dir.VERTICAL));
                        next.add(new State(r, c, Dir.HORIZONTAL));
                    }
                    break;
            }
            for (State t : next) {
                if (!distance.containsKey(t)) {
                    distance.put(t, distance.get(s) + 1);
                    queue.add(t);
                }
            }
        }
        return distance.getOrDefault(new State(n - 1, n - 2, Dir.HORIZONTAL), -1);
    }

    private static boolean open(int[][] grid, int r, int c) {
        return r < grid.length && c < grid[0].length && grid[r][c] == 0;
    }
}
