var minimumMoves = function (grid) {
  const n = grid.length;
  const open = (r, c) => r < n && c < n && grid[r][c] === 0;
  const seen = new Set(["0,0,0"]);
  const queue = [[0, 0, 0, 0]];
  function visit(r, c, up, steps) {
    const key = [r, c, up].join(",");
    if (seen.has(key)) return;
    seen.add(key);
    queue.push([r, c, up, steps]);
  }
  while (queue.length > 0) {
    const [r, c, up, steps] = queue.shift();
    if (r === n - 1 && c === n - 2 && up === 0) return steps;
    if (up === 0) {
      if (open(r, c + 2)) visit(r, c + 1, 0, steps + 1);
      if (open(r + 1, c + 1)) visit(r + 1, c, 0, steps + 1);
      if (open(r + 1, c) && open(r + 1, c + 1)) visit(r, c, 1, steps + 1);
    } else {
      if (open(r + 2, c)) visit(r + 1, c, 1, steps + 1);
      if (open(r, c + 1)) visit(r, c, 0, steps + 1);
    }
  }
  return -1;
};
