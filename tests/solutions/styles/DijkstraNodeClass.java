class Solution {
    static class Node implements Comparable<Node> {
        int cost, i, j; char dir;
        Node(int cost, int i, int j, char dir) { this.cost = cost; this.i = i; this.j = j; this.dir = dir; }
        public int compareTo(Node o) { return Integer.compare(cost, o.cost); }
    }
    int[][] a;
    boolean wall(int i, int j) { return i >= a.length || j >= a.length || a[i][j] != 0; }

    public int minimumMoves(int[][] grid) {
        a = grid;
        int m = a.length;
        boolean[][] doneH = new boolean[m][m], doneV = new boolean[m][m];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(0, 0, 0, 'H'));
        for (Node t; (t = pq.poll()) != null; ) {
            boolean h = t.dir == 'H';
            boolean[][] done = h ? doneH : doneV;
            if (done[t.i][t.j]) continue;
            done[t.i][t.j] = true;
            if (h && t.i == m - 1 && t.j == m - 2) return t.cost;
            int di = h ? 0 : 1, dj = 1 - di;
            if (!wall(t.i + 2 * di, t.j + 2 * dj)) pq.add(new Node(t.cost + 1, t.i + di, t.j + dj, t.dir));
            if (wall(t.i + dj, t.j + di) || wall(t.i + 1, t.j + 1)) continue;
            pq.add(new Node(t.cost + 1, t.i + dj, t.j + di, t.dir));
            pq.add(new Node(t.cost + 1, t.i, t.j, h ? 'V' : 'H'));
        }
        return -1;
    }
}
