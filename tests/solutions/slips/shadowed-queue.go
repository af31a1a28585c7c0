type state struct {
	r, c int
	vert bool
}

func minimumMoves(grid [][]int) int {
	n := len(grid)
	free := func(r, c int) bool {
		return r < n && c < n && grid[r][c] == 0
	}
	seen := map[state]bool{{0, 0, false}: true}
	queue := []state{{0, 0, false}}

	for steps := 0; len(queue) > 0; steps++ {
		var next []state
		for _, s := range queue {
			if s.r == n-1 && s.c == n-2 && !s.vert {
				return steps
			}
			if s.vert {
				if free(s.r+2, s.c) {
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
		}
		queue := []state{}
		for _, s := range next {
			if !seen[s] {
				seen[s] = true
				queue = append(queue, s)
			}
		}
	}
	return -1
}
