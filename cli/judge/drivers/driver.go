// The judge's driver for Go. Its names share a package with the solution's, so they have a prefix.
package main

import (
	snakemazeBufio "bufio"
	snakemazeFmt "fmt"
	snakemazeMath "math"
	snakemazeOS "os"
	snakemazeDebug "runtime/debug"
)

// For min and max, which older releases of Go lack.
type snakemazeOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

func snakemazeOpen(name string, mode int) *snakemazeOS.File {
	file, err := snakemazeOS.OpenFile(name, mode, 0)
	if err != nil {
		panic(err)
	}
	return file
}

func main() {
	snakemazeDebug.SetMaxStack(64 << 20)
	mazes := snakemazeBufio.NewScanner(snakemazeOpen("mazes", snakemazeOS.O_RDONLY))
	answers := snakemazeOpen("answers", snakemazeOS.O_WRONLY)
	snakemazeFmt.Fprintln(answers, "ready")
	for mazes.Scan() {
		digits := mazes.Bytes()
		side := int(snakemazeMath.Sqrt(float64(len(digits))))
		grid := make([][]int, side)
		for row := range grid {
			grid[row] = make([]int, side)
			for col := range grid[row] {
				grid[row][col] = int(digits[row*side+col] - '0')
			}
		}
		snakemazeFmt.Fprintln(answers, minimumMoves(grid))
	}
}
