import collections

class Solution:
    def minimumMoves(self, g: List[List[int]]) -> int:
        N = len(g)
        g = [row + [1, 1] for row in g] + [[1] * (N + 2)] * 2
        dist = {(0, 0, 0): 0}
        todo = collections.deque(dist)
        while todo:
            cur = todo.pop()
            y, x, v = cur
            cand = []
            if not g[y][x+1] and not g[y+v][x+2-v]:
                cand.append((y, x+1, v))
            if not g[y+1][x] and not g[y+1+v][x+1-v]:
                cand.append((y+1, x, v))
            if g[y+1][x] + g[y][x+1] + g[y+1][x+1] == 0:
                cand.append((y, x, v ^ 1))
            for nxt in cand:
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    todo.append(nxt)
        return dist.get((N-1, N-2, 0), -1)
