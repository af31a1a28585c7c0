use std::collections::{HashSet, VecDeque};

// struct Solution;
impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let free = |r: usize, c: usize| r < n && c < n && grid[r][c] == 0;
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(0, 0, 0, 0)]);
        while let Some((r, c, v, moves)) = queue.pop_front() {
            if !free(r, c) || !free(r + v, c + 1 - v) || !seen.insert((r, c, v)) {
                continue;
            }
            if (r, c) == (n - 1, n - 2) {
                return moves;
            }
            queue.push_back((r + 1, c, v, moves + 1));
            queue.push_back((r, c + 1, v, moves + 1));
            if free(r + 1, c + 1) {
                queue.push_back((r, c, 1 - v, moves + 1));
            }
        }
        -1
    }
}

fn main() {
    println!("{}", Solution::minimum_moves(vec![vec![0; 2]; 2]));
}
