package leetcode

func minimumMoves(grid [][]int) int {
	n := len(grid)
	const far = math.MaxInt32
	h, v := make([]int, n+1), make([]int, n+1)
	for c := range h {
		h[c], v[c] = far, far
	}
	h[1] = 0
	free := func(r, c int) bool { return r < n && c < n && grid[r][c] == 0 }
	for r := 0; r < n; r++ {
		for c := 0; c < n; c++ {
			flat, upright := far, far
			if free(r, c) && free(r, c+1) {
				flat = min(h[c], h[c+1])
			}
			if free(r, c) && free(r+1, c) {
				upright = min(v[c], v[c+1])
			}
			if free(r, c+1) && free(r+1, c) && free(r+1, c+1) {
				flat, upright = min(flat, upright+1), min(upright, flat+1)
			}
			h[c+1], v[c+1] = flat, upright
		}
	}
	if h[n-1] >= far {
		return -1
	}
	return 2*n - 3 + h[n-1]
}

func main() {
	fmt.Println(minimumMoves(nil))
}
