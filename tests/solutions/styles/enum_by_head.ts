enum Facing { Right, Down }
interface Head { row: number; col: number; facing: Facing }

function minimumMoves(grid: number[][]): number {
    const size = grid.length;
    const clear = (r: number, c: number): boolean => r < size && c < size && grid[r][c] === 0;
    const mark: boolean[][][] = grid.map(line => line.map(() => [false, false]));
    let frontier: Head[] = [{ row: 0, col: 1, facing: Facing.Right }];
    mark[0][1][Facing.Right] = true;
    for (let depth = 0; frontier.length > 0; depth++) {
        const upcoming: Head[] = [];
        const visit = (row: number, col: number, facing: Facing): void => {
            if (!mark[row][col][facing]) upcoming.push({ row, col, facing });
            mark[row][col][facing] = true;
        };
        for (const { row, col, facing } of frontier) {
            if (facing === Facing.Right) {
                if (row === size - 1 && col === size - 1) return depth;
                if (clear(row, col + 1)) visit(row, col + 1, facing);
                if (clear(row + 1, col) && clear(row + 1, col - 1)) {
                    visit(row + 1, col, facing);
                    visit(row + 1, col - 1, Facing.Down);
                }
            } else {
                if (clear(row + 1, col)) visit(row + 1, col, facing);
                if (clear(row, col + 1) && clear(row - 1, col + 1)) {
                    visit(row, col + 1, facing);
                    visit(row - 1, col + 1, Facing.Right);
                }
            }
        }
        frontier = upcoming;
    }
    return -1;
}
