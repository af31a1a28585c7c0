type Pose = [number, number, number, number]; // x, y, dx, dy

function minimumMoves(grid: number[][]): number {
  const size = grid.length;
  const isFree = (x: number, y: number): boolean => x < size && y < size && grid[y][x] === 0;
  const distance: Record<string, number> = { '0:0:1:0': 0 };
  const queue: Pose[] = [[0, 0, 1, 0]];

  for (let i = 0; i < queue.length; i++) {
    const [x, y, dx, dy] = queue[i];
    const soFar = distance[queue[i].join(':')];
    if (x + dx === size - 1 && y === size - 1) return soFar;

    const options: Pose[] = [];
    if (isFree(x + 2 * dx, y + 2 * dy)) {
      options.push([x + dx, y + dy, dx, dy]);
    }
    if (isFree(x + dy, y + dx) && isFree(x + 1, y + 1)) {
      options.push([x, y, dy, dx], [x + dy, y + dx, dx, dy]);
    }
    options.forEach((pose) => {
      const key = pose.join(':');
      if (distance[key] === undefined) {
        distance[key] = soFar + 1;
        queue.push(pose);
      }
    });
  }
  return -1;
}
