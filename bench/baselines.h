/* The two usual solutions, tuned, for square mazes up to 32,767 a side. */
#ifndef BENCH_BASELINES_H
#define BENCH_BASELINES_H

int tuned_bfs(int **cells, int side);
int rolling_dp(int **cells, int side);

/* No solver, but the limit for one that needs every cell. */
int read_once(int **cells, int side);

#endif
