//! Running a program, and what that cost.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::{C_LIBRARY, build};
use crate::corpus::Case;
use crate::formats::{Benchmark, Job, Subject, Template};
use crate::reference::expand;

/// A command is not repeated once its runs have taken this many milliseconds.
const ENOUGH: f64 = 3000.0;

/// What a process used.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub milliseconds: f64,
    pub megabytes: f64,
    /// Whether it took too long to wait for, so that it would have used more.
    pub stopped: bool,
}

/// The programs to measure, and a place for their output.
pub struct Rig {
    irkit: PathBuf,
    probe: PathBuf,
    pub scratch: tempfile::TempDir,
    runs: u32,
}

impl Rig {
    pub fn new(irkit: Option<PathBuf>, runs: u32) -> Result<Self> {
        let irkit = irkit.map_or_else(|| build("irkit", "release"), Ok)?;
        Ok(Self { irkit, probe: build("irkit-probe", "release")?, scratch: tempfile::tempdir()?, runs })
    }

    /// A rig that runs only reference tools, and so needs no build of the command.
    pub fn for_references(probe: &Path, runs: u32) -> Result<Self> {
        Ok(Self { irkit: PathBuf::new(), probe: probe.into(), scratch: tempfile::tempdir()?, runs })
    }

    /// A random valid module of so many functions.
    pub fn generate(&self, subject: &dyn Subject, functions: u32, seed: u64) -> Result<Case> {
        let format = subject.format().name();
        let path = self.scratch.path().join(format!("{format}-{functions}"));
        let args = [format, "generate", &functions.to_string(), &seed.to_string()];
        ensure!(Command::new(&self.probe).args(args).arg(&path).status()?.success(), "cannot generate a module");
        Ok(Case { path, ..Case::default() })
    }

    pub fn ours(&self, subject: &dyn Subject, benchmark: &Benchmark, case: &Case) -> Result<Cost> {
        let (program, templates) = match &benchmark.job {
            Job::Command(templates) => (vec![self.irkit.clone().into()], *templates),
            Job::Library(template) => {
                (vec![self.probe.clone().into(), subject.format().name().into()], std::slice::from_ref(template))
            }
            Job::ThroughC(template) => {
                let preload = format!("LD_PRELOAD={}", C_LIBRARY.display());
                (vec!["env".into(), preload.into()], std::slice::from_ref(template))
            }
        };
        templates.iter().try_fold(Cost::default(), |sum, template| {
            let Cost { milliseconds, megabytes, stopped } = self.best(&program, template, case)?;
            ensure!(!stopped, "{} does not end on {}", benchmark.name, case.path.display());
            Ok(Cost { milliseconds: sum.milliseconds + milliseconds, megabytes: sum.megabytes.max(megabytes), stopped })
        })
    }

    pub fn theirs(&self, subject: &dyn Subject, benchmark: &Benchmark, case: &Case) -> Result<Cost> {
        self.best(&[], subject.for_release(benchmark.reference, &case.read()?), case)
    }

    pub fn best(&self, program: &[OsString], template: Template, case: &Case) -> Result<Cost> {
        if template.contains("{text}") {
            self.once(&[self.irkit.clone().into()], "print {file} -o {text}", case)?;
        }
        let mut costs = vec![self.once(program, template, case)?];
        while costs.len() < self.runs as usize && costs.iter().map(|cost| cost.milliseconds).sum::<f64>() < ENOUGH {
            costs.push(self.once(program, template, case)?);
        }
        costs.into_iter().min_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds)).context("no run")
    }

    fn once(&self, program: &[OsString], template: Template, case: &Case) -> Result<Cost> {
        let args = expand(template, case, self.scratch.path());
        let output = Command::new(&self.probe).arg("measure").args(program).args(args).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let mut fields = str::from_utf8(&output.stdout)?.split_whitespace();
        let mut next = || fields.next().context("a figure is missing");
        Ok(Cost { milliseconds: next()?.parse()?, megabytes: next()?.parse()?, stopped: next()?.parse()? })
    }
}
