use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::new();
        queue.push_back((0usize, 0usize, true, 0));
        while let Some((r, c, flat, d)) = queue.pop_front() {
            if !seen.insert((r, c, flat)) {
                continue;
            }
            if flat && r == n - 1 && c == n - 2 {
                return d;
            }
            let block = r + 1 < n && c + 1 < n && grid[r][c + 1] + grid[r + 1][c] + grid[r + 1][c + 1] == 0;
            if block {
                queue.push_back((r, c, !flat, d + 1));
                queue.push_back(if flat { (r + 1, c, flat, d + 1) } else { (r, c + 1, flat, d + 1) });
            }
            if flat && c + 2 < n && grid[r][c + 2] == 0 {
                queue.push_back((r, c + 1, flat, d + 1));
            }
            if !flat && r + 2 < n && grid[r + 2][c] == 0 {
                queue.push_back((r + 1, c, flat, d + 1));
            }
        }
        -1
    }
}
