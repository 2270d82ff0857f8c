//! `cargo xtask damage`.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use irkit::{Console, Status, Stream};
use rayon::prelude::*;

use crate::corpus;
use crate::guard::guarded;
use crate::progress::progress;
use crate::sample::Sample;

const COMMANDS: [&str; 4] = ["verify -j1", "print", "info", "dump"];
const PATIENCE: Duration = Duration::from_secs(5);

/// Damage modules at random, an equal share from each folder, and check that verify, print, info and dump each end soon with status 0 or 1
#[derive(Args)]
pub struct Damage {
    #[command(flatten)]
    sample: Sample,
    /// Keep the files that fail in this folder
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Damage {
    pub fn run(self) -> Result<()> {
        let mut corpora = self.sample.paths.iter().map(|path| corpus::load(path)).collect::<Result<Vec<_>>>()?;
        for cases in &mut corpora {
            cases.retain(|case| {
                fs::metadata(&case.path).is_ok_and(|file| (1..=self.sample.largest as u64).contains(&file.len()))
            });
            ensure!(!cases.is_empty(), "found no module");
        }
        let bar = progress(self.sample.count as usize);
        let outcomes = (0..self.sample.count).into_par_iter().map(|index| {
            let mut rng = self.sample.rng(index);
            let cases = &corpora[index as usize % corpora.len()];
            let case = &cases[rng.usize(..cases.len())];
            let mut file = case.read()?;
            (0..1 << rng.u8(..3)).for_each(|_| damage(&mut file, &mut rng));
            let outcome = COMMANDS.iter().try_fold(Duration::ZERO, |most, command| Ok(most.max(time(command, &file)?)));
            bar.inc(1);
            if let Err::<_, String>(failure) = &outcome {
                println!("{index}\t{}\t{failure}", case.path.display());
                if let Some(folder) = &self.out {
                    fs::create_dir_all(folder)?;
                    fs::write(folder.join(index.to_string()), &file)?;
                }
            }
            Ok(outcome.ok())
        });
        let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
        drop(bar);
        let failed = outcomes.iter().filter(|outcome| outcome.is_none()).count();
        let slowest = outcomes.iter().flatten().max().copied().unwrap_or_default();
        println!(
            "{failed} of {} damaged files failed; the slowest other command took {slowest:.2?}",
            self.sample.count
        );
        ensure!(failed == 0, "a command failed");
        Ok(())
    }
}

fn damage(file: &mut Vec<u8>, rng: &mut Rng) {
    let (at, from) = (rng.usize(..file.len()), rng.usize(..file.len()));
    let length = rng.usize(1..=32).min(file.len() - at.max(from));
    match rng.u8(..16) {
        0 => file.truncate(at + 1),
        1 => file[at..at + length].fill(if rng.bool() { 0 } else { 0xFF }),
        2 => rng.fill(&mut file[at..at + length]),
        3 | 4 => file.copy_within(from..from + length, at),
        5..=7 => file[at] = rng.u8(..),
        8..=10 => file[at] = file[at].wrapping_add_signed(rng.i8(-3..=3)),
        _ => file[at] ^= 1 << rng.u8(..8),
    }
}

fn time(command: &str, mut file: &[u8]) -> Result<Duration, String> {
    let (started, mut stdout, mut stderr) = (Instant::now(), io::sink(), io::sink());
    let console = Console { stdin: &mut file, stdout: Stream::plain(&mut stdout), stderr: Stream::plain(&mut stderr) };
    let args = ["irkit"].into_iter().chain(command.split(' ')).chain(["-"]);
    match guarded(|| irkit::run(args, console)) {
        Ok(_) if started.elapsed() > PATIENCE => Err(format!("{command} took {:.1?}", started.elapsed())),
        Ok(Status::Success | Status::Invalid) => Ok(started.elapsed()),
        Ok(status) => Err(format!("{command} ended with {status:?}")),
        Err(panic) => Err(format!("{command} {panic}")),
    }
}
