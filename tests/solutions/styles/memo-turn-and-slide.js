const minimumMoves = (grid) => {
  const n = grid.length;
  const cache = new Map();
  const empty = (r, c) => r < n && c < n && grid[r][c] === 0;

  const solve = (r, c, vertical) => {
    if (r === n - 1 && c === n - 2) return 0;
    const key = (r * n + c) * 2 + vertical;
    if (cache.has(key)) return cache.get(key);

    const square = empty(r, c + 1) && empty(r + 1, c) && empty(r + 1, c + 1);
    let best = Infinity;
    if (!vertical || square) {
      const cost = vertical ? 2 : 1;
      if (empty(r, c + 2)) best = Math.min(best, cost + solve(r, c + 1, 0));
      if (square) best = Math.min(best, cost + solve(r + 1, c, 0));
    }
    if (vertical || square) {
      const cost = vertical ? 1 : 2;
      if (empty(r + 2, c)) best = Math.min(best, cost + solve(r + 1, c, 1));
      if (square) best = Math.min(best, cost + solve(r, c + 1, 1));
    }
    cache.set(key, best);
    return best;
  };

  const result = solve(0, 0, 0);
  return Number.isFinite(result) ? result : -1;
};
