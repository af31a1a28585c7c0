const minimumMoves = (grid) => {
  const N = grid.length;
  const marks = grid.map(row => row.map(() => ({ across: false, down: false })));
  let wave = [{ i: 0, j: 0, pose: 'across' }];
  for (let time = 0; wave.length > 0; time++) {
    const next = [];
    for (const { i, j, pose } of wave) {
      if (marks[i][j][pose]) continue;
      marks[i][j][pose] = true;
      if (pose === 'across') {
        if (i === N - 1 && j === N - 2) return time;
        if (j + 2 < N && !grid[i][j + 2]) next.push({ i, j: j + 1, pose });
        if (i + 1 < N && !(grid[i + 1][j] || grid[i + 1][j + 1])) {
          next.push({ i: i + 1, j, pose }, { i, j, pose: 'down' });
        }
      } else {
        if (i + 2 < N && !grid[i + 2][j]) next.push({ i: i + 1, j, pose });
        if (j + 1 < N && !(grid[i][j + 1] || grid[i + 1][j + 1])) {
          next.push({ i, j: j + 1, pose }, { i, j, pose: 'across' });
        }
      }
    }
    wave = next;
  }
  return -1;
};
