package leetcode.hard

class Solution {
    fun minimumMoves(grid: Array<IntArray>): Int {
        val n = grid.size
        fun free(r: Int, c: Int) = r < n && c < n && grid[r][c] == 0
        val seen = HashSet<Triple<Int, Int, Int>>()
        val queue = LinkedList(listOf(listOf(0, 0, 0, 0)))
        while (queue.isNotEmpty()) {
            val (r, c, v, moves) = queue.poll()
            if (!free(r, c) || !free(r + v, c + 1 - v) || !seen.add(Triple(r, c, v))) continue
            if (r == n - 1 && c == n - 2) return moves
            queue.add(listOf(r + 1, c, v, moves + 1))
            queue.add(listOf(r, c + 1, v, moves + 1))
            if (free(r + 1, c + 1)) queue.add(listOf(r, c, 1 - v, moves + 1))
        }
        return -1
    }
}
