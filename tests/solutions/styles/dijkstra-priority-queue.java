import java.util.*;

class Solution {
    private static class Node implements Comparable<Node> {
        final int id, cost;

        Node(int id, int cost) {
            this.id = id;
            this.cost = cost;
        }

        public int compareTo(Node other) {
            return Integer.compare(cost, other.cost);
        }
    }

    public int minimumMoves(int[][] grid) {
        int n = grid.length, vertical = n * n;
        List<List<Integer>> edges = new ArrayList<>();
        for (int i = 0; i < 2 * n * n; i++) edges.add(new ArrayList<>());
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] != 0) continue;
                int h = r * n + c, v = h + vertical;
                if (c + 2 < n && grid[r][c + 1] + grid[r][c + 2] == 0) edges.get(h).add(h + 1);
                if (r + 2 < n && grid[r + 1][c] + grid[r + 2][c] == 0) edges.get(v).add(v + n);
                if (r + 1 < n && c + 1 < n && grid[r][c + 1] + grid[r + 1][c] + grid[r + 1][c + 1] == 0) {
                    Collections.addAll(edges.get(h), h + n, v);
                    Collections.addAll(edges.get(v), v + 1, h);
                }
            }
        }

        int[] dist = new int[2 * n * n];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[0] = 0;
        PriorityQueue<Node> heap = new PriorityQueue<>();
        heap.add(new Node(0, 0));
        while (!heap.isEmpty()) {
            Node node = heap.poll();
            if (node.id == n * n - 2) return node.cost;
            if (node.cost > dist[node.id]) continue;
            for (int to : edges.get(node.id)) {
                if (node.cost + 1 < dist[to]) {
                    dist[to] = node.cost + 1;
                    heap.add(new Node(to, dist[to]));
                }
            }
        }
        return -1;
    }
}
