var minimumMoves = function (grid) {
  const n = grid.length;
  const cheapest = [0, 1].map(() => grid.map(() => new Array(n).fill(Infinity)));
  let best = Infinity;

  function blocked(r, c) {
    return r >= n || c >= n || grid[r][c] === 1;
  }

  function dfs(r, c, dir, moves) {
    if (moves + (n - 1 - r) + (n - 2 - c) >= best) return;
    if (moves >= cheapest[dir][r][c]) return;
    cheapest[dir][r][c] = moves;
    if (r === n - 1 && c === n - 2) {
      best = moves;
      return;
    }
    if (dir === 0) {
      if (!blocked(r, c + 2)) dfs(r, c + 1, 0, moves + 1);
      if (blocked(r + 1, c) || blocked(r + 1, c + 1)) return;
      dfs(r + 1, c, 0, moves + 1);
    } else {
      if (!blocked(r + 2, c)) dfs(r + 1, c, 1, moves + 1);
      if (blocked(r, c + 1) || blocked(r + 1, c + 1)) return;
      dfs(r, c + 1, 1, moves + 1);
    }
    dfs(r, c, 1 - dir, moves + 1);
  }

  dfs(0, 0, 0, 0);
  return best < Infinity ? best : -1;
};
