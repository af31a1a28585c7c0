// The judge's driver for Rust. Its own names stay in a module, apart from the solution's.
include!("solution.rs");

// A solution's own `struct Solution` hides this one.
use snakemaze::supplied::*;

fn main() {
    let thread = std::thread::Builder::new().stack_size(64 << 20);
    let served = thread.spawn(snakemaze::serve).map(|thread| thread.join());
    std::process::exit(!matches!(served, Ok(Ok(Ok(())))) as i32);
}

mod snakemaze {
    use std::fs::File;
    use std::io::{stdout, BufRead, BufReader, Result, Write};

    pub mod supplied {
        pub struct Solution;
    }

    pub fn serve() -> Result<()> {
        let mazes = BufReader::new(File::open("mazes")?);
        let mut answers = File::create("answers")?;
        answers.write_all(b"ready\n")?;
        for line in mazes.lines() {
            let cells: Vec<i32> = line?.bytes().map(|digit| (digit & 1).into()).collect();
            let side = (cells.len() as f64).sqrt() as usize;
            let grid = cells.chunks(side).map(Vec::from).collect();
            let answer = super::Solution::minimum_moves(grid);
            stdout().flush()?;
            answers.write_all(format!("{answer}\n").as_bytes())?;
        }
        Ok(())
    }
}
