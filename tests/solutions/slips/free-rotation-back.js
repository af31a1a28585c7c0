function minimumMoves(grid) {
  const n = grid.length
  const make = () => Array.from({ length: n }, () => Array(n).fill(Infinity))
  const H = make()
  const V = make()
  const ok = (y, x) => grid[y]?.[x] === 0
  H[0][0] = 0

  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      const room = ok(y, x + 1) && ok(y + 1, x) && ok(y + 1, x + 1)
      if (room) {
        V[y][x] = Math.min(V[y][x], H[y][x] + 1)
        H[y][x] = Math.min(H[y][x], V[y][x])
        H[y + 1][x] = Math.min(H[y + 1][x], H[y][x] + 1)
        V[y][x + 1] = Math.min(V[y][x + 1], V[y][x] + 1)
      }
      if (ok(y, x + 2)) H[y][x + 1] = Math.min(H[y][x + 1], H[y][x] + 1)
      if (ok(y + 2, x)) V[y + 1][x] = Math.min(V[y + 1][x], V[y][x] + 1)
    }
  }

  const answer = H[n - 1][n - 2]
  return Number.isFinite(answer) ? answer : -1
}
