function minimumMoves(grid) {
  const n = grid.length
  const cache = new Map()
  const blocked = (y, x) => y >= n || x >= n || grid[y][x] === 1

  function slide(y, x, up) {
    return 1 + Math.min(best(y + 1, x, up), best(y, x + 1, up))
  }

  function best(y, x, up) {
    if (blocked(y, x) || (up ? blocked(y + 1, x) : blocked(y, x + 1))) return Infinity
    const id = [y, x, up].join()
    if (cache.get(id)) return cache.get(id)
    let res = slide(y, x, up)
    if (!blocked(y + 1, x) && !blocked(y, x + 1) && !blocked(y + 1, x + 1)) {
      res = Math.min(res, 1 + slide(y, x, !up))
    }
    cache.set(id, res)
    return res
  }

  cache.set([n - 1, n - 2, false].join(), 0)
  const total = best(0, 0, false)
  return Number.isFinite(total) ? total : -1
}
