from collections import deque


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        def move(a, b):
            if (a, b) not in vis and flat[a] == 0 and flat[b] == 0:
                vis.add((a, b))
                q.append((a, b))

        n = len(grid)
        flat = sum(grid, [])
        q, vis, ans = deque([(0, 1)]), {(0, 1)}, 0
        while q:
            for _ in range(len(q)):
                a, b = q.popleft()
                if a == n * n - 2:
                    return ans
                right, down = b % n + 1 < n, b // n + 1 < n
                if right:
                    move(a + 1, b + 1)
                if down:
                    move(a + n, b + n)
                if b - a == 1 and down and flat[b + n] == 0:
                    move(a, a + n)  # 顺时针
                if b - a == n and right and flat[b + 1] == 0:
                    move(a, a + 1)  # 逆时针
            ans += 1
        return -1
