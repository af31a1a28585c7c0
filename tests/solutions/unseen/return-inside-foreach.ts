type Pos = [number, number, number];

function minimumMoves(grid: number[][]): number {
    const n: number = grid.length;
    const vacant = (r: number, c: number): boolean => r < n && c < n && grid[r][c] === 0;
    const used: Record<string, boolean> = { '0,0,0': true };
    let current: Pos[] = [[0, 0, 0]];
    let count = 0;
    while (current.length > 0) {
        current.forEach(([r, c]) => {
            if (r === n - 1 && c === n - 2) return count;
        });
        const upcoming: Pos[] = [];
        for (const [r, c, o] of current) {
            const list: Pos[] = [[r + 1, c, o], [r, c + 1, o]];
            if (vacant(r + 1, c + 1)) list.push([r, c, 1 - o]);
            for (const p of list) {
                if (vacant(p[0], p[1]) && vacant(p[0] + p[2], p[1] + 1 - p[2]) && !used[p.join()]) {
                    used[p.join()] = true;
                    upcoming.push(p);
                }
            }
        }
        current = upcoming;
        count++;
    }
    return -1;
}
