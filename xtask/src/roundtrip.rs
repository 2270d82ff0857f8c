//! `cargo xtask roundtrip`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use irkit::{CopyOptions, Input};
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::floors::Floors;
use crate::formats;
use crate::guard::guarded;
use crate::progress::progress;

/// Read, write and compare every module under the folders
#[derive(Args)]
pub struct Roundtrip {
    /// Folders, files or manifests [default: the project's own samples and fixtures]
    #[arg(value_name = "DIR")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    floors: Floors,
}

enum Outcome {
    Identical {
        bytes: usize,
    },
    /// The file cannot be read, and the reference refuses it too.
    Refused,
    Failed(String),
}

impl Roundtrip {
    pub fn run(mut self) -> Result<Figure> {
        if self.paths.is_empty() {
            let folders = ["samples", "tests/spirv", "tests/llvm", "tests/tile"];
            self.paths = folders.iter().map(|it| crate::workspace().join(it)).filter(|it| it.is_dir()).collect();
        }
        let cases = corpus::load_all(&self.paths)?;
        let (bar, started) = (progress(cases.len()), Instant::now());
        let outcomes: Vec<_> = cases.par_iter().map(check).inspect(|_| bar.inc(1)).collect::<Result<_>>()?;
        drop(bar);

        let (mut identical, mut refused, mut failed, mut total) = (0, 0, 0, 0);
        for (case, outcome) in cases.iter().zip(outcomes) {
            match outcome {
                Outcome::Identical { bytes } => (identical, total) = (identical + 1, total + bytes),
                Outcome::Refused => refused += 1,
                Outcome::Failed(why) => {
                    failed += 1;
                    println!("{}: {why}", case.path.display());
                }
            }
        }
        let (megabytes, seconds) = (total as f64 / 1e6, started.elapsed().as_secs_f64());
        println!("{} files: {identical} identical, {refused} invalid and unreadable, {failed} failed", cases.len());
        println!("{megabytes:.1} MB in {seconds:.2} s, {:.0} MB/s", megabytes / seconds);
        ensure!(failed == 0 || self.floors.floors.is_some(), "{failed} files do not round-trip");
        self.floors.check(&self.paths[0], &[("roundtrip", identical)])?;
        Ok(Figure::Share { hits: identical, of: identical + failed })
    }
}

fn check(case: &Case) -> Result<Outcome> {
    let file = case.read()?;
    let unreadable = |why: String| if case.valid == Some(false) { Outcome::Refused } else { Outcome::Failed(why) };
    let Some(subject) = formats::detect(&file) else { return Ok(unreadable("not in a known format".into())) };
    let mut copy = Vec::new();
    let input = Input::new(&case.path, &file);
    let trip = || {
        subject
            .load(&input)
            .and_then(|()| Ok(input.copy(&CopyOptions::default(), &irkit::Limits::default(), &mut copy)?))
    };
    Ok(match guarded(trip) {
        Err(panic) => Outcome::Failed(panic),
        Ok(Err(failure)) => unreadable(failure.to_string()),
        Ok(Ok(())) if copy == file => Outcome::Identical { bytes: file.len() },
        Ok(Ok(())) => {
            let offset = file.iter().zip(&copy).take_while(|(a, b)| a == b).count();
            Outcome::Failed(format!("differs at byte {offset} ({} bytes read, {} written)", file.len(), copy.len()))
        }
    })
}
