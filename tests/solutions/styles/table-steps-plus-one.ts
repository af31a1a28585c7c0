function minimumMoves(grid: number[][]): number {
  const n = grid.length;
  // Entries hold moves + 1, so 0 means the pose cannot be reached.
  const table = new Uint16Array(2 * n * n);
  const at = (r: number, c: number, d: number): number => d * n * n + r * n + c;
  const improve = (to: number, from: number): void => {
    if (table[from] && (!table[to] || table[from] + 1 < table[to])) {
      table[to] = table[from] + 1;
    }
  };

  table[0] = 1;
  for (let diagonal = 0; diagonal <= 2 * n - 3; diagonal++) {
    for (let r = Math.max(0, diagonal - n + 1); r <= Math.min(n - 1, diagonal); r++) {
      const c = diagonal - r;
      if (grid[r][c]) continue;
      const fits = [c + 1 < n && !grid[r][c + 1], r + 1 < n && !grid[r + 1][c]];
      for (let d = 0; d < 2; d++) {
        if (!fits[d]) continue;
        if (r > 0) improve(at(r, c, d), at(r - 1, c, d));
        if (c > 0) improve(at(r, c, d), at(r, c - 1, d));
      }
      if (fits[0] && fits[1] && !grid[r + 1][c + 1]) {
        improve(at(r, c, 0), at(r, c, 1));
        improve(at(r, c, 1), at(r, c, 0));
      }
    }
  }
  return table[at(n - 1, n - 2, 0)] - 1;
}
