//! `cargo xtask bench`.

mod scaling;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Args;
use wait4::Wait4;

use crate::corpus::{self, Case};
use crate::formats::{self, Benchmark};
use crate::reference::expand;

/// Measure CPU time and peak memory of the command beside the reference's, each as the best of several runs
#[derive(Args)]
pub struct Bench {
    /// Files, or folders whose files are measured one by one
    #[arg(value_name = "PATH", required_unless_present = "shapes")]
    paths: Vec<PathBuf>,
    /// Instead, time each shape of this generator at N and at 10 N. `SCRIPT --list` prints lines of `SHAPE N`,
    /// and `SCRIPT SHAPE N` prints a module
    #[arg(long, value_name = "SCRIPT")]
    shapes: Option<PathBuf>,
    /// Run only the benchmarks with this name, such as `verify`
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// How many times to run each command
    #[arg(long, default_value_t = 5)]
    runs: u32,
    /// Measure this program, instead of building one in the release profile
    #[arg(long, value_name = "PATH")]
    irkit: Option<PathBuf>,
}

/// What a process used.
#[derive(Clone, Copy, Default)]
struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

/// A built `irkit`, and a place for its output.
struct Rig {
    irkit: PathBuf,
    scratch: tempfile::TempDir,
    runs: u32,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let rig =
            Rig { irkit: self.irkit.clone().map_or_else(build, Ok)?, scratch: tempfile::tempdir()?, runs: self.runs };
        if let Some(script) = &self.shapes {
            return scaling::run(&self, &rig, script);
        }
        println!("{:44}{:18}{:>10}{:>10}{:>8}{:>9}{:>9}", "file", "job", "ms", "ref ms", "ratio", "MB", "ref MB");
        let mut ratios = BTreeMap::<_, Vec<f64>>::new();
        for case in corpus::load_all(&self.paths)? {
            for benchmark in self.benchmarks(&case)? {
                let ours = rig.ours(benchmark, &case)?;
                let theirs = rig.measure(&expand(benchmark.reference, &case, rig.scratch.path()))?;
                let (name, ratio) =
                    (case.path.file_name().unwrap_or_default(), theirs.milliseconds / ours.milliseconds);
                println!(
                    "{:44}{:18}{:>10.2}{:>10.2}{ratio:>7.1}x{:>9.1}{:>9.1}",
                    name.to_string_lossy(),
                    benchmark.name,
                    ours.milliseconds,
                    theirs.milliseconds,
                    ours.megabytes,
                    theirs.megabytes
                );
                ratios.entry(benchmark.name).or_default().push(ratio);
            }
        }
        for (name, ratios) in ratios {
            let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
            println!("{name}: geometric mean {mean:.1}x, least {:.1}x", ratios.into_iter().fold(f64::MAX, f64::min));
        }
        Ok(())
    }

    fn benchmarks(&self, case: &Case) -> Result<impl Iterator<Item = &'static Benchmark>> {
        // A child's peak memory starts at its parent's, so this process never loads a whole file.
        let mut start = Vec::new();
        File::open(&case.path)?.take(4096).read_to_end(&mut start)?;
        let all = formats::detect(&start).map_or(&[][..], |subject| subject.benchmarks());
        Ok(all.iter().filter(|benchmark| self.only.as_ref().is_none_or(|only| only == benchmark.name)))
    }
}

fn build() -> Result<PathBuf> {
    let features: Vec<_> = irkit::formats::DRIVERS.iter().map(|driver| driver.format().name()).collect();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package=irkit", "--no-default-features", "--features", &features.join(",")]);
    ensure!(cargo.current_dir(crate::workspace()).status()?.success(), "cannot build irkit");
    let xtask = std::env::current_exe()?;
    Ok(xtask.parent().and_then(Path::parent).context("xtask is not in a target folder")?.join("release/irkit"))
}

impl Rig {
    fn ours(&self, benchmark: &Benchmark, case: &Case) -> Result<Cost> {
        let words = |template| [vec![self.irkit.clone().into()], expand(template, case, self.scratch.path())].concat();
        benchmark.ours.iter().try_fold(Cost::default(), |sum, template| {
            if template.contains("{text}") {
                run(&words("print {file} -o {text}"))?;
            }
            let cost = self.measure(&words(template))?;
            Ok(Cost {
                milliseconds: sum.milliseconds + cost.milliseconds,
                megabytes: sum.megabytes.max(cost.megabytes),
            })
        })
    }

    fn measure(&self, words: &[OsString]) -> Result<Cost> {
        let costs = (0..self.runs).map(|_| run(words)).collect::<Result<Vec<_>>>()?;
        costs.into_iter().min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).context("--runs is 0")
    }
}

fn run(words: &[OsString]) -> Result<Cost> {
    let child = Command::new(&words[0]).args(&words[1..]).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let used = child.with_context(|| format!("cannot run {}", words[0].display()))?.wait4()?;
    ensure!(used.status.success(), "{}: {}", words.join(" ".as_ref()).display(), used.status);
    let milliseconds = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1e3;
    Ok(Cost { milliseconds, megabytes: used.rusage.maxrss as f64 / 1e6 })
}
