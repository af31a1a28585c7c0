class Solution:
    def minimumMoves(self, A: List[List[int]]) -> int:
        n = len(A)
        if A[-1][-1] or A[-1][-2]:
            return -1
        # walk back from the exit: left, up, or turn
        bfs = [(n - 1, n - 2, 0, 0)]
        seen = {(n - 1, n - 2, 0)}
        for i, j, v, k in bfs:
            if i == j == v == 0:
                return k
            prev = []
            if j and A[i][j - 1] == A[i + v][j - 1] == 0:
                prev += [(i, j - 1, v)]
            if i and A[i - 1][j] == A[i - 1][j + 1 - v] == 0:
                prev += [(i - 1, j, v)]
            if i < n - 1 and j < n - 1 and A[i + 1][j] + A[i][j + 1] + A[i + 1][j + 1] == 0:
                prev += [(i, j, 1 - v)]
            for p in prev:
                if p not in seen:
                    seen.add(p)
                    bfs.append(p + (k + 1,))
        return -1
