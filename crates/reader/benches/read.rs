//! `cargo bench -p irkit-reader -- FILE...` gives the rate at which each module is read whole from memory.

use std::hint::black_box;
use std::time::Instant;

const RUNS: usize = 30;

fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1).filter(|arg| !arg.starts_with("--")) {
        let file = std::fs::read(&path)?;
        let read = || match path.rsplit('.').next() {
            Some("bc") => black_box(irkit_reader::llvm::read(&file)).is_ok(),
            Some("tileirbc") => black_box(irkit_reader::tile::read(&file)).is_ok(),
            _ => black_box(irkit_reader::spirv::read(&file)).is_ok(),
        };
        let time = |_| {
            let started = Instant::now();
            read().then(|| started.elapsed())
        };
        match (0..RUNS).map(time).min().flatten() {
            Some(best) => println!("{:7.0} MB/s  {path}", file.len() as f64 / best.as_secs_f64() / 1e6),
            None => println!("  unreadable  {path}"),
        }
    }
    Ok(())
}
