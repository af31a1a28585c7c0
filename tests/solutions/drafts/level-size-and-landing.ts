type Item = [number, number, number];

function minimumMoves(grid: number[][]): number {
  const m = grid.length;
  const vis: boolean[][][] = grid.map(row => row.map(() => [false, false]));
  const q: Item[] = [[0, 1, 0]];
  vis[0][1][0] = true;
  let front = 0;
  let depth = 0;

  while (front < q.length) {
    for (let left = q.length; left > 0 && front < q.length; left--) {
      const [i, j, k] = q[front++];
      if (i === m - 1 && j === m - 1 && k === 0) return depth;
      const out: Item[] = [];
      switch (k) {
        case 0:
          if (j + 1 < m && grid[i][j + 1] === 0) out.push([i, j + 1, 0]);
          if (i + 1 < m && grid[i + 1][j - 1] === 0 && grid[i + 1][j] === 0) {
            out.push([i + 1, j, 0], [i + 1, j, 1]);
          }
          break;
        case 1:
          if (i + 1 < m && grid[i + 1][j] === 0) out.push([i + 1, j, 1]);
          if (j + 1 < m && grid[i - 1][j + 1] === 0 && grid[i][j + 1] === 0) {
            out.push([i, j + 1, 1], [i - 1, j + 1, 0]);
          }
          break;
      }
      for (const [a, b, c] of out) {
        if (!vis[a][b][c]) {
          vis[a][b][c] = true;
          q.push([a, b, c]);
        }
      }
    }
    depth++;
  }
  return -1;
}
