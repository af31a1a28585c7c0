/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumMoves = function (grid) {
  const n = grid.length;
  const open = (r, c) => grid[r]?.[c] === 0;
  const target = `${n - 1},${n - 2},right`;
  const seen = new Set();
  let level = ['0,0,right'];

  for (let moves = 0; level.length > 0; moves++) {
    if (level.includes(target)) return moves;
    const next = [];
    for (const key of level) {
      if (seen.has(key)) continue;
      seen.add(key);
      const parts = key.split(',');
      const r = Number(parts[0]);
      const c = Number(parts[1]);
      if (parts[2] === 'right') {
        if (open(r, c + 2)) next.push(`${r},${c + 1},right`);
        if (open(r + 1, c) && open(r + 1, c + 1)) {
          next.push(`${r + 1},${c},right`, `${r},${c},down`);
        }
      } else {
        if (open(r + 2, c)) next.push(`${r + 1},${c},down`);
        if (open(r, c + 1) && open(r + 1, c + 1)) {
          next.push(`${r},${c + 1},down`, `${r},${c},right`);
        }
      }
    }
    level = next;
  }
  return -1;
};
