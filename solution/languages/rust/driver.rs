// The judge's driver for Rust. Its own names stay in a module, apart from the solution's.
include!("solution.rs");

// A solution's own `struct Solution` hides this one.
use snakemaze::supplied::*;

fn main() {
    snakemaze::report_failures();
    snakemaze::run();
}

mod snakemaze {
    use std::io::{stderr, stdout, BufRead, BufReader, Result, Write};
    use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

    // What an altered copy of a solution calls. ../../probe.h describes it.
    static VARIANT: AtomicI64 = AtomicI64::new(-1);
    static FUEL: AtomicI64 = AtomicI64::new(0);

    pub fn variant() -> i64 {
        VARIANT.load(Relaxed)
    }

    pub fn tick() {
        assert!(FUEL.fetch_sub(1, Relaxed) > 0);
    }

    pub mod supplied {
        pub struct Solution;

        pub trait SnakemazeEntry {
            fn minimum_moves(grid: Vec<Vec<i32>>) -> i32;
        }
    }

    unsafe extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32, usize, *mut usize));
        fn sigaltstack(stack: *const [usize; 3], old: *mut [usize; 3]);
    }

    extern "C" fn on_abort(_: i32, _: usize, context: *mut usize) {
        // A backtrace looks up the byte before each address, as suits a call. At the top of a loop
        // that byte has another line or none, so this moves the saved address on by one.
        if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            const INSTRUCTION_POINTER: usize = 21; // in words, within a ucontext_t
            unsafe { *context.add(INSTRUCTION_POINTER) += 1 };
        }
        panic!("aborted");
    }

    /// The judge stops a solution with SIGABRT, and so does Rust when the stack overflows. A panic
    /// then prints the lines that were running, for which it needs a roomy stack of its own.
    fn panic_on_abort() {
        const SIGABRT: i32 = 6;
        let stack = vec![0u8; 1 << 20].leak();
        unsafe {
            if cfg!(target_os = "linux") {
                sigaltstack(&[stack.as_ptr() as usize, 0, stack.len()], std::ptr::null_mut());
            }
            signal(SIGABRT, on_abort);
        }
    }

    pub fn report_failures() {
        let print_backtrace = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if variant() >= 0 {
                return;
            }
            let payload = panic.payload();
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref::<&str>().copied());
            let _ = stdout().flush();
            let _ = writeln!(stderr(), "snakemaze-trace\n{}", message.unwrap_or("panic"));
            print_backtrace(panic);
            std::process::exit(1);
        }));
    }

    pub fn run() {
        panic_on_abort();
        #[cfg(program)]
        let _ = super::_own();
        #[cfg(not(program))]
        serve().unwrap();
    }

    #[cfg(not(program))]
    fn serve() -> Result<()> {
        let mazes = BufReader::new(std::fs::File::open("mazes")?);
        let mut answers = std::fs::File::create("answers")?;
        answers.write_all(b"ready\n")?;
        for line in mazes.lines() {
            let line = line?;
            let words: Vec<&str> = line.split(' ').collect();
            let cells: Vec<i32> = words[0].bytes().map(|digit| (digit & 1).into()).collect();
            let side = (cells.len() as f64).sqrt() as usize;
            let solve = || super::snakemaze_entry(cells.chunks(side).map(Vec::from).collect());
            let answer = if let [_, variant, fuel] = words[..] {
                VARIANT.store(variant.parse().unwrap(), Relaxed);
                FUEL.store(fuel.parse().unwrap(), Relaxed);
                let result = std::panic::catch_unwind(solve);
                let answer = result.map_or("stopped".into(), |n| n.to_string());
                format!("{answer}\t{}\t", FUEL.load(Relaxed))
            } else {
                solve().to_string()
            };
            let _ = stdout().flush();
            answers.write_all(format!("{answer}\n").as_bytes())?;
        }
        Ok(())
    }
}
