class Solution(object):
    def minimumMoves(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        N = len(grid)
        level = [(0, 1, 'H')]  # head of the snake
        been = set()
        ans = 1
        while len(level) > 0:
            nxt = []
            for i, j, way in level:
                if (i, j, way) in been:
                    continue
                been.add((i, j, way))
                if i == N - 1 and j == N - 1:
                    return ans
                if way == 'H':
                    if j < N - 1 and not grid[i][j + 1]:
                        nxt.append((i, j + 1, 'H'))
                    if i < N - 1 and not grid[i + 1][j] and not grid[i + 1][j - 1]:
                        nxt.append((i + 1, j, 'H'))
                        nxt.append((i + 1, j - 1, 'V'))
                else:
                    if i < N - 1 and not grid[i + 1][j]:
                        nxt.append((i + 1, j, 'V'))
                    if j < N - 1 and not grid[i][j + 1] and not grid[i - 1][j + 1]:
                        nxt.append((i, j + 1, 'V'))
                        nxt.append((i - 1, j + 1, 'H'))
            level = nxt
            ans += 1
        return -1
