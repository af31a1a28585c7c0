var minimumMoves = function (grid) {
  const n = grid.length;
  const memo = new Map();
  const free = (r, c) => r < n && c < n && !grid[r][c];
  function go(r, c, up, turned) {
    if (r === n - 1 && c === n - 2 && !up) return 0;
    const key = `${r},${c},${up},${turned}`;
    if (memo.has(key)) return memo.get(key);
    let best = Infinity;
    if (up ? free(r, c + 1) && free(r + 1, c + 1) : free(r, c + 2))
      best = Math.min(best, go(r, c + 1, up, false) + 1);
    if (up ? free(r + 2, c) : free(r + 1, c) && free(r + 1, c + 1))
      best = Math.min(best, go(r + 1, c, up, false) + 1);
    if (free(r + 1, c) && free(r, c + 1))
      best = Math.min(best, go(r, c, !up, true) + 1);
    memo.set(key, best);
    return best;
  }
  const moves = go(0, 0, false, false);
  return moves === Infinity ? 0 : moves;
};
