// The judge's driver for Go. Its names share a package with the solution's, so they have a prefix.
package main

import (
	snakemazeBufio "bufio"
	snakemazeBytes "bytes"
	snakemazeFmt "fmt"
	snakemazeMath "math"
	snakemazeOS "os"
	snakemazeSignal "os/signal"
	snakemazeRuntime "runtime"
	snakemazeDebug "runtime/debug"
	snakemazeSyscall "syscall"
)

// For min and max, which older releases of Go lack.
type snakemazeOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

func snakemazeOpen(name string, mode int) *snakemazeOS.File {
	// By its full path, since the solution's own init may have changed the folder.
	file, err := snakemazeOS.OpenFile(snakemazeOS.Getenv("TMPDIR")+"/"+name, mode, 0)
	if err != nil {
		panic(err)
	}
	return file
}

// The runtime's own report on this signal may leave out a goroutine that is running.
func snakemazeReportWhenStopped() {
	stops := make(chan snakemazeOS.Signal, 1)
	snakemazeSignal.Notify(stops, snakemazeSyscall.SIGABRT)
	<-stops
	trace := make([]byte, 1<<14)
	print("snakemaze-trace\n", string(trace[:snakemazeRuntime.Stack(trace, true)]))
	snakemazeOS.Exit(1)
}

// What an altered copy of a solution calls. ../../probe.h describes it.
var snakemaze_variant, snakemazeFuel int

func snakemaze_tick() {
	if snakemazeFuel--; snakemazeFuel < 0 {
		panic("out of fuel")
	}
}

func snakemazeProbe(entry func([][]int) int, grid [][]int, settings string) (reply string) {
	snakemazeFmt.Sscan(settings, &snakemaze_variant, &snakemazeFuel)
	defer func() {
		if recover() != nil {
			reply = "stopped"
		}
		reply += snakemazeFmt.Sprint("\t", snakemazeFuel, "\t")
	}()
	return snakemazeFmt.Sprint(entry(grid))
}

func snakemazeServe(entry func([][]int) int) {
	snakemazeDebug.SetMaxStack(64 << 20)
	go snakemazeReportWhenStopped()
	mazes := snakemazeBufio.NewScanner(snakemazeOpen("mazes", snakemazeOS.O_RDONLY))
	answers := snakemazeOpen("answers", snakemazeOS.O_WRONLY)
	snakemazeFmt.Fprintln(answers, "ready")
	for mazes.Scan() {
		digits, settings, isProbed := snakemazeBytes.Cut(mazes.Bytes(), []byte(" "))
		side := int(snakemazeMath.Sqrt(float64(len(digits))))
		grid := make([][]int, side)
		for row := range grid {
			grid[row] = make([]int, side)
			for col := range grid[row] {
				grid[row][col] = int(digits[row*side+col] - '0')
			}
		}
		if isProbed {
			snakemazeFmt.Fprintln(answers, snakemazeProbe(entry, grid, string(settings)))
		} else {
			snakemazeFmt.Fprintln(answers, entry(grid))
		}
	}
	snakemazeOS.Exit(0)
}
