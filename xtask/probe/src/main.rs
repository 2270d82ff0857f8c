//! What `cargo xtask bench` runs in processes of their own.
//!
//! A child's peak memory starts at its parent's, so measuring needs a small parent, and so do the libraries' calls.

mod batch;
#[cfg(feature = "llvm")]
mod libllvm;
#[cfg(feature = "spirv")]
mod libspirv;
#[cfg(feature = "llvm")]
mod llvm;
#[cfg(any(feature = "spirv", feature = "llvm"))]
mod source;
#[cfg(feature = "spirv")]
mod spirv;
#[cfg(feature = "tile")]
mod tile;

use std::fs;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use wait4::Wait4;

/// Some references take quadratic time.
const PATIENCE: Duration = Duration::from_secs(20);

const USAGE: &str = "usage: irkit-probe measure PROGRAM ARG... | FORMAT generate FUNCTIONS SEED OUT \
    | FORMAT batch|reference LIST ROUNDS | FORMAT CALL FILE ARG... | libllvm read|verify|print|write FILE OUT \
    | libspirv FILE FLAG...";

fn main() -> Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["measure", program, ref args @ ..] => measure(program, args),
        [format, "generate", functions, seed, out] => {
            let (functions, rng) = (functions.parse()?, &mut Rng::with_seed(seed.parse()?));
            match format {
                #[cfg(feature = "spirv")]
                "spirv" => spirv::generate(functions, rng, out),
                #[cfg(feature = "llvm")]
                "llvm" => llvm::generate(functions, rng, out),
                #[cfg(feature = "tile")]
                "tile" => tile::generate(functions, rng, out),
                _ => bail!(USAGE),
            }
        }
        #[cfg(feature = "spirv")]
        ["spirv", "batch", list, rounds] => batch::time(&batch::load(list)?, rounds.parse()?, spirv::job),
        #[cfg(feature = "spirv")]
        ["spirv", "reference", list, rounds] => {
            let library = libspirv::open()?;
            batch::time(&batch::load(list)?, rounds.parse()?, |module| libspirv::job(&library, module))
        }
        #[cfg(feature = "spirv")]
        ["libspirv", file, ref flags @ ..] => libspirv::validate(file, flags),
        #[cfg(feature = "tile")]
        ["tile", "batch", list, rounds] => batch::time(&batch::load(list)?, rounds.parse()?, tile::job),
        #[cfg(feature = "spirv")]
        ["spirv", call, file, ref flags @ ..] => spirv::call(call, &fs::read(file)?, flags),
        #[cfg(feature = "llvm")]
        ["llvm", "batch", list, rounds] => batch::time(&batch::load(list)?, rounds.parse()?, llvm::job),
        #[cfg(feature = "llvm")]
        ["llvm", "reference", list, rounds] => {
            let library = libllvm::Llvm::open()?;
            batch::time(&batch::load(list)?, rounds.parse()?, |module| library.job(module))
        }
        #[cfg(feature = "llvm")]
        ["libllvm", verb, file, output] => libllvm::Llvm::open()?.run(verb, file, output),
        #[cfg(feature = "llvm")]
        ["llvm", call, file] => llvm::call(call, &fs::read(file)?),
        #[cfg(feature = "tile")]
        ["tile", call, file] => tile::call(call, &fs::read(file)?),
        _ => bail!(USAGE),
    }
}

/// Prints the CPU milliseconds and the peak megabytes of a command, and whether it was stopped. It must not fail.
fn measure(program: &str, args: &[&str]) -> Result<()> {
    let child = Command::new(program).args(args).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let child = child.with_context(|| format!("cannot run {program}"))?;
    let (pid, started) = (child.id(), Instant::now());
    let used = std::thread::scope(|scope| {
        let (ended, end) = mpsc::channel::<()>();
        scope.spawn(move || {
            if end.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                _ = Command::new("sh").args(["-c", &format!("kill {pid}")]).status();
            }
        });
        let _until_then = ended;
        child.wait4()
    })?;
    let stopped = !used.status.success() && started.elapsed() >= PATIENCE;
    ensure!(used.status.success() || stopped, "{program} {}: {}", args.join(" "), used.status);
    let milliseconds = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1e3;
    println!("{milliseconds} {} {stopped}", used.rusage.maxrss as f64 / 1e6);
    Ok(())
}

/// Keeps the work behind a result from being optimized away.
fn keep<T>(result: T) {
    std::hint::black_box(result);
}
