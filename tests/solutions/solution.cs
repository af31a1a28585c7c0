public class Solution {
    public int MinimumMoves(int[][] grid) {
        int n = grid.Length;
        bool Free(int r, int c) => r < n && c < n && grid[r][c] == 0;
        var seen = new HashSet<(int, int, int)>();
        var queue = new Queue<(int, int, int, int)>(new[] { (0, 0, 0, 0) });
        while (queue.Any()) {
            var (r, c, v, moves) = queue.Dequeue();
            if (!Free(r, c) || !Free(r + v, c + 1 - v) || !seen.Add((r, c, v))) continue;
            if (r == n - 1 && c == n - 2) return moves;
            queue.Enqueue((r + 1, c, v, moves + 1));
            queue.Enqueue((r, c + 1, v, moves + 1));
            if (Free(r + 1, c + 1)) queue.Enqueue((r, c, 1 - v, moves + 1));
        }
        return -1;
    }

    static void Main() => Console.WriteLine("my own test");
}
