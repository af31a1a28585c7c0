var minimumMoves = function (grid) {
  const WALL = 1, ACROSS = 2, DOWN = 4;
  const n = grid.length;
  const ok = (r, c) => r < n && c < n && (grid[r][c] & WALL) === 0;
  const queue = [];
  const visit = (r, c, bit) => {
    if (grid[r][c] & bit) return;
    grid[r][c] |= bit;
    queue.push([r, c, bit]);
  };

  visit(0, 0, ACROSS);
  let head = 0;
  let steps = 0;
  while (head < queue.length) {
    if (grid[n - 1][n - 2] & ACROSS) return steps;
    for (const end = queue.length; head < end; head++) {
      const [r, c, bit] = queue[head];
      if (bit === ACROSS && ok(r, c + 2)) visit(r, c + 1, ACROSS);
      if (bit === DOWN && ok(r + 2, c)) visit(r + 1, c, DOWN);
      if (ok(r + 1, c) && ok(r, c + 1) && ok(r + 1, c + 1)) {
        visit(r, c, bit ^ (ACROSS | DOWN));
        if (bit === ACROSS) visit(r + 1, c, ACROSS);
        else visit(r, c + 1, DOWN);
      }
    }
    steps++;
  }
  return -1;
};
