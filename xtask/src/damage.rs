//! `cargo xtask damage`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use irkit::{Console, Status, Stream};
use rayon::prelude::*;

use crate::corpus::{self, Case};
use crate::figure::Figure;
use crate::formats;
use crate::guard::guarded;
use crate::progress::progress;
use crate::sample::Sample;

/// These never end with the status of wrong usage, whatever they are given.
const FOR_ANY_FILE: [&str; 4] = ["verify -j1 -", "print -", "info -", "dump -"];
const PATIENCE: Duration = Duration::from_secs(5);

/// Damage modules at random, an equal share from each folder, and check that each command ends soon and without a panic
///
/// Every other module is damaged as text. A `.json` file is a folder of its own, and is taken as the profile of a device.
#[derive(Args)]
pub struct Damage {
    #[command(flatten)]
    sample: Sample,
    /// Keep the files that fail in this folder
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Damage {
    pub fn run(self) -> Result<Figure> {
        let mut corpora = self.sample.paths.iter().map(|path| load(path)).collect::<Result<Vec<_>>>()?;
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
            let Victim { mut file, commands } = Victim::of(case, &mut rng)?;
            (0..1 << rng.u8(..3)).for_each(|_| damage(&mut file, &mut rng));
            let outcome = commands.iter().try_fold(Duration::ZERO, |most, command| Ok(most.max(time(command, &file)?)));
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
        Ok(Figure::Share { hits: outcomes.len() - failed, of: outcomes.len() })
    }
}

fn is_profile(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

fn load(path: &Path) -> Result<Vec<Case>> {
    if is_profile(path) { Ok(vec![Case { path: path.into(), ..Case::default() }]) } else { corpus::load(path) }
}

/// A file that is about to be damaged, with the commands that will read it from standard input.
struct Victim {
    file: Vec<u8>,
    commands: Vec<Vec<String>>,
}

impl Victim {
    fn of(case: &Case, rng: &mut Rng) -> Result<Self> {
        let file = case.read()?;
        if is_profile(&case.path) {
            let shaders = crate::workspace().join("samples").display().to_string();
            let command = ["verify", "-j1", "--device", "-", &shaders].map(String::from);
            return Ok(Self { file, commands: vec![command.into()] });
        }
        let words = |line: &str| Vec::from_iter(line.split(' ').map(String::from));
        let mut text = Vec::new();
        run(&words("print -"), &file, &mut text);
        if !text.is_empty() && rng.bool() {
            return Ok(Self { file: text, commands: ["verify -j1 -", "assemble - -o -"].map(words).into() });
        }
        let own = formats::detect(&file).map_or(&[][..], |subject| subject.own_commands());
        let lines = FOR_ANY_FILE.iter().chain(own);
        Ok(Self { file, commands: lines.copied().map(words).collect() })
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

fn run(command: &[String], mut stdin: &[u8], stdout: &mut (impl io::Write + Send)) -> Status {
    let mut stderr = io::sink();
    let console = Console { stdin: &mut stdin, stdout: Stream::plain(stdout), stderr: Stream::plain(&mut stderr) };
    irkit::run(["irkit"].into_iter().chain(command.iter().map(String::as_str)), console)
}

fn time(command: &[String], file: &[u8]) -> Result<Duration, String> {
    let (started, line) = (Instant::now(), command.join(" "));
    // A bad profile is wrong usage, and so is a command for a format that the damage has hidden.
    let takes_any_file = FOR_ANY_FILE.contains(&line.as_str());
    match guarded(|| run(command, file, &mut io::sink())) {
        Ok(_) if started.elapsed() > PATIENCE => Err(format!("{line} took {:.1?}", started.elapsed())),
        Ok(Status::Success | Status::Invalid) => Ok(started.elapsed()),
        Ok(status) if takes_any_file => Err(format!("{line} ended with {status:?}")),
        Ok(_) => Ok(started.elapsed()),
        Err(panic) => Err(format!("{line} {panic}")),
    }
}
