type state struct {
	r, c int
	vert bool
}

func minimumMoves(grid [][]int) int {
	n := len(grid)
	free := func(r, c int) bool { return r < n && c < n && grid[r][c] == 0 }
	dist := map[state]int{{0, 0, false}: 0}
	queue := []state{{0, 0, false}}
	for len(queue) > 0 {
		s := queue[0]
		queue = queue[1:]
		if s == (state{n - 1, n - 2, false}) {
			return dist[s]
		}
		var next []state
		if s.vert {
			if free(s.r+1, s.c) {
				next = append(next, state{s.r + 1, s.c, true})
			}
			if free(s.r, s.c+1) && free(s.r+1, s.c+1) {
				next = append(next, state{s.r, s.c + 1, true}, state{s.r, s.c, false})
			}
		} else {
			if free(s.r, s.c+2) {
				next = append(next, state{s.r, s.c + 1, false})
			}
			if free(s.r+1, s.c) && free(s.r+1, s.c+1) {
				next = append(next, state{s.r + 1, s.c, false}, state{s.r, s.c, true})
			}
		}
		for _, t := range next {
			if _, ok := dist[t]; !ok {
				dist[t] = dist[s] + 1
				queue = append(queue, t)
			}
		}
	}
	return -1
}
