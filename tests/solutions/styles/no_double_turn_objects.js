const minimumMoves = grid => {
  const last = grid.length - 1
  const ok = (x, y) => grid[y]?.[x] === 0
  const seen = new Set()
  const line = [{ x: 0, y: 0, flat: true, turned: false, cost: 0 }]
  for (let i = 0; i < line.length; i++) {
    const s = line[i], { x, y, flat } = s
    const id = [x, y, flat].join()
    if (seen.has(id)) continue
    seen.add(id)
    if (flat && y === last && x === last - 1) return s.cost
    const base = { ...s, turned: false, cost: s.cost + 1 }
    const box = ok(x + 1, y) && ok(x, y + 1) && ok(x + 1, y + 1)
    if (flat ? ok(x + 2, y) : box) line.push({ ...base, x: x + 1 })
    if (flat ? box : ok(x, y + 2)) line.push({ ...base, y: y + 1 })
    // turning straight back is pointless
    if (box && !s.turned) line.push({ ...base, flat: !flat, turned: true })
  }
  return -1
}
