function minimumMoves(grid) {
  if (!Array.isArray(grid) || grid.length < 2) return -1;
  const last = grid.length - 1;
  if (grid[last][last] === 1 || grid[last][last - 1] === 1) return -1;

  const free = (row, col) => row <= last && col <= last && !grid[row][col];
  const visited = grid.map((line) => line.map(() => ({ flat: false, upright: false })));
  const queue = [{ row: 0, col: 0, pose: 'flat', moves: 0 }];
  visited[0][0].flat = true;

  while (queue.length) {
    const snake = queue.shift();
    const { row, col, pose } = snake;
    const changes = [];
    if (pose === 'flat') {
      if (free(row, col + 2)) changes.push({ col: col + 1 });
      if (free(row + 1, col) && free(row + 1, col + 1)) {
        changes.push({ row: row + 1 }, { pose: 'upright' });
      }
    } else {
      if (free(row + 2, col)) changes.push({ row: row + 1 });
      if (free(row, col + 1) && free(row + 1, col + 1)) {
        changes.push({ col: col + 1 }, { pose: 'flat' });
      }
    }
    for (const change of changes) {
      const next = { ...snake, ...change, moves: snake.moves + 1 };
      if (next.row === last && next.col === last - 1) return snake.moves + 1;
      if (visited[next.row][next.col][next.pose]) continue;
      visited[next.row][next.col][next.pose] = true;
      queue.push(next);
    }
  }
  return -1;
}
