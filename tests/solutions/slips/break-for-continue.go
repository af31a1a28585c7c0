type pose struct{ x, y, s int }

func minimumMoves(grid [][]int) int {
	n := len(grid)
	bad := func(x, y int) bool { return x >= n || y >= n || grid[x][y] == 1 }
	steps := map[pose]int{{0, 0, 0}: 0}
	for q := []pose{{0, 0, 0}}; len(q) > 0; q = q[1:] {
		p := q[0]
		if p == (pose{n - 1, n - 2, 0}) {
			return steps[p]
		}
		for _, t := range []pose{{p.x, p.y + 1, p.s}, {p.x + 1, p.y, p.s}, {p.x, p.y, 1 - p.s}} {
			if _, ok := steps[t]; ok {
				break
			}
			if bad(t.x, t.y) || bad(t.x+t.s, t.y+1-t.s) || t.s != p.s && bad(t.x+1, t.y+1) {
				continue
			}
			steps[t] = steps[p] + 1
			q = append(q, t)
		}
	}
	return -1
}
