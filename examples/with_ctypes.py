"""Calls the library from Python. Give it the path of libsnakemaze.so, if that is not installed."""

import ctypes
import sys

library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else "libsnakemaze.so.1")
library.snakemaze_status_text.restype = ctypes.c_char_p


def minimum_moves(grid: list[list[int]]) -> int:
    width = len(grid[0])
    if any(len(row) != width for row in grid):
        raise ValueError("the rows differ in length")
    rows = [(ctypes.c_int * width)(*row) for row in grid]
    pointers = (ctypes.c_void_p * len(rows))(*map(ctypes.addressof, rows))
    moves = ctypes.c_int64()
    status = library.snakemaze_solve_rows(
        pointers, ctypes.c_size_t(len(rows)), ctypes.c_size_t(width), ctypes.byref(moves)
    )
    if status != 0:
        raise ValueError(library.snakemaze_status_text(status).decode())
    return moves.value


if __name__ == "__main__":
    print(minimum_moves([[0, 0, 0], [0, 0, 0], [1, 0, 0]]))
    print(minimum_moves([[0, 0], [0, 1]]))
