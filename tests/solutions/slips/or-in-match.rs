use std::collections::{HashSet, VecDeque};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lie {
    Flat,
    Tall,
}

impl Solution {
    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let free = |r: usize, c: usize| r < n && c < n && grid[r][c] == 0;
        let mut seen = HashSet::new();
        let mut queue = VecDeque::new();
        queue.push_back((0, 0, Lie::Flat, 0));

        while let Some((r, c, lie, moves)) = queue.pop_front() {
            if !seen.insert((r, c, lie)) {
                continue;
            }
            match lie {
                Lie::Flat if r == n - 1 && c == n - 2 => return moves,
                Lie::Flat => {
                    if free(r, c + 2) {
                        queue.push_back((r, c + 1, Lie::Flat, moves + 1));
                    }
                    if free(r + 1, c) && free(r + 1, c + 1) {
                        queue.push_back((r + 1, c, Lie::Flat, moves + 1));
                        queue.push_back((r, c, Lie::Tall, moves + 1));
                    }
                }
                Lie::Tall => {
                    if free(r + 2, c) {
                        queue.push_back((r + 1, c, Lie::Tall, moves + 1));
                    }
                    if free(r, c + 1) || free(r + 1, c + 1) {
                        queue.push_back((r, c + 1, Lie::Tall, moves + 1));
                        queue.push_back((r, c, Lie::Flat, moves + 1));
                    }
                }
            }
        }
        -1
    }
}
