function minimumMoves(grid) {
  let last = grid.length - 1
  let current = [[0, 0, 0, 1]]
  let visited = new Set()
  let count = 0

  while (current.length > 0) {
    let next = []
    for (let snake of current) {
      let [tr, tc, hr, hc] = snake
      if (tr == last && tc == last - 1 && hr == last && hc == last) return count
      let id = snake
      if (visited.has(id)) continue
      visited.add(id)

      let canRight = hc < last && !grid[tr][tc + 1] && !grid[hr][hc + 1]
      let canDown = hr < last && !grid[hr + 1][hc]
      if (canRight) next.push([tr, tc + 1, hr, hc + 1])
      if (canDown) next.push([tr + 1, tc, hr + 1, hc])
      if (canDown && tr == hr) next.push([tr, tc, tr + 1, tc])
      if (canRight && tc == hc) next.push([tr, tc, tr, tc + 1])
    }
    current = next
    count++
  }
  return -1
}
