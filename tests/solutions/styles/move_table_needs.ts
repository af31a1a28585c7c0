type Rule = { dr: number; dc: number; to: number; needs: number[][] };

const BELOW = [[1, 0], [1, 1]], BESIDE = [[0, 1], [1, 1]];
const RULES: Rule[][] = [
  [{ dr: 0, dc: 1, to: 0, needs: [[0, 2]] }, { dr: 1, dc: 0, to: 0, needs: BELOW }, { dr: 0, dc: 0, to: 1, needs: BELOW }],
  [{ dr: 1, dc: 0, to: 1, needs: [[2, 0]] }, { dr: 0, dc: 1, to: 1, needs: BESIDE }, { dr: 0, dc: 0, to: 0, needs: BESIDE }],
];

function minimumMoves(grid: number[][]): number {
  const n = grid.length;
  const known: Record<string, boolean> = { "0|0|0": true };
  const q: [number, number, number, number][] = [[0, 0, 0, 0]];
  do {
    const [shape, r, c, used] = q.shift()!;
    for (const rule of RULES[shape]) {
      if (rule.needs.some(([a, b]) => r + a >= n || grid[r + a][c + b] !== 0)) continue;
      const nr = r + rule.dr, nc = c + rule.dc, tag = rule.to + "|" + nr + "|" + nc;
      if (nr === n - 1 && nc === n - 2) return used + 1;
      if (known[tag]) continue;
      known[tag] = true;
      q.push([rule.to, nr, nc, used + 1]);
    }
  } while (q.length);
  return -1;
}
