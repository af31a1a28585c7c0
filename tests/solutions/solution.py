class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def free(r, c):
            return 0 <= r < n and 0 <= c < n and grid[r][c] == 0

        def key(r, c, vertical):
            return (r, c, vertical)

        queue = deque([(0, 0, 0, 0)])
        seen = {key(0, 0, 0)}
        while queue:
            r, c, vertical, moves = queue.popleft()
            if (r, c, vertical) == (n - 1, n - 2, 0):
                return moves
            options = []
            if vertical:
                if free(r, c + 1) and free(r + 1, c + 1):  # sideways right
                    options.append((r, c + 1, 1))
                if free(r + 2, c):
                    options.append((r + 1, c, 1))
                if free(r, c + 1) and free(r + 1, c + 1):  # counterclockwise
                    options.append((r, c, 0))
            else:
                if free(r, c + 2):
                    options.append((r, c + 1, 0))
                if free(r + 1, c) and free(r + 1, c + 1):  # sideways down
                    options.append((r + 1, c, 0))
                if free(r + 1, c) and free(r + 1, c + 1):  # clockwise
                    options.append((r, c, 1))
            for pose in options:
                if key(*pose) not in seen:
                    seen.add(key(*pose))
                    queue.append((*pose, moves + 1))
        return -1
