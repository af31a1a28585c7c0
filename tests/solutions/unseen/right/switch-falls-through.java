class Solution {
    static class Node {
        int x, y, dir, cost;
        Node(int x, int y, int dir, int cost) { this.x = x; this.y = y; this.dir = dir; this.cost = cost; }
    }

    int[][] board;

    boolean clear(int x, int y) {
        return x < board.length && y < board.length && board[x][y] != 1;
    }

    public int minimumMoves(int[][] grid) {
        board = grid;
        int n = grid.length;
        int[][] mask = new int[n][n];
        LinkedList<Node> list = new LinkedList<>();
        list.add(new Node(0, 0, 1, 0));
        while (list.size() > 0) {
            Node u = list.remove();
            if ((mask[u.x][u.y] & u.dir) != 0) continue;
            mask[u.x][u.y] |= u.dir;
            if (u.x == n - 1 && u.y == n - 2 && u.dir == 1) return u.cost;
            switch (u.dir) {
                case 1:
                    if (clear(u.x, u.y + 2)) list.add(new Node(u.x, u.y + 1, 1, u.cost + 1));
                    if (clear(u.x + 1, u.y) && clear(u.x + 1, u.y + 1)) {
                        list.add(new Node(u.x + 1, u.y, 1, u.cost + 1));
                        list.add(new Node(u.x, u.y, 2, u.cost + 1));
                    }
                    break;
                case 2:
                    if (clear(u.x + 2, u.y)) list.add(new Node(u.x + 1, u.y, 2, u.cost + 1));
                    if (clear(u.x, u.y + 1) && clear(u.x + 1, u.y + 1)) {
                        list.add(new Node(u.x, u.y + 1, 2, u.cost + 1));
                        list.add(new Node(u.x, u.y, 1, u.cost + 1));
                    }
                    break;
            }
        }
        return -1;
    }
}
