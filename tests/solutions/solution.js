// @lc code=start
var minimumMoves = function (grid) {
  const n = grid.length;
  const seen = new Set();
  const queue = new Queue([[0, 0, 0, 0]]);
  while (!queue.isEmpty()) {
    const [r, c, v, moves] = queue.dequeue();
    if (grid[r]?.[c] !== 0 || grid[r + v]?.[c + 1 - v] !== 0 || seen.has(`${r},${c},${v}`)) continue;
    seen.add(`${r},${c},${v}`);
    if (r === n - 1 && c === n - 2) return moves;
    queue.enqueue([r + 1, c, v, moves + 1]);
    queue.enqueue([r, c + 1, v, moves + 1]);
    if (grid[r + 1]?.[c + 1] === 0) queue.enqueue([r, c, 1 - v, moves + 1]);
  }
  return -1;
};
// @lc code=end

console.log(minimumMoves(readFromSomewhere()));
