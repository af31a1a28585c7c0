const minimumMoves = (grid) => {
  const n = grid.length;
  const wall = (r, c) => r >= n || c >= n || grid[r][c] === 1;
  const id = (s) => `${s.row}:${s.col}:${s.upright}`;
  const start = { row: 0, col: 0, upright: false };
  const visited = { [id(start)]: true };
  let layer = [start];
  let turns = 0;

  while (layer.length > 0) {
    const following = [];
    for (const snake of layer) {
      if (snake.row === n - 1 && snake.col === n - 2 && !snake.upright) {
        return turns;
      }
      ["right", "down", "rotate"].forEach((action) => {
        const s = snake;
        if (action === "right") s.col++;
        else if (action === "down") s.row++;
        else s.upright = !s.upright;

        if (wall(s.row, s.col)) return;
        if (s.upright ? wall(s.row + 1, s.col) : wall(s.row, s.col + 1)) return;
        if (action === "rotate" && wall(s.row + 1, s.col + 1)) return;
        if (visited[id(s)]) return;
        visited[id(s)] = true;
        following.push(s);
      });
    }
    layer = following;
    turns++;
  }
  return -1;
};
