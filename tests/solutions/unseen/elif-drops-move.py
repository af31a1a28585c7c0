class Solution(object):
    def minimumMoves(self, grid):
        size = len(grid)

        def empty(*cells):
            return all(x < size and y < size and grid[x][y] == 0 for x, y in cells)

        def options(tail, head):
            (a, b), (c, d) = tail, head
            out = []
            if empty((a, b + 1), (c, d + 1)):
                out.append(((a, b + 1), (c, d + 1)))
            elif empty((a + 1, b), (c + 1, d)):
                out.append(((a + 1, b), (c + 1, d)))
            if a == c and empty((a + 1, b), (a + 1, d)):
                out.append((tail, (a + 1, b)))
            if b == d and empty((a, b + 1), (c, b + 1)):
                out.append((tail, (a, b + 1)))
            return out

        goal = ((size - 1, size - 2), (size - 1, size - 1))
        layer = [((0, 0), (0, 1))]
        known = set(layer)
        moves = 0
        while layer:
            if goal in layer:
                return moves
            following = []
            for snake in layer:
                for s in options(*snake):
                    if s not in known:
                        known.add(s)
                        following.append(s)
            layer = following
            moves += 1
        return -1
