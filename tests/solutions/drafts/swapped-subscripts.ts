interface Point { x: number; y: number; }
interface State { tail: Point; head: Point; moves: number; }

function minimumMoves(grid: number[][]): number {
    const n: number = grid.length;
    const isEmpty = (p: Point): boolean => p.x < n && p.y < n && grid[p.x][p.y] === 0;
    const right = (p: Point): Point => ({ x: p.x + 1, y: p.y });
    const down = (p: Point): Point => ({ x: p.x, y: p.y + 1 });

    const known: Set<string> = new Set<string>();
    const pending: State[] = [{ tail: { x: 0, y: 0 }, head: { x: 1, y: 0 }, moves: 0 }];

    while (pending.length > 0) {
        const { tail, head, moves } = pending.shift()!;
        const key = JSON.stringify([tail, head]);
        if (known.has(key)) continue;
        known.add(key);

        if (tail.y === n - 1 && tail.x === n - 2) {
            return moves;
        }
        if (isEmpty(right(tail)) && isEmpty(right(head))) {
            pending.push({ tail: right(tail), head: right(head), moves: moves + 1 });
            if (tail.x === head.x) {
                pending.push({ tail, head: right(tail), moves: moves + 1 });
            }
        }
        if (isEmpty(down(tail)) && isEmpty(down(head))) {
            pending.push({ tail: down(tail), head: down(head), moves: moves + 1 });
            if (tail.y === head.y) {
                pending.push({ tail, head: down(tail), moves: moves + 1 });
            }
        }
    }
    return -1;
}
