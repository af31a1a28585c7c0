from typing import List


class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        cells = "".join("".join(map(str, row)) + "1" for row in grid) + "1" * (n + 1)
        w = n + 1
        start = (0, 1)
        goal = (n * w - 3, n * w - 2)
        parent = {start: None}
        order = [start]
        for tail, head in order:
            for shift in (1, w):
                if cells[tail + shift] == "1" or cells[head + shift] == "1":
                    continue
                poses = [(tail + shift, head + shift)]
                if shift != head - tail:
                    poses.append((tail, tail + shift))
                for pose in poses:
                    if pose not in parent:
                        parent[pose] = (tail, head)
                        order.append(pose)

        if goal not in parent:
            return -1
        path = []
        pose = goal
        while pose:
            path.append(pose)
            pose = parent[pose]
        return len(path) - 1
