const minimumMoves = (grid) => {
  const N = grid.length;
  const encode = (y, x, v) => (y * N + x) * 2 + v;
  const dist = new Int32Array(N * N * 2).fill(-1);
  const open = (y, x) => y < N && x < N && grid[y][x] === 0;
  const q = [0];
  dist[0] = 0;

  for (let i = 0; i < q.length; i++) {
    const code = q[i];
    const v = code & 1;
    const x = (code >> 1) % N;
    const y = Math.floor((code >> 1) / N);

    [[y, x + 1, v], [y + 1, x, v], [y, x, 1 - v]].forEach(([ny, nx, nv]) => {
      if (!open(ny, nx) || !open(ny + nv, nx + 1 - nv)) return;
      if (!open(y + 1, x + 1)) return;
      const to = encode(ny, nx, nv);
      if (dist[to] !== -1) return;
      dist[to] = dist[code] + 1;
      q.push(to);
    });
  }

  return dist[encode(N - 1, N - 2, 0)];
};
