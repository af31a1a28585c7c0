const minimumMoves = (grid) => {
    const N = grid.length;
    const cache = new Map();
    const wall = (i, j) => i >= N || j >= N || grid[i][j] === 1;

    const dfs = (i, j, tall, spun) => {
        if (wall(i, j) || (tall ? wall(i + 1, j) : wall(i, j + 1))) return Infinity;
        if (!tall && i === N - 1 && j === N - 2) return 0;
        const key = [i, j, tall].join('|');
        if (cache.has(key)) return cache.get(key);
        let best = Math.min(dfs(i, j + 1, tall, false), dfs(i + 1, j, tall, false));
        if (!spun && !wall(i + 1, j + 1)) best = Math.min(best, dfs(i, j, !tall, true));
        cache.set(key, best + 1);
        return best + 1;
    };

    const total = dfs(0, 0, false, false);
    return total === Infinity ? -1 : total;
};
