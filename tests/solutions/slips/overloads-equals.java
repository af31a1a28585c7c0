class Solution {
    static class Snake {
        int row, col;
        boolean horizontal;

        Snake(int row, int col, boolean horizontal) {
            this.row = row;
            this.col = col;
            this.horizontal = horizontal;
        }

        public boolean equals(Snake o) {
            Snake other = (Snake) o;
            return row == other.row && col == other.col && horizontal == other.horizontal;
        }

        public int hashCode() {
            return Objects.hash(row, col, horizontal);
        }
    }

    private boolean isFree(int[][] grid, int r, int c) {
        return r < grid.length && c < grid.length && grid[r][c] == 0;
    }

    private List<Snake> nextPositions(int[][] grid, Snake s) {
        List<Snake> list = new ArrayList<>();
        int r = s.row, c = s.col;
        if (s.horizontal) {
            if (isFree(grid, r, c + 2)) list.add(new Snake(r, c + 1, true));
            if (isFree(grid, r + 1, c) && isFree(grid, r + 1, c + 1)) {
                list.add(new Snake(r + 1, c, true));
                list.add(new Snake(r, c, false));
            }
        } else {
            if (isFree(grid, r + 2, c)) list.add(new Snake(r + 1, c, false));
            if (isFree(grid, r, c + 1) && isFree(grid, r + 1, c + 1)) {
                list.add(new Snake(r, c + 1, false));
                list.add(new Snake(r, c, true));
            }
        }
        return list;
    }

    public int minimumMoves(int[][] grid) {
        int n = grid.length;
        Snake start = new Snake(0, 0, true);
        Snake target = new Snake(n - 1, n - 2, true);
        Set<Snake> seen = new HashSet<>();
        Deque<Snake> queue = new ArrayDeque<>();
        seen.add(start);
        queue.add(start);

        for (int level = 0; !queue.isEmpty(); level++) {
            int size = queue.size();
            for (int k = 0; k < size; k++) {
                Snake s = queue.remove();
                if (s.equals(target)) return level;
                for (Snake next : nextPositions(grid, s)) {
                    if (seen.add(next)) queue.add(next);
                }
            }
        }
        return -1;
    }
}
