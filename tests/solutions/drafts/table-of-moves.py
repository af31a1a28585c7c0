from collections import deque, namedtuple

Snake = namedtuple("Snake", "row col vertical")

# (row change, col change, turns, cells that must be empty)
RULES = {
    False: [
        (0, 1, False, [(0, 2)]),
        (1, 0, False, [(1, 0), (1, 1)]),
        (0, 0, True, [(1, 0), (1, 1)]),
    ],
    True: [
        (1, 0, False, [(2, 0)]),
        (0, 1, False, [(1, 1)]),
        (0, 0, True, [(0, 1), (1, 1)]),
    ],
}


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        empty = {(r, c) for r in range(n) for c in range(n) if not grid[r][c]}
        first = Snake(0, 0, False)
        distance = {first: 0}
        todo = deque([first])
        while todo:
            s = todo.popleft()
            for dr, dc, turns, needs in RULES[s.vertical]:
                if all((s.row + a, s.col + b) in empty for a, b in needs):
                    t = Snake(s.row + dr, s.col + dc, s.vertical != turns)
                    if t not in distance:
                        distance[t] = distance[s] + 1
                        todo.append(t)
        return distance.get(Snake(n - 1, n - 2, False), -1)
