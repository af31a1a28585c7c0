var minimumMoves = function (grid) {
  const n = grid.length;
  // left[i][j][d]: moves still needed with the tail at (i, j); d = 1 is vertical
  const left = Array.from({ length: n + 1 }, () =>
    Array.from({ length: n + 1 }, () => [Infinity, Infinity])
  );

  for (let i = n - 1; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      if (grid[i][j] === 1) continue;
      const cell = left[i][j];
      const canLie = j + 1 < n && grid[i][j + 1] === 0;
      const canStand = i + 1 < n && grid[i + 1][j] === 0;
      if (canLie) {
        cell[0] = i === n - 1 && j === n - 2
          ? 0
          : 1 + Math.min(left[i + 1][j][0], left[i][j + 1][0]);
      }
      if (canStand) {
        cell[1] = 1 + Math.min(left[i + 1][j][1], left[i][j + 1][1]);
      }
      if (canLie && canStand && grid[i + 1][j + 1] === 0) {
        cell[0] = Math.min(cell[0], cell[1] + 1);
        cell[1] = Math.min(cell[1], cell[0] + 1);
      }
    }
  }
  return left[0][0][0] === Infinity ? -1 : left[0][0][0];
};
