type Cell = [number, number];
type Rule = { needs: Cell[]; dr: number; dc: number; to: number };

// RULES[0]: horizontal, RULES[1]: vertical. Offsets are from the tail.
const RULES: Rule[][] = [
  [
    { needs: [[0, 2]], dr: 0, dc: 1, to: 0 },
    { needs: [[1, 0], [1, 1]], dr: 1, dc: 0, to: 0 },
    { needs: [[1, 0], [1, 1]], dr: 0, dc: 0, to: 1 },
  ],
  [
    { needs: [[2, 0]], dr: 1, dc: 0, to: 1 },
    { needs: [[0, 1], [1, 1]], dr: 0, dc: 1, to: 1 },
    { needs: [[0, 1], [1, 1]], dr: 0, dc: 0, to: 0 },
  ],
];

function minimumMoves(grid: number[][]): number {
  const size = grid.length;
  const best = new Map<string, number>([["0,0,0", 0]]);
  const pending: number[][] = [[0, 0, 0]];

  for (let head = 0; head < pending.length; head++) {
    const [row, col, shape] = pending[head];
    const soFar = best.get(pending[head].join())!;
    for (const rule of RULES[shape]) {
      const allowed = rule.needs.every(
        ([a, b]) => row + a < size && col + b < size && grid[row + a][col + b] === 0
      );
      if (!allowed) continue;
      const state = [row + rule.dr, col + rule.dc, rule.to];
      if (best.has(state.join())) break;
      best.set(state.join(), soFar + 1);
      pending.push(state);
    }
  }
  return best.get(`${size - 1},${size - 2},0`) ?? -1;
}
