//! Many small modules in one process, as an engine or a validation layer has them.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// A valid module in memory.
pub struct Module {
    pub path: String,
    pub bytes: Vec<u8>,
    /// The flags of its row in the manifest.
    #[cfg_attr(not(feature = "spirv"), expect(dead_code))]
    pub flags: Vec<String>,
}

/// Reads and verifies one module, and tells whether it is valid. Making the job is not timed.
pub type Job<'a> = Box<dyn Fn() -> bool + 'a>;

/// Each line of the file `list` has a path, a tab, and flags.
pub fn load(list: &str) -> Result<Vec<Module>> {
    let module = |line: &str| {
        let (path, flags) = line.split_once('\t').context("a line of the list has no tab")?;
        let flags = flags.split_whitespace().map(str::to_owned).collect();
        Ok(Module { path: path.to_owned(), bytes: std::fs::read(path)?, flags })
    };
    std::fs::read_to_string(list)?.lines().map(module).collect()
}

/// Prints the milliseconds for all modules. Each round takes them in turn, and each counts with its best time.
pub fn time<'a>(modules: &'a [Module], rounds: u32, job: impl Fn(&'a Module) -> Result<Job<'a>>) -> Result<()> {
    let jobs = modules.iter().map(job).collect::<Result<Vec<_>>>()?;
    let mut best = vec![Duration::MAX; jobs.len()];
    for _ in 0..rounds {
        for ((job, best), module) in jobs.iter().zip(&mut best).zip(modules) {
            let started = Instant::now();
            let valid = job();
            *best = started.elapsed().min(*best);
            ensure!(valid, "{} is refused", module.path);
        }
    }
    println!("{}", best.iter().sum::<Duration>().as_secs_f64() * 1e3);
    Ok(())
}

/// The shared library `name` that is installed with a program on `PATH`.
#[cfg(feature = "spirv")]
pub fn library_beside(program: &str, name: &str) -> Result<std::path::PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).find_map(|folder| folder.join(program).canonicalize().ok());
    let found = found.with_context(|| format!("{program} is not on PATH"))?;
    let prefix = found.ancestors().nth(2).context("the program is not in a `bin` folder")?;
    Ok(prefix.join("lib").join(libloading::library_filename(name)))
}
