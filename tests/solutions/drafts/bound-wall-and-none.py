class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue = [[0, 0, 0, 0]]
        visited = []
        while queue:
            x, y, d, cnt = queue.pop(0)
            if x == rows-1 and y == cols-2 and d == 0:
                return cnt
            if [x, y, d] in visited:
                continue
            visited.append([x, y, d])
            # 0 = lying, 1 = standing
            if d == 0:
                if y+1 < cols and grid[x][y+2] != 1:
                    queue.append([x, y+1, 0, cnt+1])
                if x+1 < rows and grid[x+1][y] != 1 and grid[x+1][y+1] != 1:
                    queue.append([x+1, y, 0, cnt+1])
                    queue.append([x, y, 1, cnt+1])
            if d == 1:
                if x+2 < rows and grid[x+1][y] != 1:
                    queue.append([x+1, y, 1, cnt+1])
                if y+1 < cols and grid[x][y+1] != 1 and grid[x+1][y+1] != 1:
                    queue.append([x, y+1, 1, cnt+1])
                    queue.append([x, y, 0, cnt+1])
        return
