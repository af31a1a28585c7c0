import collections
class Solution(object):
    def minimumMoves(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        N = len(grid)
        def blocked(r, c):
            return r >= N or c >= N or grid[r][c] == 1
        todo = collections.deque([(0, 0, 0, 'H')])
        done = set()
        while todo:
            moves, r, c, way = todo.popleft()
            # throw away anything that does not fit
            if blocked(r, c) or (blocked(r, c + 1) if way == 'H' else blocked(r + 1, c)):
                continue
            if (r, c, way) in done:
                continue
            done.add((r, c, way))
            if (r, c, way) == (N - 1, N - 2, 'H'):
                return moves
            todo.append((moves + 1, r + 1, c, way))
            todo.append((moves + 1, r, c + 1, way))
            if not blocked(r + 1, c + 1):
                todo.append((moves + 1, r, c, 'V' if way == 'H' else 'H'))
        return -1
