//! `cargo xtask bench`.

mod fresh;
mod rig;
mod scaling;
mod small;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use self::rig::Rig;
use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::formats::{self, Benchmark, Job, Subject};

/// The most that ten times the size may cost, as a factor of time.
const STEEPEST: f64 = 15.0;

/// Measure CPU time and peak memory of the command beside the reference's, each as the best of several runs
#[derive(Args)]
pub struct Bench {
    /// Files, or folders whose files are measured one by one
    #[arg(value_name = "PATH", required_unless_present_any = ["shapes", "fresh"])]
    paths: Vec<PathBuf>,
    /// Instead, time modules of the sizes N and 10 N: the project's own shapes, or those of a Python script.
    /// `SCRIPT --list` prints lines of `SHAPE N`, and `SCRIPT SHAPE N` prints a module
    #[arg(long, value_name = "SCRIPT")]
    shapes: Option<Option<PathBuf>>,
    /// Instead, time the command and the libraries on random modules of three sizes, and fail if any job is slow
    #[arg(long, value_name = "SEED")]
    fresh: Option<u64>,
    /// Instead, read and verify all valid modules under 100 kB in one process, built with cargo's default profile
    #[arg(long)]
    small: bool,
    /// Time the libraries' entry points too, each in a program that does nothing else
    #[arg(long)]
    library: bool,
    /// Run only the benchmarks with this name, such as `verify`
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Leave out the files whose names have this text
    #[arg(long, value_name = "TEXT")]
    skip: Option<String>,
    /// How many times to run each command
    #[arg(long, default_value_t = 5)]
    runs: u32,
    /// Measure this program, instead of building one in the release profile
    #[arg(long, value_name = "PATH")]
    irkit: Option<PathBuf>,
}

impl Bench {
    pub fn run(self) -> Result<Figure> {
        if self.small {
            return small::run(&self);
        }
        let rig = Rig::new(self.irkit.clone(), self.runs)?;
        if let Some(script) = &self.shapes {
            return scaling::run(&self, &rig, script.as_deref());
        } else if let Some(seed) = self.fresh {
            return fresh::run(&self, &rig, seed);
        }
        println!("{:44}{:22}{:>10}{:>10}{:>8}{:>9}{:>9}", "file", "job", "ms", "ref ms", "ratio", "MB", "ref MB");
        let mut ratios = BTreeMap::<_, Vec<f64>>::new();
        for case in corpus::load_all(&self.paths)?.into_iter().filter(|case| !self.skips(case)) {
            let Some(subject) = formats::detect(&std::fs::read(&case.path)?) else { continue };
            for benchmark in self.benchmarks(subject) {
                let (ours, theirs) = (rig.ours(subject, benchmark, &case)?, rig.theirs(subject, benchmark, &case)?);
                let (name, ratio) =
                    (case.path.file_name().unwrap_or_default(), theirs.milliseconds / ours.milliseconds);
                println!(
                    "{:44}{:22}{:>10.2}{:>10.2}{ratio:>7.1}x{:>9.1}{:>9.1}",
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
        for (name, ratios) in &ratios {
            println!("{name}: {}", Figure::speed(ratios));
        }
        ensure!(!ratios.is_empty(), "no benchmark has run");
        Ok(Figure::speed(&Vec::from_iter(ratios.into_values().flatten())))
    }

    fn skips(&self, case: &Case) -> bool {
        let name = case.path.file_name().unwrap_or_default().to_string_lossy();
        self.skip.as_ref().is_some_and(|text| name.contains(text))
    }

    fn benchmarks(&self, subject: &dyn Subject) -> impl Iterator<Item = &'static Benchmark> {
        subject.benchmarks().iter().filter(|benchmark| match &self.only {
            Some(only) => only == benchmark.name,
            None => self.library || self.fresh.is_some() || matches!(benchmark.job, Job::Command(_)),
        })
    }
}
