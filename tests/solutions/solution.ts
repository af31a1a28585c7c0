function minimumMoves(grid: number[][]): number {
  const n = grid.length;
  const seen = new Set<number>();
  const queue = new Queue<[number, number, number, number]>([[0, 0, 0, 0]]);
  while (!queue.isEmpty()) {
    const [r, c, v, moves] = queue.dequeue();
    const key = (r * n + c) * 2 + v;
    if (grid[r]?.[c] !== 0 || grid[r + v]?.[c + 1 - v] !== 0 || seen.has(key)) continue;
    seen.add(key);
    if (r === n - 1 && c === n - 2) return moves;
    queue.push([r + 1, c, v, moves + 1]).push([r, c + 1, v, moves + 1]);
    if (grid[r + 1]?.[c + 1] === 0) queue.push([r, c, 1 - v, moves + 1]);
  }
  return -1;
}
