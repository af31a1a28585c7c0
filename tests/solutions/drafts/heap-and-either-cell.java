import java.util.*;

class Solution {
    int[] dx = {0, 1};
    int[] dy = {1, 0};

    public int minimumMoves(int[][] A) {
        int N = A.length;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> b[4] - a[4]);
        HashSet<List<Integer>> done = new HashSet<>();
        pq.add(new int[]{0, 0, 0, 1, 0});
        while (pq.size() != 0) {
            int[] t = pq.poll();
            if (!done.add(Arrays.asList(t[0], t[1], t[2], t[3]))) continue;
            if (t[0] == N-1 && t[1] == N-2 && t[2] == N-1 && t[3] == N-1) return t[4];
            for (int i = 0; i < 2; i++) {
                int x1 = t[0] + dx[i], y1 = t[1] + dy[i];
                int x2 = t[2] + dx[i], y2 = t[3] + dy[i];
                if (x2 >= N || y2 >= N) continue;
                if (A[x1][y1] == 1 && A[x2][y2] == 1) continue;
                pq.add(new int[]{x1, y1, x2, y2, t[4] + 1});
                if (i == 1 && t[0] == t[2]) pq.add(new int[]{t[0], t[1], x1, y1, t[4] + 1});
                if (i == 0 && t[1] == t[3]) pq.add(new int[]{t[0], t[1], x1, y1, t[4] + 1});
            }
        }
        return -1;
    }
}
